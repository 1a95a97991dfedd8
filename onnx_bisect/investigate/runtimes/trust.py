"""Whose outputs count as right, where no expected outputs and no baseline were given.

There are three kinds of witness: other releases, the same release without graph optimizations,
and ONNX's reference evaluator. Each has bugs, so a fault is shown only where two agree.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from onnx_bisect.core.observation import Observation, RunRequest
from onnx_bisect.investigate.judged import Judged
from onnx_bisect.runtime.differences import Deviation
from onnx_bisect.runtime.oracle import REFERENCE, Oracle, Source
from onnx_bisect.runtime.requests import at_level
from onnx_bisect.runtime.results import Ran

STEP = "Comparing outputs"
# Releases that fall into more groups than this have no side worth trusting.
MOST_GROUPS = 4
NO_WITNESS = "No run shows which are right; --baseline names the release to trust."

Group = Sequence[str]


@dataclass(frozen=True)
class Trust:
    oracle: Oracle
    source: Source | None
    because: str = ""
    # A run that differs from the oracle is shown to be at fault.
    is_decisive: bool = True
    # How the reference evaluator differs, where it is alone in that.
    dissent: Deviation | None = None


class Witnesses:
    """`runs` are those that gave outputs, by version, oldest first."""

    def __init__(
        self, evidence: Judged, runs: Mapping[str, RunRequest], reference: RunRequest
    ) -> None:
        self._evidence = evidence
        self._runs = runs
        self._reference = reference
        self._has_reference = bool(Ran.of(evidence.need_one(reference, STEP)).outputs)

    def trust(self, suspect: str | None = None) -> Trust:
        """`suspect` is the release that the user asks about."""
        groups = self._groups()
        if len(groups) == 1:
            return self._of_one_mind(
                suspect if suspect and suspect in self._runs else groups[0][-1]
            )
        return (
            self._by_optimizations(groups)
            or self._by_the_newest(groups)
            or self._undecided(groups, suspect)
        )

    def _groups(self) -> list[Group]:
        """Releases whose outputs agree. The group of the newest release comes first."""
        groups: list[Group] = []
        left = list(self._runs)
        while left and len(groups) < MOST_GROUPS:
            judged = self._evidence.trusting(self._runs[left[-1]])
            seen = judged.need([self._runs[version] for version in left], STEP)
            groups.append([v for v, run in zip(left, seen, strict=True) if run.outcome != "wrong"])
            left = [version for version in left if version not in groups[-1]]
        return groups

    def _of_one_mind(self, version: str) -> Trust:
        """All releases agree, and may all be wrong."""
        run, oracle = self._runs[version], self._evidence.oracle
        by_reference = self._held_against(run, self._reference) if self._has_reference else None
        source: Source | None = "releases" if len(self._runs) > 1 else None
        if by_reference and by_reference.outcome == "ok":
            agrees = f"They agree with {REFERENCE}{' too' if source else ''}."
            name = None if source else REFERENCE
            return Trust(oracle.trusting(run, name), source or "reference", agrees)
        plain, name = at_level(run, "disable"), f"ORT {version} without graph optimizations"
        if self._held_against(run, plain).outcome == "wrong":
            if self._agrees_with_reference(plain):
                because = f"{name} agrees with it."
                return Trust(oracle.trusting(self._reference, REFERENCE), "reference", because)
            because = "No run shows which are right."
            return Trust(oracle.trusting(plain, name), "releases", because, is_decisive=False)
        if by_reference and by_reference.outcome == "wrong":
            because = (
                "It gives other outputs. It has bugs of its own, so its word alone shows no fault."
            )
            dissent = Ran.of(by_reference).deviation
            return Trust(oracle.trusting(run), "reference", because, False, dissent)
        return Trust(oracle.trusting(run), source, f"No outputs came from {REFERENCE}.")

    def _by_optimizations(self, groups: Sequence[Group]) -> Trust | None:
        """A release that gives another group's outputs once it stops optimizing."""
        for group in groups:
            run = self._runs[group[-1]]
            plain = at_level(run, "disable")
            if self._held_against(run, plain).outcome != "wrong":
                continue
            for other in (each[-1] for each in groups if each is not group):
                agrees = self._held_against(plain, self._runs[other]).outcome == "ok"
                if agrees and not self._agrees_with_reference(run):
                    because = f"ORT {group[-1]} agrees with it once graph optimizations are off."
                    return self._trusting(other, because)
        return None

    def _by_the_newest(self, groups: Sequence[Group]) -> Trust | None:
        newest, versions = groups[0], list(self._runs)
        if self._agrees_with_reference(self._runs[newest[-1]]):
            return self._trusting(newest[-1], f"It agrees with {REFERENCE}.")
        came_back = len(versions) - versions.index(newest[0]) > len(newest)
        if came_back and not self._sided_with(groups):
            because = f"It gives again what ORT {newest[0]} gave, before the outputs changed."
            return self._trusting(newest[-1], because)
        return None

    def _undecided(self, groups: Sequence[Group], suspect: str | None) -> Trust:
        """The release before the change is taken as the measure, or else the one after it."""
        versions = list(self._runs)
        suspect = suspect if suspect in versions else versions[-1]
        alike = next((group for group in groups if suspect in group), [suspect])
        place = versions.index(suspect)
        other = next(v for v in (*versions[:place][::-1], *versions[place:]) if v not in alike)
        sided = self._sided_with(groups)
        hint = f"ORT {sided} agrees with {REFERENCE}, which has bugs of its own. " if sided else ""
        oracle = self._evidence.oracle.trusting(self._runs[other])
        return Trust(oracle, "releases", hint + NO_WITNESS, is_decisive=False)

    def _trusting(self, version: str, why: str) -> Trust:
        because = f"ORT {version} is taken as right. {why}"
        return Trust(self._evidence.oracle.trusting(self._runs[version]), "releases", because)

    def _sided_with(self, groups: Sequence[Group]) -> str | None:
        newest = (group[-1] for group in groups)
        return next((v for v in newest if self._agrees_with_reference(self._runs[v])), None)

    def _agrees_with_reference(self, run: RunRequest) -> bool:
        return self._has_reference and self._held_against(run, self._reference).outcome == "ok"

    def _held_against(self, run: RunRequest, right: RunRequest) -> Observation:
        return self._evidence.trusting(right).need_one(run, STEP)
