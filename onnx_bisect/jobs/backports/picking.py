"""For a branch that fails: what mends it. The whole commit if possible, else a part of it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from onnx_bisect.core.observation import Observation
from onnx_bisect.investigate.patching import changed_inputs, core_diff
from onnx_bisect.investigate.picks.earlier import EARLIER_COMMITS, MERGES, earlier_sets
from onnx_bisect.investigate.picks.merging import Conflict, pick
from onnx_bisect.investigate.prober import Prober
from onnx_bisect.jobs.backports.fix import FixToCarry
from onnx_bisect.jobs.backports.report import Method
from onnx_bisect.patch.needs import missing_names


@dataclass(frozen=True)
class Attempt:
    method: Method
    # The commits picked, oldest first, and the tree after each.
    commits: tuple[str, ...]
    trees: tuple[str, ...] = ()
    conflicts: tuple[Conflict, ...] = ()
    # The change to what is built, the files that it touches, and the model's run on it.
    patch: str = ""
    paths: tuple[str, ...] = ()
    seen: Observation | None = None
    fixes: bool = False

    @property
    def builds(self) -> bool:
        return self.seen is not None and self.seen.outcome not in ("unbuildable", "tool_error")


@dataclass(frozen=True)
class Picked:
    """The attempt that worked, else the one that came nearest."""

    attempt: Attempt
    # What else was tried in vain.
    in_vain: str = ""


class Picker:
    def __init__(self, fix: FixToCarry, prober: Prober, tip: str) -> None:
        """`prober` knows the failure as our own build of `tip` shows it."""
        self._fix = fix
        self._prober = prober
        self._tip = tip
        self._history = prober.history
        self._trees = prober.history.trees
        self._inputs = prober.inputs

    def best(self) -> Picked:
        if self._history.package(self._fix.after):
            # A step between two packages is hundreds of commits, which nobody would pick.
            return Picked(self._minimal() or Attempt("minimal_patch", ()))
        whole = self._series("commit", [self._fix.after])
        if whole.builds:
            return Picked(whole)
        # A part of a commit may break what the whole does not. So where the commit applies and
        # lacks only something to build, the earlier commits that bring that are tried first.
        if whole.conflicts and (part := self._part(whole)):
            return Picked(part)
        series = self._with_earlier(whole)
        if series.attempt.fixes or whole.conflicts:
            return series
        part = self._part(whole)
        return Picked(part) if part else series

    def _part(self, whole: Attempt) -> Attempt | None:
        """The largest part of the commit that mends the branch."""
        conflicting = [each.path for each in whole.conflicts]
        if conflicting and not any(map(self._inputs.fullmatch, conflicting)):
            core = core_diff(self._trees, self._fix.before, self._fix.after, self._inputs)
            if (attempt := self._patched("core_only", core)) and attempt.fixes:
                return attempt
        minimal = self._minimal()
        return minimal if minimal and minimal.fixes else None

    def _with_earlier(self, whole: Attempt) -> Picked:
        budget, built = self._prober.job.workspace.settings.backport_budget, 0
        for earlier in self._earlier_sets(whole):
            attempt = self._series("with_earlier_commits", [*earlier, self._fix.after])
            if attempt.fixes:
                return Picked(attempt)
            built += attempt.seen is not None
            if built >= budget:
                return Picked(
                    whole, f"No earlier commits helped within {budget} builds, the budget."
                )
        return Picked(
            whole,
            f"Neither its minimal patch nor any set of up to {EARLIER_COMMITS} related earlier "
            f"commits helped (at most {MERGES} sets are tried).",
        )

    def _series(self, method: Method, commits: Sequence[str]) -> Attempt:
        return self._merge(Attempt(method, tuple(commits)), [(f"{c}^", c) for c in commits])

    def _minimal(self) -> Attempt | None:
        return self._patched("minimal_patch", self._fix.minimal_patch())

    def _patched(self, method: Method, patch: str | None) -> Attempt | None:
        if not patch:
            return None
        base = self._history.revision(self._fix.before)
        return self._merge(Attempt(method, ()), [(base, self._trees.patched(base, patch))])

    def _merge(self, attempt: Attempt, changes: Sequence[tuple[str, str]]) -> Attempt:
        trees = [self._history.revision(self._tip)]
        for old, new in changes:
            merged = pick(self._trees, trees[-1], old, new)
            if merged.tree is None:
                return replace(attempt, conflicts=merged.conflicts)
            trees.append(merged.tree)
        paths = changed_inputs(self._trees, trees[0], trees[-1], self._inputs)
        patch = core_diff(self._trees, trees[0], trees[-1], self._inputs)
        prober = self._prober.compiling(paths)
        seen = prober.observe(
            self._tip, patch, f"Building the pick on {self._history.label(self._tip)}"
        )
        fixes = prober.failure.is_gone(seen)
        return replace(
            attempt, trees=tuple(trees[1:]), patch=patch, paths=paths, seen=seen, fixes=fixes
        )

    def _earlier_sets(self, whole: Attempt) -> Iterator[list[str]]:
        chain = self._history.from_fork(self._tip, self._fix.before)[1:]
        conflicting = {each.path for each in whole.conflicts}
        missing = missing_names(whole.seen.log if whole.seen else "")
        return earlier_sets(
            self._history, self._fix.after, chain, self._inputs, conflicting, missing
        )
