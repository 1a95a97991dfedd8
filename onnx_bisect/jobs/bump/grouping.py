"""From a test's four results to its group, its cause and what changed. No I/O."""

from dataclasses import dataclass

from onnx_bisect.investigate.comparing import is_regression
from onnx_bisect.jobs.bump.results import Result
from onnx_bisect.jobs.bump.rows import Cause, Changed, Group, Run, TestChange, TestRow
from onnx_bisect.jobs.bump.suites import NodeTest

# As the outcome of a repro, where that is not an error.
AS_OUTCOME = {
    "pass": "ok",
    "wrong_value": "wrong",
    "crash": "crash",
    "timeout": "timeout",
    "too_new": "not_applicable",
    "not_fed": "not_applicable",
}


@dataclass(frozen=True)
class FourRuns:
    """One test, old and new, on the old and the new runtime. None where an end lacks it.

                  runtime                new runtime
    old test      before                 old_test_new_runtime
    new test      new_test_old_runtime   after
    """

    old: NodeTest | None
    new: NodeTest | None
    before: Result | None
    after: Result | None
    old_test_new_runtime: Result | None
    new_test_old_runtime: Result | None
    unstable: bool = False

    @property
    def test(self) -> NodeTest:
        test = self.new or self.old
        assert test
        return test

    @property
    def group(self) -> Group:
        before, after = (each.outcome if each else None for each in (self.before, self.after))
        if after is None:
            return "removed"
        if after == "too_new":
            return "too_new"
        if after == "pass":
            if before is None:
                return "new_passing"
            return "still_passing" if before == "pass" else "fixed"
        if before is None:
            return "new_failing"
        if is_regression(AS_OUTCOME.get(before, "error"), AS_OUTCOME.get(after, "error")):
            return "regressed"
        return "failed_before" if before == after else "fails_differently"


def row_of(runs: FourRuns) -> TestRow:
    failure = runs.before if runs.group == "fixed" else runs.after
    failure = failure if failure and failure.outcome != "pass" else None
    lacking = failure and failure.lacking
    return TestRow(
        name=runs.test.name,
        group=runs.group,
        cause=cause_of(runs.test, failure) if failure else None,
        operators=tuple(dict.fromkeys([*runs.test.operators, *([lacking] if lacking else [])])),
        message=failure.as_run().message if failure else "",
        changed=_changed(runs),
        test_change=_test_change(runs.old, runs.new),
        before=_shown(runs.before),
        after=_shown(runs.after),
        old_test_new_runtime=_shown(runs.old_test_new_runtime),
        new_test_old_runtime=_shown(runs.new_test_old_runtime),
        unstable=runs.unstable,
    )


def _shown(result: Result | None) -> Run | None:
    return result.as_run() if result else None


def cause_of(test: NodeTest, result: Result) -> Cause | None:
    if result.outcome == "pass":
        return None
    if result.is_this_machine:
        return "this_machine"
    # A wrong shape or type is no matter of chance.
    if result.outcome == "wrong_value" and test.random and " differs in " in result.message:
        return "random_operator"
    return result.outcome


def _test_change(old: NodeTest | None, new: NodeTest | None) -> TestChange:
    if not old or not new:
        return "added" if new else "removed"
    if old.model != new.model:
        return "model" if old.data == new.data else "model+data"
    return "same" if old.data == new.data else "data"


def _changed(runs: FourRuns) -> Changed | None:
    """Whether the test or the runtime made the outcome differ."""
    before, after = runs.before, runs.after
    old_test, new_test = runs.old_test_new_runtime, runs.new_test_old_runtime
    if not after or not new_test or runs.unstable:
        return None
    # An old runtime that cannot open the new test tells nothing about it.
    is_mute = new_test.outcome == "too_new" and after.outcome != "too_new"
    by_test = new_test.outcome == after.outcome
    if not before or not old_test:
        fails_on_both = "pass" not in (new_test.outcome, after.outcome)
        return "test" if by_test or is_mute or fails_on_both else "both"
    if before.outcome == after.outcome:
        return None
    if old_test.outcome == after.outcome:
        return "either" if by_test else "runtime"
    return "test" if by_test or (is_mute and old_test.outcome == before.outcome) else "both"
