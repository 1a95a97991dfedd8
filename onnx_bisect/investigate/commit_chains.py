"""The chains that run through a history: its packages, its commits, and overlays of these."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise
from typing import Any

from onnx_bisect.core.observation import Target
from onnx_bisect.core.values import digest
from onnx_bisect.history.history import Commit
from onnx_bisect.history.published import Published
from onnx_bisect.history.trees import METADATA, PYTHON_INPUT
from onnx_bisect.investigate.chains import Chain
from onnx_bisect.investigate.prober import Prober
from onnx_bisect.investigate.suspects import relevance_at, weigh


@dataclass(frozen=True)
class PackageChain(Chain):
    prober: Prober
    # A commit on which the failure was seen.
    failing: str

    def target(self, ref: str) -> Target:
        return self.prober.target(ref)


class CommitChain(PackageChain):
    def label(self, ref: str) -> str:
        return self.prober.history.label(ref)

    def commit(self, ref: str) -> str:
        return ref

    def groups(self) -> list[list[str]]:
        if (way := self.prober.way_of_building) is None:
            return self._grouped()
        # Every plan of every search in a range asks for the same.
        known = _memo(way, tuple(self.refs))
        known[:] = known or self._grouped()
        return list(known)

    def _grouped(self) -> list[list[str]]:
        groups: list[list[str]] = []
        identity = None
        for about in self.prober.history.describe(self.refs):
            if not groups or self._may_matter(about):
                previous, identity = identity, self.target(about.id).identity
                if identity != previous:
                    groups.append([])
            groups[-1].append(about.id)
        return groups

    def weights(self, groups: Sequence[Sequence[str]]) -> list[float]:
        prober, steps = self.prober, tuple((a[-1], b[0]) for a, b in pairwise(groups))
        hints = prober.traced(self.failing).model_dump_json(exclude={"log", "seconds"})
        clues = digest(self.failing, hints, *prober.repro.facts.operators)
        # Every plan of one search asks for the same.
        if not (known := _memo(prober.history, steps, prober.inputs, clues)):
            relevance = relevance_at(prober, self.failing)
            known[:] = [0.0, *weigh(prober.history, relevance, steps, prober.inputs)]
        return list(known)

    def _may_matter(self, commit: Commit) -> bool:
        if self.prober.runtime:
            # The runtime's build also reads ONNX's CMake files.
            return True
        sets_version = self.prober.is_package and not set(METADATA).isdisjoint(commit.paths)
        return sets_version or commit.may_change(self.prober.inputs)


@dataclass(frozen=True)
class OverlayChain(Chain):
    """Each commit's Python, on the native part of one wheel."""

    prober: Prober
    wheel: str

    def target(self, ref: str) -> Target:
        return self.prober.job.workspace.targets.overlay(ref, self.wheel)

    def label(self, ref: str) -> str:
        return self.prober.history.label(ref)

    def groups(self) -> list[list[str]]:
        groups: list[list[str]] = []
        for about in self.prober.history.describe(self.refs):
            if not groups or about.may_change(PYTHON_INPUT):
                groups.append([])
            groups[-1].append(about.id)
        return groups


@lru_cache(maxsize=256)
def _memo(*_key: Hashable) -> list[Any]:
    return []


def history_chain(prober: Prober, commits: Sequence[str], failing: str) -> Chain:
    kind = PackageChain if isinstance(prober.history, Published) else CommitChain
    return kind(commits, prober, failing)
