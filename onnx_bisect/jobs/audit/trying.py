"""One try of some picks: merge them, build, and run the tests of their fixes."""

from collections.abc import Sequence
from dataclasses import dataclass

from onnx_bisect.history.python_tests import changed_tests
from onnx_bisect.investigate.job import Job
from onnx_bisect.investigate.picks.suite import Suite
from onnx_bisect.investigate.python_tests import SuiteRun, run_tests
from onnx_bisect.jobs.audit.listing import Trial, passes
from onnx_bisect.jobs.audit.series import Series, series_of
from onnx_bisect.runners.python_tests import Case, Vocabulary


@dataclass(frozen=True)
class Try:
    series: Series
    # The first run that gave no results, as when the picks do not build.
    stopped: SuiteRun | None = None
    # The fixes' tests that do not pass, as they end now.
    failing: tuple[Case, ...] = ()
    # The operators and types that the picks add to the branch.
    adds: tuple[str, ...] = ()

    @property
    def works(self) -> bool:
        return bool(self.series.tree) and not (self.stopped or self.failing or self.adds)


class Trier:
    def __init__(self, job: Job, tip: str, vocabulary: Vocabulary) -> None:
        """`vocabulary` is that of the branch."""
        self._job = job
        self._trees = job.workspace.history.trees
        self._label = job.workspace.history.label(tip)
        self._base = self._trees.run("rev-parse", f"{tip}^{{tree}}").strip()
        self._vocabulary = vocabulary
        self.suite = Suite(job, tip)

    def __call__(self, commits: Sequence[str], fixes: Sequence[Trial]) -> Try:
        series = series_of(self._trees, self._base, commits)
        if not series.tree:
            return Try(series)
        package = self.suite.package(series.tree)
        asked = [(fix, cases) for fix in fixes if (cases := self._current(fix, commits))]
        step = f"Building the picks on {self._label}, and running their tests"
        runs = run_tests(self._job, [(package, fix.selection(cases)) for fix, cases in asked], step)
        if stopped := next((run for run in runs if not run.results), None):
            return Try(series, stopped)
        failing = tuple(
            run.cases.get(case.id, case)
            for (_, cases), run in zip(asked, runs, strict=True)
            for case in cases
            if not passes(run, case)
        )
        adds = runs[0].results.vocabulary.beyond(self._vocabulary) if runs[0].results else ()
        return Try(series, failing=failing, adds=adds)

    def _current(self, fix: Trial, commits: Sequence[str]) -> list[Case]:
        """The fix's cases, but for those that a later pick rewrites. That one has the last word."""
        later = commits[commits.index(fix.commit) + 1 :]
        rewritten = {t.function for c in later for t in changed_tests(self._trees, f"{c}^", c)}
        return [each for each in fix.fixes if each.function not in rewritten]
