"""For a script that imports ONNX Runtime: which of the two projects makes the difference.

One failing pair of releases is found. Each project is then swept with the other held there.
"""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from packaging.version import Version

from onnx_bisect.core.actions import SCRIPT
from onnx_bisect.core.observation import RunRequest
from onnx_bisect.investigate.answer import Answer, Project
from onnx_bisect.investigate.ends import Ends, request_at, sweep_onnx
from onnx_bisect.investigate.job import Job
from onnx_bisect.investigate.options import FindOptions
from onnx_bisect.investigate.runtimes.cures import other_releases
from onnx_bisect.investigate.sweep import Sweep, is_candidate, repeated
from onnx_bisect.runtime.targets import runtime_releases, runtime_wheel
from onnx_bisect.search.evidence import Evidence, State, View
from onnx_bisect.search.failure import Verdict
from onnx_bisect.search.outcomes import FAILURES


class Holding(View):
    """Evidence in which a script runs with one runtime, unless a request names another."""

    def __init__(self, evidence: Evidence, script: str, runtime: str) -> None:
        super().__init__(evidence)
        self._script, self._runtime = script, runtime

    def states(self, requests: Sequence[RunRequest]) -> list[State]:
        return self.beneath.states(
            [
                _with(each, self._runtime)
                if each.repro == self._script and "runtime" not in each.options
                else each
                for each in requests
            ]
        )


def holding(job: Job, version: str | None) -> Job:
    """The job with its script held to this release of the runtime, by default the newest."""
    if not (job.subject and job.subject.script and job.subject.script.uses_runtime):
        return job
    runtime = runtime_wheel(job.workspace.wheels, version).ref
    return replace(job, evidence=Holding(job.evidence, job.repro.id, runtime))


def runtime_to_hold(job: Job, options: FindOptions) -> str:
    """The named or newest release of the runtime; an older one where only that shows a failure."""
    first = runtime_wheel(job.workspace.wheels, options.runtime).ref
    if options.runtime:
        return first
    in_onnx = _in_onnx(job, options)
    ran = in_onnx.having("ok", *FAILURES)
    asked = options.bad if options.bad in in_onnx.seen else next(reversed(ran), None)
    if asked and in_onnx.outcome(asked) in FAILURES:
        return first
    paired = paired_sweep(job, options)
    # Where that ONNX fails with the newest runtime too, the older runtime adds nothing.
    failing = in_onnx.having(*FAILURES)
    news = {
        v: seen for v, seen in paired.seen.items() if paired.requests[v].target.ref not in failing
    }
    return replace(paired, seen=news).worst() or first


def paired_sweep(job: Job, options: FindOptions) -> Sweep:
    """Each release of the runtime with the ONNX of `--bad`, or else with an ONNX of its own time.

    A newer ONNX stamps its models with an IR version and an opset that the runtime would refuse.
    """
    if options.bad:
        request = request_at(job, SCRIPT, options, options.bad)
        return _swept(job, dict.fromkeys(_runtimes(job, options.runtime), request))
    in_onnx = _in_onnx(job, options)
    usable = in_onnx.having("ok") or in_onnx.having(*FAILURES) or list(in_onnx.seen)
    pairs = {v: _of_its_time(job, v, usable) for v in _runtimes(job, options.runtime)}
    return _swept(job, {v: in_onnx.requests[onnx] for v, onnx in pairs.items()})


def with_runtimes(answer: Answer, ends: Ends, runtime: str) -> Answer:
    """The answer of the sweep over ONNX, with that over the runtime, and which of them matters."""
    job, failure = ends.prober.job, ends.prober.failure
    requests = dict.fromkeys(_runtimes(job, runtime), ends.bad)
    too_old = _swept(job, requests).having("not_applicable")
    # Any ONNX that fails with the held runtime will do for a runtime that cannot run with
    # that one: it refuses its models, or needs an older numpy.
    if alike := ends.sweep.failing_like(failure):
        requests |= {v: ends.sweep.requests[_of_its_time(job, v, alike)] for v in too_old}
    swept = _swept(job, requests)
    if ends.rate.is_flaky:
        swept = repeated(job.evidence, swept, failure, ends.rate.repeats)
    job.evidence.note(runtimes=swept.points(failure))

    verdicts = {failure.verdict(seen) for seen in swept.seen.values()}
    window = swept.window(failure, runtime)
    is_fixed = bool(window and swept.first_good(failure, window[-1]))
    found: dict[Project, bool] = {
        "onnx": bool(ends.first_good or ends.sweep.having("ok")),
        "onnxruntime": is_fixed or Verdict.passes in verdicts,
    }
    answer = replace(answer, depends_on=tuple(name for name, does in found.items() if does))
    held = f"ONNX was swept with ORT {runtime}, and ORT with ONNX {ends.bad.target.label}"
    held += " or, where the two cannot run together, an older one." if too_old and alike else "."
    seen = failure.seen
    is_its_crash = seen.outcome == "crash" and (seen.native_call or "").startswith("onnxruntime.")
    if not found["onnxruntime"] and (found["onnx"] or not is_its_crash):
        points = replace(answer.runtime, points=swept.points(failure))
        said = "Only ONNX matters: no" if found["onnx"] else "No"
        return replace(answer, runtime=points).noting(f"{said} release of ORT passes. {held}")
    last_good = swept.last_good(failure, window[0]) if window else None
    answer = replace(
        answer,
        status="range" if is_fixed or ends.first_good else "still_failing",
        runtime=replace(swept.releases(failure, window), last_good=last_good),
        workarounds=tuple(other_releases(swept, runtime)),
    )
    if found["onnx"]:
        said = "Both matter: it passes with another release of either, so either may be at fault."
        return replace(answer, owner=None).noting(f"{said} {held}")
    answer = replace(answer, owner="onnxruntime", onnx=replace(answer.onnx, affected=()))
    said = "Only ORT matters: no release of ONNX passes."
    if not found["onnxruntime"]:
        said = "No release of either passes, but the crash is inside ORT."
    return answer.noting(f"{said} {held}")


def _in_onnx(job: Job, options: FindOptions) -> Sweep:
    return sweep_onnx(job, SCRIPT, options).without_candidates(None, [options.bad])


def _runtimes(job: Job, named: str | None) -> list[str]:
    releases = runtime_releases(job.workspace.wheels)
    return [each for each in releases if each == named or not is_candidate(each)]


def _of_its_time(job: Job, runtime: str, releases: Sequence[str]) -> str:
    """Of these releases of ONNX, the newest that is not beyond the runtime's own, or the oldest."""
    if not (pin := job.workspace.pins.embedded_onnx(runtime)):
        return releases[-1]
    line = Version(pin.onnx).release[:2]
    return [releases[0], *(each for each in releases if Version(each).release[:2] <= line)][-1]


def _swept(job: Job, by_runtime: Mapping[str, RunRequest]) -> Sweep:
    requests = {version: _with(request, version) for version, request in by_runtime.items()}
    step = f"Running the script on {len(requests)} releases of ONNX Runtime"
    seen = job.evidence.need(list(requests.values()), step)
    return Sweep(requests, dict(zip(requests, seen, strict=True)))


def _with(request: RunRequest, runtime: str) -> RunRequest:
    return request.model_copy(update={"options": {**request.options, "runtime": runtime}})
