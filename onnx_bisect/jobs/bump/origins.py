"""Where in ONNX's history each regression that ONNX caused began.

ONNX can break a test in two ways. It changes the test, and then each step's version of the test
runs on one runtime. Or its library changes what a runtime does, and then the runtime is built
against each step.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby
from typing import Literal

from onnx_bisect.core.errors import BisectError, Cancelled
from onnx_bisect.history.history import History
from onnx_bisect.history.opening import open_published
from onnx_bisect.history.published import Published
from onnx_bisect.investigate.job import Job
from onnx_bisect.jobs.bump.grouping import FourRuns
from onnx_bisect.jobs.bump.requests import NoAnswer, answers, request, run_batches
from onnx_bisect.jobs.bump.rows import Origin, TestRow
from onnx_bisect.jobs.bump.runtimes import Runtime, Runtimes
from onnx_bisect.jobs.bump.suites import Suite
from onnx_bisect.jobs.bump.versions import OnnxVersion
from onnx_bisect.runners.node_tests.suites import DATA, GENERATORS, SuiteSource
from onnx_bisect.search.bisection import Side, follow, next_step

# Tests that share a cause share their runs, so this many cost little more than one.
MAX_SEARCHED = 50
# From a step of the history to how the test ends there. None where it cannot be tried.
Outcome = Callable[[str], str | None]


@dataclass(frozen=True)
class Found:
    last_good: str
    first_bad: str
    untried: tuple[str, ...]


def search(steps: Sequence[Sequence[str]], outcome: Outcome, good: str, bad: str) -> Found | None:
    """Bisect groups of like steps. None unless one ends as `good` and a later one as `bad`."""

    def look(point: int) -> Side:
        sides: dict[str | None, Side] = {good: Side.OLD, bad: Side.NEW}
        return sides.get(outcome(steps[point][0]), Side.UNTESTABLE)

    bounds = follow([None] * len(steps), next_step, look)
    if bounds.low < 0 or bounds.high >= len(steps):
        return None
    untried = tuple(group[0] for group in steps[bounds.low + 1 : bounds.high])
    return Found(steps[bounds.low][-1], steps[bounds.high][0], untried)


def with_origins(
    job: Job,
    rows: Sequence[TestRow],
    tests: Sequence[FourRuns],
    ends: tuple[OnnxVersion, OnnxVersion],
    suites: Sequence[Suite],
    runtimes: Runtimes,
) -> list[TestRow]:
    caused = [
        row.name
        for row in rows
        if row.group == "regressed" and row.changed and row.cause != "random_operator"
        if row.changed != "runtime" or runtimes.differ_in_onnx_alone
    ]
    runs = {each.test.name: each for each in tests}
    searched = [runs[name] for name in caused[:MAX_SEARCHED]]
    searches = Searches(job, ends, suites, runtimes, searched)
    updates: dict[str, dict[str, object]] = {
        name: {"no_origin": f"only the first {MAX_SEARCHED} regressions are searched for"}
        for name in caused
    }
    for each in searched:
        try:
            updates[each.test.name] = {"origin": searches.origin_of(each)}
        except Cancelled:
            raise
        except BisectError as error:
            # The gate's answer stands without a history.
            updates[each.test.name] = {"no_origin": str(error).removesuffix(".")}
    return [row.model_copy(update=updates.get(row.name)) for row in rows]


class Searches:
    def __init__(
        self,
        job: Job,
        ends: tuple[OnnxVersion, OnnxVersion],
        suites: Sequence[Suite],
        runtimes: Runtimes,
        tests: Sequence[FourRuns],
    ) -> None:
        self._job = job
        self._workspace = job.workspace
        self._ends = ends
        self._suites = suites
        self._runtimes = runtimes
        self._names = tuple(each.test.name for each in tests)
        # A test may have moved from one module to another.
        modules = {test.generator for each in tests for test in (each.old, each.new) if test}
        is_known = all(each.test.generator for each in tests)
        self._generators = tuple(sorted(filter(None, modules))) if is_known else ()

    def origin_of(self, runs: FourRuns) -> Origin:
        """Raises BisectError, with the reason, where there is none to name."""
        assert runs.before and runs.after and runs.old_test_new_runtime and self._runtimes.pair
        name, good, bad = runs.test.name, runs.before.outcome, runs.after.outcome
        old_runtime, new_runtime = self._runtimes.pair
        old_test = runs.old_test_new_runtime.outcome
        if old_test == bad and self._runtimes.differ_in_onnx_alone:
            history = self._workspace.history
            found = search(self._builds, lambda at: self._on_build(name, at), good, bad)
            if not found:
                raise NoAnswer("no build between the two ends had the failure after one without")
            return _origin(history, found, "library")
        # The runtime on which the two ends' tests end differently.
        runtime, good = (old_runtime, good) if old_test == bad else (new_runtime, old_test)
        for history, steps in self._test_histories():

            def outcome(at: str, history: History = history) -> str | None:
                return self._version_of(name, runtime, history, at)

            if found := search(steps, outcome, good, bad):
                return _origin(history, found, "test")
        raise NoAnswer(
            "the test's own files do not show it, so it comes from a schema or a function body"
        )

    def _test_histories(self) -> Iterator[tuple[History, list[list[str]]]]:
        """The commits, then the packages, which also hold each step's schemas and helpers."""
        old, new = self._ends
        history = self._workspace.history
        if not isinstance(history, Published):
            tests = "|".join(re.escape(f"{DATA}/node/{name}") for name in self._names)
            read = re.compile(f"(?:{tests}|{'|'.join(GENERATORS)})/.*")
            try:
                commits = history.describe(history.between(old.commit, new.commit))
            except BisectError:
                # A release candidate has a package, and no tag.
                commits = []
            groups: list[list[str]] = []
            for commit in commits:
                if not groups or commit.may_change(read):
                    groups.append([])
                groups[-1].append(commit.id)
            if groups:
                yield history, groups
            if not (old.version and new.version):
                return
            history = open_published(self._workspace.settings, self._workspace.index)
        first, last = (history.resolve(end.version or end.ref) for end in self._ends)
        yield history, [[package] for package in history.between(first, last)]

    def _version_of(self, name: str, runtime: Runtime, history: History, at: str) -> str | None:
        """How the test, as ONNX had it at this step, ends on the runtime."""
        package = history.package(at)
        for end, whole in zip(self._ends, self._suites, strict=True):
            if package and package == end.version:
                return self._run(whole, runtime, name, at)
        if package and not self._workspace.targets.wheel_version(package):
            return None
        # Every commit's generators run on one wheel, so that no step differs in anything else.
        source = SuiteSource(
            release=package or self._ends[1].release,
            commit=None if package else at,
            other_versions={},
            only=self._names,
            generators=self._generators,
        )
        wheel, text = self._workspace.targets.wheel(source.release), source.model_dump_json()
        asked = request("list-tests", wheel, suite=text)
        seen = self._job.evidence.need_one(asked, _step(history.label(at)))
        listed = frozenset(each["name"] for each in seen.answer.get("tests", ()))
        if seen.retracted or name not in listed:
            return None
        return self._run(Suite(text, {}, listed, ()), runtime, name, history.label(at))

    @cached_property
    def _builds(self) -> list[list[str]]:
        """The steps between the ends, with those that make the same runtime put together."""
        old, new = self._ends
        targets = self._workspace.runtime_builds.targets()
        steps = self._workspace.history.between(old.commit, new.commit)
        alike = groupby(steps, lambda at: targets.build(at).identity)
        return [list(group) for _, group in alike]

    def _on_build(self, name: str, at: str) -> str | None:
        """How the old test ends on the runtime that is built against this step."""
        target = self._workspace.runtime_builds.targets().build(at)
        label = self._workspace.history.label(at)
        (build,) = answers(self._job, [request("list-build-errors", target)], _step(label))
        return None if build["error"] else self._run(self._suites[0], Runtime(target), name, label)

    def _run(self, suite: Suite, runtime: Runtime, name: str, label: str) -> str:
        # All that are searched for, since the others will most likely ask for this step too.
        names = [each for each in self._names if each in suite.names]
        (results,) = run_batches(self._job, [suite.batch(runtime, names)], _step(label))
        return results[name].outcome


def _step(label: str) -> str:
    return f"Looking for where in ONNX the regressions began: {label}"


def _origin(history: History, found: Found, through: Literal["test", "library"]) -> Origin:
    info = history.info([found.last_good, found.first_bad])
    return Origin(
        through=through,
        last_good=info[found.last_good],
        first_bad=info[found.first_bad],
        is_package=history.package(found.first_bad) is not None,
        untried=tuple(map(history.label, found.untried)),
    )
