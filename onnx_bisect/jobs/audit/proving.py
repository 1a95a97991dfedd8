"""Which fixes can be picked: each alone with the commits that it needs, and then all together."""

from bisect import bisect_left
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, replace
from functools import partial

from onnx_bisect.history.trees import PACKAGE_INPUT
from onnx_bisect.investigate.job import Job
from onnx_bisect.investigate.picks.earlier import earlier_sets
from onnx_bisect.investigate.picks.suite import SuiteCheck
from onnx_bisect.investigate.python_tests import package_of, run_tests
from onnx_bisect.jobs.audit.listing import Trial, passes
from onnx_bisect.jobs.audit.series import Series
from onnx_bisect.jobs.audit.trying import Trier, Try
from onnx_bisect.patch.needs import missing_names, names_python_misses
from onnx_bisect.search.evidence import together


@dataclass(frozen=True)
class Proof:
    fix: Trial
    # The try that worked alone; or else that of the commit with no other.
    alone: Try
    # For one that does not work alone: whether the search for earlier commits was cut short.
    out_of_budget: bool = False
    # For one that does: what goes wrong when it joins the picks before it.
    in_company: Try | None = None
    # The branch's own tests that it breaks, and whether it takes other picks to break them.
    breaks: tuple[str, ...] = ()
    only_with_others: bool = False

    @property
    def holds(self) -> bool:
        return self.alone.works and not self.in_company and not self.breaks


@dataclass(frozen=True)
class Proofs:
    each: dict[str, Proof]
    # Of all that hold, together.
    series: Series | None = None
    suite: SuiteCheck | None = None


class Prover:
    def __init__(
        self, job: Job, trier: Trier, chain: Sequence[str], barred: Collection[str]
    ) -> None:
        """`chain` is main since the fork. The `barred` commits never serve as earlier ones."""
        self._job = job
        self._try = trier
        self._chain = chain
        self._barred = barred

    def proofs(self, fixes: Sequence[Trial]) -> Proofs:
        """`fixes` are oldest first."""
        found = together(partial(self._alone, fix, fixes) for fix in fixes)
        proofs = {each.fix.commit: each for each in found}
        while held := [each for each in proofs.values() if each.holds]:
            joined = self._joined(held)
            if not joined.series.tree or not joined.works:
                refused = [self._first_misfit(held)]
            elif (checked := self._try.suite.check(joined.series.tree)).broken:
                refused = self._breakers(held, checked.broken)
            else:
                return Proofs(proofs, joined.series, checked)
            proofs.update({each.fix.commit: each for each in refused})
        return Proofs(proofs)

    def _alone(self, fix: Trial, fixes: Sequence[Trial]) -> Proof:
        plain = self._try([fix.commit], [fix])
        if plain.works or plain.adds:
            return Proof(fix, plain)
        core, nearest = [fix.commit], plain
        if plain.failing and (mender := self._mender(fix)):
            core = [mender, fix.commit]
            if (nearest := self._try(core, [fix])).works:
                return Proof(fix, nearest)
        missing = missing_names(nearest.stopped.seen.log) if nearest.stopped else []
        missing += [name for each in nearest.failing for name in names_python_misses(each.message)]
        files = {each.file for each in nearest.failing}
        sets = earlier_sets(
            self._job.workspace.history,
            core[0],
            [c for c in self._chain[: self._chain.index(core[0])] if c not in self._barred],
            PACKAGE_INPUT,
            {each.path for each in nearest.series.conflicts},
            list(dict.fromkeys(missing)),
            # A test may need two fixes.
            likely={each.commit for each in fixes if files & {case.file for case in each.fixes}},
        )
        built = 0
        for earlier in sets:
            if built >= self._job.workspace.settings.backport_budget:
                return Proof(fix, plain, out_of_budget=True)
            if (tried := self._try([*earlier, *core], [fix])).works:
                return Proof(fix, tried)
            built += tried.series.tree is not None
        return Proof(fix, plain)

    def _mender(self, fix: Trial) -> str | None:
        """Where a test came later than its fix: the commit of main from which it passes."""

        def passes_at(commit: str) -> bool:
            asked = (package_of(self._job, commit), fix.selection(fix.fixes))
            (run,) = run_tests(self._job, [asked], "Looking for the commit that mends a test")
            return all(passes(run, case) for case in fix.fixes)

        earlier = self._job.workspace.history.describe(self._chain[: self._chain.index(fix.commit)])
        steps = [each.id for each in earlier if each.may_change(PACKAGE_INPUT)]
        if not steps or not passes_at(steps[-1]):
            return None
        mender = steps[bisect_left(steps, True, hi=len(steps) - 1, key=passes_at)]
        return None if mender in self._barred else mender

    def _joined(self, proofs: Sequence[Proof]) -> Try:
        commits = {c for each in proofs for c in (*each.alone.series.commits, each.fix.commit)}
        return self._try(sorted(commits, key=self._chain.index), [each.fix for each in proofs])

    def _first_misfit(self, held: Sequence[Proof]) -> Proof:
        count = _fewest(held, lambda some: not self._joined(some).works)
        return replace(held[count - 1], in_company=self._joined(held[:count]))

    def _breakers(self, held: Sequence[Proof], broken: Sequence[str]) -> list[Proof]:
        """Each pick is built already, so only the broken tests have to run again."""
        suite = self._try.suite
        alone = suite.failing([each.alone.series.tree or "" for each in held], broken)
        if any(alone):
            pairs = zip(held, alone, strict=True)
            return [replace(each, breaks=cases) for each, cases in pairs if cases]

        def breaks(some: Sequence[Proof]) -> tuple[str, ...]:
            tree = self._joined(some).series.tree
            return suite.failing([tree], broken)[0] if tree else ()

        count = _fewest(held, lambda some: bool(breaks(some)))
        cases = breaks(held[:count]) or tuple(broken)
        return [replace(held[count - 1], breaks=cases, only_with_others=True)]


def _fewest(proofs: Sequence[Proof], is_bad: Callable[[Sequence[Proof]], bool]) -> int:
    """How many of the first picks it takes to go wrong, where all of them together do."""
    return 1 + bisect_left(range(1, len(proofs)), True, key=lambda count: is_bad(proofs[:count]))
