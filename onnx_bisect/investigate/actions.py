"""Which action a model fails in, where the user does not say."""

from collections.abc import Sequence

from packaging.version import Version

from onnx_bisect.core.actions import SCRIPT
from onnx_bisect.core.observation import Observation, RunRequest
from onnx_bisect.investigate.candidates import INFERENCE, candidates
from onnx_bisect.investigate.ends import request_at, sweep_onnx
from onnx_bisect.investigate.job import Job
from onnx_bisect.investigate.options import FindOptions
from onnx_bisect.investigate.runtimes.survey import Survey, survey
from onnx_bisect.investigate.sweep import is_candidate
from onnx_bisect.runtime.requests import at_level
from onnx_bisect.search.outcomes import CRASHES, FAILURES, outcome_of

# Where both pass, so does every plainer kind of inference.
STRICTEST = ("infer-data-prop", "check-full")


def choose_action(job: Job, options: FindOptions) -> str:
    """A crash before an error; an error that some release lacks before one that all have."""
    if job.repro.script:
        return SCRIPT
    if options.is_about_runtime:
        return "ort-run"
    actions, expect = candidates(job.repro, options.expect), options.expect
    if options.bad:
        requests = [request_at(job, action, options, options.bad) for action in actions]
        return first_failing(job, requests, expect).action
    actions_left = actions
    may_go_first = not (expect or options.good) and not _onnx_has_changed(job, options)
    if may_go_first:
        runtimes = survey(job, "ort-run", options)
        if _outranks_onnx(runtimes):
            return "ort-run"
        if runtimes.trust.source and not runtimes.bad():
            job.evidence.tell("The releases of ONNX Runtime agree with each other.")
        strictest = (sweep_onnx(job, action, options) for action in STRICTEST)
        if not any(seen.outcome in FAILURES for each in strictest for seen in each.seen.values()):
            actions_left = [action for action in actions if action not in INFERENCE]
    sweeps = {}
    for action in actions_left:
        sweeps[action] = swept = sweep_onnx(job, action, options)
        if swept.having(*CRASHES) or (expect and swept.having("ok") and swept.worst()):
            return action
    failing = [action for action, swept in sweeps.items() if swept.worst()]
    if expect:
        return (failing or actions)[0]
    runtimes = survey(job, "ort-run", options)
    if _outranks_onnx(runtimes) or (runtimes.bad() and not failing):
        return "ort-run"
    if failing:
        return next((action for action in failing if sweeps[action].having("ok")), failing[0])
    if not options.releases_only:
        main = job.workspace.history.main()
        requests = [request_at(job, action, options, main) for action in actions]
        request = first_failing(job, requests, expect)
        if outcome_of(job.evidence.need_one(request, "Trying main")) in FAILURES:
            return request.action
    # Nothing fails, and what was compared is the most that can be told.
    return "ort-run" if runtimes.ran or runtimes.swept.having("not_applicable") else actions[0]


def _onnx_has_changed(job: Job, options: FindOptions) -> bool:
    """Whether the first releases of ONNX's lines show a crash, or an error that comes or goes."""
    finals = [each for each in job.workspace.wheels.releases("onnx") if not is_candidate(each)]
    firsts = {Version(each).release[:2]: each for each in finals[::-1] if each not in options.skip}
    # Inference with data propagation does nearly all that the plainer kinds do.
    # Plain inference goes first, since its runs serve the sweep that most often follows.
    actions = ["infer", "infer-data-prop", *["inline"] * bool(job.repro.facts.functions)]
    for action in actions:
        requests = [request_at(job, action, options, version) for version in firsts.values()]
        runs = job.evidence.need(requests, f"Trying {action} on each line of ONNX")
        outcomes = set(map(outcome_of, runs))
        if outcomes.intersection(CRASHES) or {"ok", "error"} <= outcomes:
            return True
    return False


def _outranks_onnx(runtimes: Survey) -> bool:
    """Whether the runtime has a failure that no error of ONNX's could explain."""
    swept = runtimes.swept
    if not (bad := runtimes.bad()):
        return False
    if swept.having(*CRASHES) or swept.outcome(bad) == "wrong":
        return True
    if swept.seen[bad].stage != "load":
        return bool(runtimes.ran)
    loading = swept.requests[bad].model_copy(update={"action": "ort-load"})
    step = "Trying without graph optimizations"
    return runtimes.judged.need_one(at_level(loading, "disable"), step).outcome == "ok"


def first_failing(job: Job, requests: Sequence[RunRequest], expect: Sequence[str]) -> RunRequest:
    """The first that crashes, else the first that fails, else the first."""
    failing = []
    for request in requests:
        step = f"Trying {request.action} on {request.target.label}"
        outcome = outcome_of(job.evidence.need_one(request, step), expect)
        if outcome in CRASHES:
            return request
        failing += [request] if outcome in FAILURES else []
    return (failing or requests)[0]


def plainest(action: str, failure: Observation) -> str:
    """For an action that we chose: a failure to load needs no run."""
    return "ort-load" if action == "ort-run" and failure.stage == "load" else action
