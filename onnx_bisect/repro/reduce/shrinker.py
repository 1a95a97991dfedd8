"""The search: try to do without many things at once, then without fewer."""

import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from onnx_bisect.repro.reduce import bodies, cutting, trimming, weights
from onnx_bisect.repro.reduce.candidate import Candidate, Item, Removal
from onnx_bisect.repro.reduce.checks import Validity, validity

# The position of the first candidate that still shows the failure, or None.
Oracle = Callable[[Sequence[Candidate]], int | None]
MakeStep = Callable[[Candidate], Removal[Any]]


@dataclass
class Shrinker:
    best: Candidate
    oracle: Oracle
    # How many candidates the oracle tries at once. The result is the same for any width.
    width: int = 1
    deadline: float = float("inf")
    out_of_time: bool = False
    floor: Validity = field(init=False)

    def __post_init__(self) -> None:
        self.floor = min(validity(self.best.model), Validity.UNKNOWN)

    def shrink(self, *, keep_sources: bool = False) -> Candidate:
        """Go round until no one thing can go.

        `keep_sources` is for a wrong result that no fixed ONNX can judge: there, a change to what
        leads to the watched values could make the wrong result the right one.
        """
        steps: list[MakeStep] = [
            partial(cutting.cut_main_graph, keep_sources=keep_sources),
            bodies.drop_uncalled_functions,
            bodies.drop_unread_results,
            bodies.drop_parameters,
            partial(cutting.cut_inner_bodies, keep_sources=keep_sources),
        ]
        finer: list[MakeStep] = [trimming.drop_labels]
        if not keep_sources:
            steps = [weights.weights_to_inputs, *steps, cutting.lift_subgraphs]
            steps += [bodies.inline_functions, bodies.bypass_nodes]
            finer += [trimming.drop_declarations, trimming.drop_attributes, weights.shrink_sizes]
        while self._round(steps) or self._round(finer):
            pass
        return self.best

    def _round(self, steps: Sequence[MakeStep]) -> bool:
        before = self.best
        for make_step in steps:
            if not self._is_late():
                self.take(make_step(self.best))
        return self.best is not before

    def take(self, step: Removal[Item], *, hurry: bool = True) -> list[Item]:
        """Do without as many of the step's items as can go, and return the rest.

        Runs of items are tried from the end, since a graph's tail goes without any cut:
            abcdefgh    efgh, abcd    then of abcd: cd, ab    then of cd: d, c
        """
        gone: list[Item] = []
        left = list(step.items)
        size = len(left)
        while left and size:
            runs = [left[start : start + size] for start in range(0, len(left), size)]
            kept: list[list[Item]] = []
            while runs:
                if hurry and self._is_late():
                    return left
                batch = runs[: -self.width - 1 : -1]
                won = self._first([self._valid(step, gone + run) for run in batch])
                kept += batch[:won]
                del runs[-len(batch) if won is None else -won - 1 :]
                gone += [] if won is None else batch[won]
            left = [item for run in reversed(kept) for item in run]
            size = 0 if size == 1 else (min(size, len(left)) + 1) // 2
        return left

    def _first(self, candidates: Sequence[Candidate | None]) -> int | None:
        tried = {i: each for i, each in enumerate(candidates) if each is not None}
        won = self.oracle(list(tried.values())) if tried else None
        if won is None:
            return None
        position = list(tried)[won]
        self.best = tried[position]
        return position

    def _valid(self, step: Removal[Item], items: Sequence[Item]) -> Candidate | None:
        try:
            for candidate in step.without(items):
                if candidate.model == self.best.model and candidate.feeds is self.best.feeds:
                    return None
                if not self.floor or validity(candidate.model) >= self.floor:
                    return candidate
        except (ValueError, TypeError, IndexError, KeyError):
            # A malformed tensor or node, which may well be the failure's cause, cannot be edited.
            return None
        return None

    def _is_late(self) -> bool:
        self.out_of_time = self.out_of_time or time.monotonic() > self.deadline
        return self.out_of_time
