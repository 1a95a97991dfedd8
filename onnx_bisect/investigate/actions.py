"""Which action a model fails in, where the user does not say."""

from collections.abc import Sequence

from onnx_bisect.core.actions import SCRIPT
from onnx_bisect.core.observation import Observation, RunRequest
from onnx_bisect.investigate.ends import request_at, sweep_onnx, sweep_runtimes
from onnx_bisect.investigate.job import Job
from onnx_bisect.investigate.options import FindOptions
from onnx_bisect.repro.repro import Repro
from onnx_bisect.runtime.targets import runtime_wheel
from onnx_bisect.search.outcomes import CRASHES, FAILURES, outcome_of

# The plainest first, so that a report asks the least of whoever repeats it.
INFERENCE = ("infer", "infer-strict", "infer-data-prop")


def candidates(repro: Repro, expect: Sequence[str]) -> list[str]:
    if repro.script:
        return [SCRIPT]
    if any(each.startswith("no-op:") for each in expect):
        return ["inline"]
    checks = [] if expect else ["check-full"]
    return [*INFERENCE, *checks, *(["inline"] if repro.facts.functions else [])]


def choose_action(job: Job, options: FindOptions) -> str:
    """A crash before an error; an error that some release lacks before one that all have."""
    if job.repro.script:
        return SCRIPT
    if options.runtime:
        target = runtime_wheel(job.workspace.wheels, options.runtime)
        request = RunRequest(repro=job.repro.id, action="ort-run", target=target)
        return runtime_action(job.evidence.need_one(request, f"Trying {target.label}"))
    actions, expect = candidates(job.repro, options.expect), options.expect
    if options.bad:
        requests = [request_at(job, action, options, options.bad) for action in actions]
        return first_failing(job, requests, expect).action
    sweeps = {}
    for action in actions:
        sweeps[action] = swept = sweep_onnx(job, action, options)
        if swept.having(*CRASHES) or (expect and swept.having("ok") and swept.worst()):
            return action
    failing = [action for action, swept in sweeps.items() if swept.worst()]
    if expect:
        return (failing or actions)[0]
    runtimes = sweep_runtimes(job, "ort-run")
    worst = runtimes.worst()
    if worst and (runtimes.having(*CRASHES) or not failing):
        return runtime_action(runtimes.seen[worst])
    mixed = [action for action in failing if sweeps[action].having("ok")]
    if not failing and not options.releases_only:
        main = job.workspace.history.main()
        requests = [request_at(job, action, options, main) for action in actions]
        return first_failing(job, requests, expect).action
    return (mixed or failing or actions)[0]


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


def runtime_action(seen: Observation) -> str:
    return "ort-run" if seen.outcome == "ok" or seen.stage in ("run", "compare") else "ort-load"
