"""A failure that was seen on a branch is still the one to chase after the branch has moved on."""

from onnx_bisect.core.actions import is_runtime
from onnx_bisect.core.versions import normal_version
from onnx_bisect.investigate.ends import request_at
from onnx_bisect.investigate.findings import Finding
from onnx_bisect.investigate.job import Job
from onnx_bisect.investigate.options import FindOptions
from onnx_bisect.search.failure import Failure, Verdict
from onnx_bisect.search.outcomes import FAILURES, outcome_of


def pin_bad_end(job: Job, options: FindOptions) -> FindOptions:
    """The options with the commit that failed as the bad end, if its branch no longer fails so."""
    ref = options.bad
    if options.releases_only or options.good or options.runtime or (ref and normal_version(ref)):
        return options
    own = job.findings_with(repro=job.repro.id)
    earlier = next((each for each in own if _is_on_a_commit(options, each)), None)
    if not earlier or not (failed := earlier.bad):
        return options
    history = job.workspace.history
    tip = history.resolve(ref) if ref else history.main()
    if failed == tip or (ref and tip.startswith(ref)) or not history.is_ancestor(failed, tip):
        return options
    requests = [request_at(job, earlier.action, options, commit) for commit in (failed, tip)]
    was, now = job.evidence.need(requests, f"Trying {ref or 'main'}, which has moved")
    if outcome_of(was, options.expect) not in FAILURES:
        return options
    if Failure(was, options.expect).verdict(now) is Verdict.same:
        return options
    return options.model_copy(update={"action": earlier.action, "bad": failed})


def _is_on_a_commit(options: FindOptions, finding: Finding) -> bool:
    return (
        finding.expect == options.expect
        and options.action in (None, finding.action)
        and not is_runtime(finding.action)
        and not normal_version(finding.bad or "")
    )
