"""From what the runs showed to the report's entries."""

import contextlib
import re
from collections.abc import Iterator, Sequence
from typing import Any

from onnx_bisect.core.lazy import git
from onnx_bisect.core.markup import counted
from onnx_bisect.history.history import History
from onnx_bisect.history.trees import PACKAGE_INPUT
from onnx_bisect.investigate.patching import changed_inputs
from onnx_bisect.jobs.audit.listing import Trial
from onnx_bisect.jobs.audit.report import KINDS, FailingTest, Kind, Missing, Step

# What users of ONNX run. The generators of its node tests are in the package too.
LIBRARY = re.compile(rf"(?!onnx/backend/test/)(?:{PACKAGE_INPUT.pattern})")
OTHER_TESTS = re.compile(r"(onnx/test|tests)/cpp/|onnx/backend/test/(case|data)/")


def gravity(kind: Kind) -> int:
    """Lower is graver."""
    return list(KINDS).index(kind)


def gravest_first(missing: Sequence[Missing]) -> tuple[Missing, ...]:
    return tuple(sorted(missing, key=lambda each: gravity(each.kind)))


def by_test(history: History, trials: Sequence[Trial]) -> list[Missing]:
    """For packages: each test function once, at the first package that shows its gravest kind."""
    entries: dict[str, Missing] = {}
    for trial in trials:
        for function, test in _failing_tests(trial):
            if function not in entries or gravity(test.kind) < gravity(entries[function].kind):
                entries[function] = _missing(history, trial, function, test.kind, [test])
    return list(entries.values())


def by_commit(history: History, trial: Trial) -> Missing | None:
    tests = sorted((test for _, test in _failing_tests(trial)), key=lambda t: gravity(t.kind))
    brought = _feature_brought(history, trial)
    if not brought:
        # A commit that touches the test of an earlier feature is no feature for that.
        tests = [each for each in tests if each.is_new or each.kind != "feature"]
    if not tests:
        return None
    if brought and tests[0].kind != "crash":
        entry = _missing(history, trial, trial.commit, "feature", tests)
        return entry.model_copy(update={"reason": f"It adds {brought}."})
    entry = _missing(history, trial, trial.commit, tests[0].kind, tests)
    if entry.is_fix and not history.describe([trial.commit])[0].may_change(LIBRARY):
        why = "It leaves the library alone, so the fix itself is in an earlier commit."
        return entry.model_copy(update={"reason": why})
    return entry


def unproven(history: History, trial: Trial) -> Step | None:
    """For a step that has no entry, or a package. None where it leaves the library alone."""
    if history.package(trial.commit):
        ends = history.revision(trial.parent), history.revision(trial.commit)
        paths = changed_inputs(history.trees, *ends, LIBRARY)
        reason = (
            f"It changes {counted(len(paths), 'file')} of the library, in commits that cannot be "
            f"told apart. Any of them without a failing test may be a fix. {trial.doubt}"
        )
    else:
        touched = history.describe([trial.commit])[0].paths
        paths = tuple(filter(LIBRARY.fullmatch, touched))
        reason = trial.doubt or _why_untold(trial, touched)
    told = {trial.test_of(trial.on_branch[each]) for each in trial.telling}
    untold = [each for each in trial.tests.values() if each not in told]
    if history.package(trial.commit):
        untold = [each for each in untold if each.is_new]
    names = tuple(dict.fromkeys(each.name for each in untold))
    return (
        Step(**about(history, trial.commit), tests=names, reason=reason.strip()) if paths else None
    )


def about(history: History, commit: str) -> dict[str, Any]:
    """The fields that name a step."""
    package = history.package(commit)
    info = history.info([commit])[commit].model_dump(
        include={"label", "subject", "url", "pull_request"}
    )
    return {"commit": None if package else commit, "package": package, **info}


def _why_untold(trial: Trial, touched: Sequence[str]) -> str:
    if trial.telling:
        return "The tests that it changes need a feature that the branch lacks."
    if any(each.outcome == "passed" for each in trial.on_branch.values()):
        return "Its tests pass on the branch, which does not show that the branch is sound."
    if trial.tests:
        return "Its tests are skipped here."
    if any(map(OTHER_TESTS.match, touched)):
        return "It has only C++ or node tests, which are not run."
    return "It adds or changes no test."


def _failing_tests(trial: Trial) -> Iterator[tuple[str, FailingTest]]:
    """Each function that has a telling case, with the kind of its gravest one."""
    cases: dict[tuple[str, str], list[str]] = {}
    for id in sorted(trial.telling, key=lambda id: gravity(trial.telling[id].kind)):
        cases.setdefault((trial.on_branch[id].file, trial.on_branch[id].function), []).append(id)
    for key, test in trial.tests.items():
        if ids := cases.get(key):
            gravest = trial.telling[ids[0]]
            fixes = [id for id in ids if trial.telling[id].kind != "feature"]
            failing = FailingTest(
                name=test.name,
                file=test.file,
                kind=gravest.kind,
                evidence=gravest.evidence,
                cases=tuple(fixes or ids),
                is_new=test.is_new,
            )
            yield test.function, failing


def _missing(
    history: History, trial: Trial, key: str, kind: Kind, tests: Sequence[FailingTest]
) -> Missing:
    return Missing(
        **about(history, trial.commit),
        key=key,
        kind=kind,
        tests=tuple(dict.fromkeys(each.name for each in tests)),
        failures=tuple(tests),
        reason=tests[0].evidence,
    )


def _feature_brought(history: History, trial: Trial) -> str | None:
    """A public name that the commit's tests miss on the branch, and that the commit adds."""
    names = {name for each in trial.telling.values() for name in each.lacks if name[0] != "_"}
    paths = list(filter(LIBRARY.fullmatch, history.describe([trial.commit])[0].paths))
    if not names or not paths:
        return None
    added = set(re.findall(r"\w+", history.trees.diff(trial.parent, trial.commit, paths=paths)))
    return next((n for n in sorted(names & added) if not _has(history, trial.parent, n)), None)


def _has(history: History, commit: str, name: str) -> bool:
    with contextlib.suppress(git.GitCommandError):
        return bool(history.trees.run("grep", "-lIwF", "-e", name, commit, "--", "onnx"))
    return False
