"""From the releases of ONNX Runtime that have a failure to the commits where it came and went."""

from packaging.version import Version

from onnx_bisect.investigate.answer import Answer
from onnx_bisect.investigate.runtimes.commits import CommitSearch
from onnx_bisect.investigate.runtimes.wording import does
from onnx_bisect.runtime.targets import runtime_wheel
from onnx_bisect.search.failure import Verdict


def with_runtime_commits(answer: Answer, search: CommitSearch, first_good: str | None) -> Answer:
    """The cause after an earlier baseline. Otherwise the fix, or the cause where there is none."""
    options, wheels = search.options, search.prober.job.workspace.wheels
    baseline = options.baseline and runtime_wheel(wheels, options.baseline).ref
    if baseline and Version(baseline) < Version(answer.runtime.affected[0]):
        return _with_cause(answer, search)
    answer = _with_fix(answer, search, first_good)
    is_fixed = first_good or answer.runtime_changes
    return _with_cause(answer, search) if options.introduced or not is_fixed else answer


def _with_fix(answer: Answer, search: CommitSearch, first_good: str | None) -> Answer:
    prober, last_bad = search.prober, answer.runtime.affected[-1]
    repository = prober.history
    if not (bad := repository.release(last_bad)):
        return answer.noting(_lacks(search, last_bad, "fix"))
    if good := first_good and repository.release(first_good):
        return search.add_change(answer, repository.toward_fix(bad, [good]), to_fix=True)
    tip = repository.tip()
    if len(commits := repository.between(bad, tip)) > 1:
        seen = prober.observe(tip)
        if prober.failure.is_gone(seen):
            return search.add_change(answer, [commits], to_fix=True)
        how = "has the failure too" if prober.failure.verdict(seen) is Verdict.same else does(seen)
        answer = answer.noting(f"The newest commit, {prober.name(tip)}, {how}.")
    return answer.noting(_lacks(search, first_good, "fix")) if first_good else answer


def _with_cause(answer: Answer, search: CommitSearch) -> Answer:
    swept, repository = answer.runtime, search.prober.history
    if not swept.last_good:
        return answer.noting("No earlier release passes, so the cause was not searched for.")
    good, bad = repository.release(swept.last_good), repository.release(swept.affected[0])
    if not (good and bad):
        return answer.noting(
            _lacks(search, swept.affected[0] if good else swept.last_good, "cause")
        )
    return search.add_change(answer, [repository.between(good, bad)], to_fix=False)


def _lacks(search: CommitSearch, release: str, goal: str) -> str:
    return (
        f"{search.prober.history.name} has no tag v{release}, so its commits were not searched for "
        f"the {goal}. Fetch its tags, or give two of its commits to --baseline and --runtime."
    )
