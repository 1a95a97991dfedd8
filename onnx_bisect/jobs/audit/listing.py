"""Which steps of main have tests that fail on the branch, and pass on main.

Each stage asks for the runs of all steps at once.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field

from onnx_bisect.core.observation import Target
from onnx_bisect.history.python_tests import ChangedTest, changed_tests
from onnx_bisect.investigate.job import Job
from onnx_bisect.investigate.python_tests import SuiteRun, package_of, run_tests
from onnx_bisect.jobs.audit.sorting import Sorted, sort
from onnx_bisect.runners.python_tests import Case, Selection, Vocabulary


@dataclass
class Trial:
    """What is known so far of one step's tests. Cases are named by pytest's ids."""

    commit: str
    parent: str
    tests: dict[tuple[str, str], ChangedTest]
    on_branch: dict[str, Case] = field(default_factory=dict)
    # The cases that fail on the branch, and were seen to pass later.
    telling: dict[str, Sorted] = field(default_factory=dict)
    # Why the others tell nothing, as a sentence, where that is more than their passing.
    doubt: str = ""

    @property
    def failing(self) -> list[Case]:
        return [each for each in self.on_branch.values() if each.fails]

    @property
    def fixes(self) -> list[Case]:
        return [self.on_branch[id] for id, each in self.telling.items() if each.kind != "feature"]

    def test_of(self, case: Case) -> ChangedTest:
        return self.tests[case.file, case.function]

    def selection(self, cases: Iterable[Case], **more: object) -> Selection:
        functions = _by_file((each.file, each.function) for each in cases)
        return Selection.model_validate({"commit": self.commit, "functions": functions, **more})

    def drop(self, cases: Iterable[Case], why: str) -> None:
        for each in cases:
            self.telling.pop(each.id, None)
            self.doubt = why


Asked = Sequence[tuple[Trial, Sequence[Case]]]


class BranchCannotRun(Exception):
    """No test could be run on the branch."""


class Lister:
    def __init__(self, job: Job, tip: str, until: str) -> None:
        self._job = job
        self._history = job.workspace.history
        self._tip = tip
        self._until = until
        # What the branch knows, once a test has run there.
        self.vocabulary: Vocabulary | None = None

    def trials(self, steps: Sequence[tuple[str, str]]) -> list[Trial]:
        """`steps` are pairs of a parent and a commit."""
        trials = [Trial(commit, parent, self._tests(parent, commit)) for parent, commit in steps]
        self._try_on_branch([each for each in trials if each.tests])
        failing = [each for each in trials if each.failing]
        if self._history.package(self._tip):
            self._confirm([(each, each.failing) for each in failing])
        else:
            self._confirm_commits(failing)
        self._discount_numpy(failing)
        return trials

    def _tests(self, parent: str, commit: str) -> dict[tuple[str, str], ChangedTest]:
        history = self._history
        paths = history.describe([commit])[0].paths
        if paths and not any("test" in each for each in paths):
            return {}
        changed = changed_tests(history.trees, history.revision(parent), history.revision(commit))
        return {(each.file, each.function): each for each in changed}

    def _target(self, commit: str) -> Target:
        targets, package = self._job.workspace.targets, self._history.package(commit)
        version = package and targets.wheel_version(package)
        return targets.wheel(version) if version else package_of(self._job, commit)

    def _try_on_branch(self, trials: Sequence[Trial]) -> None:
        if not trials:
            return
        branch = self._target(self._tip)
        asked = [(branch, Selection(commit=t.commit, functions=_by_file(t.tests))) for t in trials]
        runs = run_tests(self._job, asked, f"Running main's new tests on {branch.label}")
        for trial, run in zip(trials, runs, strict=True):
            if run.results:
                self.vocabulary = run.results.vocabulary
                trial.on_branch = run.cases
            else:
                trial.doubt = f"Its tests cannot be run on the branch: {run.trouble}"
        if not self.vocabulary and any(run.seen.stage != "tests" for run in runs):
            raise BranchCannotRun(runs[0].trouble)

    def _confirm_commits(self, trials: Sequence[Trial]) -> None:
        """One build of the far end settles the features. A fix is run on its own commit."""
        at_end = self._confirm([(each, each.failing) for each in trials], self._until)
        undone = [
            [case for case in trial.failing if run.results and not passes(run, case)]
            for trial, run in zip(trials, at_end, strict=True)
        ]
        rest = [(t, [c for c in t.failing if not _is_feature(t, c)]) for t in trials]
        self._confirm([(trial, cases) for trial, cases in rest if cases])
        for trial, cases in zip(trials, undone, strict=True):
            # One case may fail at the end only because a later commit has reworded a message.
            if trial.fixes and all(each in cases for each in trial.fixes) and self._reverted(trial):
                trial.drop(trial.failing, "Main has undone it: its tests fail there again.")
        changed = [(t, [c for c in t.fixes if not t.test_of(c).is_new]) for t in trials]
        changed = [(trial, cases) for trial, cases in changed if cases]
        on_parents = self._run(changed, lambda trial: trial.parent, "before their commits")
        for (trial, cases), run in zip(changed, on_parents, strict=True):
            why = "The tests that it changes pass on its parent too, so it is not what mends them."
            trial.drop((each for each in cases if passes(run, each)), why)

    def _reverted(self, trial: Trial) -> bool:
        """Whether the far end has none of the tests that the commit added."""
        history = self._history
        gone = changed_tests(history.trees, history.revision(self._until), trial.commit)
        absent = {each.name for each in gone if each.is_new}
        return all(trial.test_of(each).name in absent for each in trial.fixes)

    def _confirm(self, asked: Asked, at: str | None = None) -> list[SuiteRun]:
        """Sort the cases that pass at `at`, or else on their own step. Returns the last runs."""
        assert self.vocabulary or not asked
        older = self.vocabulary and self.vocabulary.model_copy(update={"operators": ()})

        def where(trial: Trial) -> str:
            return at or trial.commit

        runs = self._run(asked, where, "on main", older=older)
        # A test that names no opset has now run at the branch's newest, and may need a later one.
        again = [
            (trial, [each for each in cases if run.results and not passes(run, each)])
            for (trial, cases), run in zip(asked, runs, strict=True)
        ]
        later = iter(self._run([each for each in again if each[1]], where, "at main's own opset"))
        last = []
        for (trial, cases), run, (_, retried) in zip(asked, runs, again, strict=True):
            last.append(own := next(later) if retried else run)
            for case in cases:
                if passing := passes(run, case) or passes(own, case):
                    trial.telling[case.id] = sort(case, passing, case in retried)
                elif own.results:
                    trial.drop([case], "Its tests fail on the branch, but here on main too.")
                else:
                    trial.drop([case], f"Its tests fail on the branch. On main: {own.trouble}")
        return last

    def _discount_numpy(self, trials: Sequence[Trial]) -> None:
        """An old ONNX runs with an old numpy, which may be all that a later test objects to."""
        if not self.vocabulary or not self.vocabulary.numpy.startswith("1."):
            return
        needs = self._job.workspace.packages.requirements
        doubted = [t for t in trials if t.fixes and needs(t.commit) != needs(self._tip)]
        branch = self._target(self._tip)
        asked = [(branch, t.selection(t.fixes, dependencies=t.commit)) for t in doubted]
        runs = run_tests(self._job, asked, f"Running them on {branch.label} with a later numpy")
        for trial, run in zip(doubted, runs, strict=True):
            why = "Some of its tests fail on the branch only for its older numpy."
            # A crash that comes and goes is still one.
            cases = [each for each in trial.fixes if each.outcome == "failed"]
            trial.drop((each for each in cases if passes(run, each)), why)

    def _run(
        self, asked: Asked, where: Callable[[Trial], str], how: str, **more: object
    ) -> list[SuiteRun]:
        runs = [(self._target(where(t)), t.selection(cases, **more)) for t, cases in asked]
        return run_tests(self._job, runs, f"Running the tests that fail on the branch {how}")


def _is_feature(trial: Trial, case: Case) -> bool:
    return case.id in trial.telling and trial.telling[case.id].kind == "feature"


def passes(run: SuiteRun, case: Case) -> Case | None:
    """The same case in that run, if it passed there.

    A test's cases can have other ids on another ONNX, or none where the test cannot be defined.
    Then all the cases of its function stand for it.
    """
    cases = run.cases
    same = [cases[case.id]] if case.id in cases else []
    same = same or [c for c in cases.values() if (c.file, c.function) == (case.file, case.function)]
    passed = [each for each in same if each.outcome == "passed"]
    if not passed or any(each.fails for each in same):
        return None
    return max(passed, key=lambda each: (bool(each.newer), bool(each.newer_opsets)))


def passing(trials: Sequence[Trial], by_function: bool) -> tuple[str, ...]:
    """The commits, or else the test functions, of which a case passes and none fails."""
    cases = [
        (case.function if by_function else trial.commit, case)
        for trial in trials
        for case in trial.on_branch.values()
    ]
    passed = {key for key, case in cases if case.outcome == "passed"}
    return tuple(sorted(passed - {key for key, case in cases if case.fails}))


def _by_file(tests: Iterable[tuple[str, str]]) -> dict[str, tuple[str, ...]]:
    functions: dict[str, list[str]] = {}
    for file, function in sorted(set(tests)):
        functions.setdefault(file, []).append(function)
    return {file: tuple(names) for file, names in functions.items()}
