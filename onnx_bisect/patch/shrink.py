"""From the step that fixed a model to the fewest hunks that still do, each try a real build.

1. Grow: the most relevant change, then 2, 4, 8… with what they need, until the model is fixed.
2. Try at once without all the changes whose code that run never entered.
3. Drop changes, then hunks of those that stay, while it is still fixed.

The halves of a move are taken and dropped together.
"""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import TypeVar

from onnx_bisect.core.observation import Frame
from onnx_bisect.patch.changes import edited
from onnx_bisect.patch.edits import Change, Edit
from onnx_bisect.patch.languages import piece_at, pieces_of
from onnx_bisect.patch.moves import Moves
from onnx_bisect.patch.needs import ERROR, Needs
from onnx_bisect.patch.pieces import flattened

Part = TypeVar("Part")
# How many builds may go into making one set of changes compile.
REPAIRS = 4
# Fewer changes than this are dropped as quickly one by one.
FEW = 3


@dataclass(frozen=True)
class Trial:
    fixes: bool
    # The compiler's output, where it did not build; for Python, see `needs.as_errors`.
    errors: str | None = None


@dataclass(frozen=True)
class Shrunk:
    # Empty where no part of the step was found to fix the model.
    edits: frozenset[Edit]
    # No one hunk or move can go. False where the budget ran out.
    is_minimal: bool
    trials: int


class _BudgetSpent(Exception):
    pass


class Shrinker:
    def __init__(
        self,
        texts: Mapping[str, str],
        ranked: Sequence[Change],
        attempt: Callable[[frozenset[Edit]], Trial],
        budget: int,
        moves: Moves | None = None,
        entered: Callable[[frozenset[Edit]], Sequence[Frame]] = lambda _: (),
    ) -> None:
        """`ranked` are changes to `texts`, the most relevant first.

        Give the `moves` of the whole step where `ranked` is only a part of it. `entered` lists
        the code that runs with some edits that were tried, which takes no further build.
        """
        self._texts = texts
        self._moves = moves or Moves(texts, ranked)
        elsewhere = self._moves.completing(ranked) - set(ranked)
        self._ranked = ranked = [*ranked, *sorted(elsewhere, key=lambda each: each.edits)]
        self._attempt = attempt
        self._entered = entered
        self._budget = budget
        paths = {change.path for change in ranked} & texts.keys()
        defined = {
            piece.name for path in paths for piece in flattened(pieces_of(path, texts[path]))
        }
        self._needs = Needs(ranked, defined, self._moves)
        self._trials: dict[frozenset[Edit], Trial] = {}
        self._best: frozenset[Edit] = frozenset()

    def shrink(self) -> Shrunk:
        with suppress(_BudgetSpent):
            if changes := self._grow():
                changes = self._drop(self._that_ran(changes), self._needs.without, _edits_of)
                edits = [edit for change in changes for edit in change.edits]
                self._drop(edits, self._moves.without, frozenset)
                return Shrunk(self._best, True, len(self._trials))
        return Shrunk(self._best, False, len(self._trials))

    def _grow(self) -> list[Change]:
        # What is added or removed matters only through a change to something that stays.
        seeds = [each for each in self._ranked if each.how in ("body", "interface")]
        chosen: set[Change] = set()
        size = 0
        while size < len(seeds):
            more, size = seeds[size : 2 * size or 1], 2 * size or 1
            chosen, fixes = self._compiling(chosen, self._needs.closure(more))
            if fixes:
                return [each for each in self._ranked if each in chosen]
        return list(self._ranked) if self._try(_edits_of(self._ranked)).fixes else []

    def _that_ran(self, changes: list[Change]) -> list[Change]:
        """Those whose code was entered, with what they need, if that is still a fix."""
        if len(changes) < FEW or not (frames := self._entered(edits := _edits_of(changes))):
            return changes
        texts = {**self._texts, **edited(self._texts, edits)}
        places = {(each.file, each.line) for each in frames if each.file in texts}
        pieces = (piece_at(path, texts[path], line) for path, line in places if path and line)
        keys = {piece.key for piece in pieces if piece}
        ran = self._needs.closure(each for each in changes if each.key in keys)
        if not ran < set(changes):
            return changes
        chosen, fixes = self._compiling(set(), ran)
        if fixes and len(chosen) < len(changes):
            return [each for each in self._ranked if each in chosen]
        # Makes them the best again, where a set that is no smaller fixed it too.
        self._try(edits)
        return changes

    def _compiling(self, base: set[Change], more: set[Change]) -> tuple[set[Change], bool]:
        """`base` and as much of `more` as can be made to compile; and whether that fixes it."""
        chosen = base | more
        for _ in range(REPAIRS):
            if chosen == base:
                break
            trial = self._try(_edits_of(chosen))
            if trial.errors is None:
                return chosen, trial.fixes
            if remedy := self._needs.remedy(chosen, trial.errors):
                chosen |= remedy
                continue
            at_fault = self._at_fault(chosen, trial.errors)
            if callers := self._needs.closure(at_fault) - chosen:
                chosen |= callers
            elif culprits := at_fault - base:
                chosen = set(self._needs.without(chosen, culprits)) | base
            else:
                break
        return base, False

    def _at_fault(self, chosen: Collection[Change], errors: str) -> set[Change]:
        """The changes, tried or not, of the pieces that the compiler complains of."""
        texts = {**self._texts, **edited(self._texts, _edits_of(chosen))}
        places = {
            (path, piece.key)
            for path, line, _ in ERROR.findall(errors)
            if (piece := piece_at(path, texts.get(path, ""), int(line)))
        }
        return {each for each in self._ranked if (each.path, each.key) in places}

    def _drop(
        self,
        parts: list[Part],
        without: Callable[[list[Part], list[Part]], list[Part]],
        edits_of: Callable[[list[Part]], frozenset[Edit]],
    ) -> list[Part]:
        """Drop ever smaller runs of parts, from the least relevant end, until no one can go."""
        size = max(len(parts) // 2, 1)
        while True:
            before = parts
            for stop in range(len(before), 0, -size):
                rest = without(parts, before[max(stop - size, 0) : stop])
                if rest and len(rest) < len(parts) and self._try(edits_of(rest)).fixes:
                    parts = rest
            if size == 1 and parts == before:
                return parts
            size = max(min(size, len(parts)) // 2, 1)

    def _try(self, edits: frozenset[Edit]) -> Trial:
        if not edits:
            return Trial(fixes=False)
        if edits not in self._trials:
            if len(self._trials) >= self._budget:
                raise _BudgetSpent
            self._trials[edits] = self._attempt(edits)
        if self._trials[edits].fixes:
            self._best = edits
        return self._trials[edits]


def _edits_of(changes: Iterable[Change]) -> frozenset[Edit]:
    return frozenset(edit for change in changes for edit in change.edits)
