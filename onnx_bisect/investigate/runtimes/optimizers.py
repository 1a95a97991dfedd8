"""Which optimizers must be disabled for a failure to go."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from onnx_bisect.core.observation import Observation, RunRequest
from onnx_bisect.runners.optimizers import Listing, listing_request
from onnx_bisect.runtime.requests import set_up
from onnx_bisect.search.evidence import Evidence
from onnx_bisect.search.repeats import passing

LISTING = "Listing the optimizers"
STEP = "Disabling optimizers"

Names = tuple[str, ...]


@dataclass(frozen=True)
class Cures:
    # Each cures by itself. First comes one that the error names, then a rule, and then the
    # transformers from the last that a session applies, which is nearest to the failure.
    alone: Names = ()
    smallest: Names = ()


class OptimizerSearch:
    def __init__(self, evidence: Evidence, failing: RunRequest, repeats: int) -> None:
        self._evidence = evidence
        self._failing = failing
        self._repeats = repeats

    def cures(self, failure: Observation) -> Cures:
        seen = self._evidence.need_one(listing_request(self._failing), LISTING)
        listing = Listing(**seen.answer)
        # Most optimizers never touch the model, so one run clears a whole group of them.
        groups = [listing.unlogged, *((name,) for name in listing.suspects[::-1]), listing.idle]
        if alone := self._curing_alone([group for group in groups if group]):
            said = re.findall(r"\w+", failure.message or "")
            alone = tuple(sorted(alone, key=lambda name: name not in said))
            return Cures(alone, alone[:1])
        for names in (listing.suspects, (*listing.suspects, *listing.unlogged, *listing.idle)):
            if names and self._curing([names]):
                return Cures(smallest=self._fewest((), names))
        return Cures()

    def _curing_alone(self, groups: Sequence[Names]) -> Names:
        groups = self._curing(groups)
        if all(len(group) == 1 for group in groups):
            return tuple(name for (name,) in groups)
        return self._curing_alone([half for group in groups for half in _halves(group) if half])

    def _fewest(self, kept: Names, names: Names) -> Names:
        """Those of `names` that are needed beside `kept`, given that all of them are enough."""
        if len(names) == 1:
            return names
        first, second = _halves(names)
        for half in (first, second):
            if self._curing([(*kept, *half)]):
                return self._fewest(kept, half)
        first = self._fewest((*kept, *second), first)
        return (*first, *self._fewest((*kept, *first), second))

    def _curing(self, groups: Sequence[Names]) -> list[Names]:
        requests = [without(self._failing, names) for names in groups]
        passes = passing(self._evidence, requests, self._repeats, STEP)
        return [names for names, ok in zip(groups, passes, strict=True) if ok]


def without(request: RunRequest, optimizers: Sequence[str]) -> RunRequest:
    return set_up(request, disabled=sorted(optimizers))


def _halves(names: Names) -> tuple[Names, Names]:
    return names[: len(names) // 2], names[len(names) // 2 :]
