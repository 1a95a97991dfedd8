"""Whether a change to a branch breaks the branch's own Python tests."""

from collections.abc import Sequence

from onnx_bisect.core.markup import counted
from onnx_bisect.core.observation import Target
from onnx_bisect.core.values import Value
from onnx_bisect.history.python_tests import SUITE_FILE, suite_files
from onnx_bisect.history.trees import PACKAGE_INPUT
from onnx_bisect.investigate.job import Job
from onnx_bisect.investigate.patching import changed_inputs, core_diff
from onnx_bisect.investigate.python_tests import SuiteRun, package_of, run_tests
from onnx_bisect.runners.python_tests import Selection, why_not_run

WHOLE_SUITE = "the whole suite"


class SuiteCheck(Value):
    # Why the suite tells nothing, as a sentence.
    not_run: str | None = None
    passed: int = 0
    # Tests, and files that do not load, which fail without the change too.
    failed_before: int = 0
    # pytest's ids of the tests that pass without the change, and fail with it.
    broken: tuple[str, ...] = ()
    # Tests that the change brings, and that fail on the branch even with it.
    new_failures: tuple[str, ...] = ()
    # Why the whole package does not build with the change, though it does without.
    build_error: str | None = None

    def sentence(self) -> str:
        """For a change that breaks nothing."""
        if self.not_run:
            return self.not_run
        said = f"The branch's own Python tests pass: {self.passed}"
        if self.failed_before:
            said += f", and {self.failed_before} more fail here with and without the change"
        if self.new_failures:
            said += f". But {counted(len(self.new_failures), 'test')} that it brings must be"
            said += f" removed or adapted, such as {self.new_failures[0]}"
        return f"{said}."


class Suite:
    """The suite of the branch at `tip`. Each `tree` is that branch with some change."""

    def __init__(self, job: Job, tip: str) -> None:
        self._job = job
        self._tip = tip
        self._trees = job.workspace.history.trees
        self._base = job.workspace.history.revision(tip)
        self._label = job.workspace.history.label(tip)

    def package(self, tree: str) -> Target:
        patch = core_diff(self._trees, self._base, tree, PACKAGE_INPUT)
        return package_of(self._job, self._tip, patch)

    def check(self, tree: str) -> SuiteCheck:
        """The whole suite runs with the change, and without it only what then failed."""
        if not suite_files(self._trees, self._base):
            return SuiteCheck(not_run=f"{self._label} has no Python tests, so none were run.")
        if why := why_not_run(self._job.workspace.sandbox):
            return SuiteCheck(not_run=f"The branch's own tests were not run. {why}")
        after = self._run([tree], (), "with the pick")[0]
        if not after.results:
            return self._without_results(after)
        failing = tuple(after.cases)
        if not failing:
            return self._counted(after, SuiteCheck())
        before = self._run([self._base], failing, "without the pick")[0]
        if not before.results:
            return self._cannot_run(before)
        passing = {each.id for each in before.cases.values() if each.outcome == "passed"}
        passing |= {each.partition("::")[0] for each in passing}
        known = {*before.cases, *(each.file for each in before.cases.values())}
        new = [each for each in failing if each not in known and _file(each) not in before.cases]
        suspects = [each for each in failing if each in passing]
        # Alone, as they ran without the change: a test may fail only for what ran before it.
        broken = self.failing([tree], suspects)[0] if suspects else ()
        old = len(failing) - len(new) - len(suspects)
        found = SuiteCheck(failed_before=old, broken=broken, new_failures=tuple(new))
        return self._counted(after, found)

    def failing(self, trees: Sequence[str], cases: Sequence[str]) -> list[tuple[str, ...]]:
        """Those of `cases` that fail on each tree."""
        chosen = () if WHOLE_SUITE in cases else cases
        return [
            tuple(c for c in cases if not run.results or _fails(run, c) or _fails(run, _file(c)))
            for run in self._run(trees, chosen, "again")
        ]

    def _run(self, trees: Sequence[str], cases: Sequence[str], how: str) -> list[SuiteRun]:
        asked = [
            (self.package(tree), Selection(commit=self._tip, patch=patch, cases=tuple(cases)))
            for tree, patch in zip(trees, map(self._change_to_tests, trees), strict=True)
        ]
        return run_tests(self._job, asked, f"Running the tests of {self._label} {how}")

    def _change_to_tests(self, tree: str) -> str:
        paths = changed_inputs(self._trees, self._base, tree, SUITE_FILE)
        return self._trees.diff(self._base, tree, "--binary", paths=paths) if paths else ""

    def _without_results(self, after: SuiteRun) -> SuiteCheck:
        before = self._run([self._base], (), "without the pick")[0]
        if not before.results:
            return self._cannot_run(before)
        return SuiteCheck(
            broken=(WHOLE_SUITE,), build_error=None if after.builds else after.trouble
        )

    def _cannot_run(self, before: SuiteRun) -> SuiteCheck:
        return SuiteCheck(not_run=f"The branch's own tests cannot be run here: {before.trouble}")

    def _counted(self, after: SuiteRun, found: SuiteCheck) -> SuiteCheck:
        assert after.results
        if not after.results.passed and not found.broken:
            return SuiteCheck(not_run="None of the branch's own tests passes here in any case.")
        return found.model_copy(update={"passed": after.results.passed})


def some_of(items: Sequence[str], shown: int = 3) -> str:
    return ", ".join(items[:shown]) + f" and {len(items) - shown} more" * (len(items) > shown)


def _file(case: str) -> str:
    return case.partition("::")[0]


def _fails(run: SuiteRun, case: str) -> bool:
    return case in run.cases and run.cases[case].fails
