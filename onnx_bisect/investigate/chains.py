"""Ordered chains of things that can be tried: releases, commits or published packages."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise
from typing import Literal

from onnx_bisect.core.observation import Target
from onnx_bisect.history.history import Commit
from onnx_bisect.history.published import Published
from onnx_bisect.history.trees import METADATA, PYTHON_INPUT
from onnx_bisect.investigate.prober import Prober
from onnx_bisect.investigate.suspects import relevance_at, weigh
from onnx_bisect.runtime.targets import runtime_releases, runtime_wheel
from onnx_bisect.workspace import Workspace


@dataclass(frozen=True)
class Chain(ABC):
    """`refs` are oldest first."""

    refs: Sequence[str]

    @abstractmethod
    def target(self, ref: str) -> Target: ...

    def label(self, ref: str) -> str:
        return ref

    def commit(self, ref: str) -> str | None:
        """The one commit that made the step to `ref`, where a step is one commit."""
        return None

    def groups(self) -> list[list[str]]:
        """The refs, with neighbours that make the same program put together."""
        return [[ref] for ref in self.refs]

    def weights(self, groups: Sequence[Sequence[str]]) -> list[float] | None:
        """How likely each group is to hold the change. None where all are alike."""
        return None


@dataclass(frozen=True)
class WheelChain(Chain):
    """The released wheels of one project."""

    targets: dict[str, Target]
    project: str
    # The field of `Progress` that shows them.
    timeline: Literal["releases", "runtimes"]

    def target(self, ref: str) -> Target:
        return self.targets[ref]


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
        steps = [(a[-1], b[0]) for a, b in pairwise(groups)]
        relevance = relevance_at(self.prober, self.failing)
        return [0.0, *weigh(self.prober.history, relevance, steps, self.prober.inputs)]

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
def _memo(*_key: Hashable) -> list[list[str]]:
    return []


def history_chain(prober: Prober, commits: Sequence[str], failing: str) -> Chain:
    kind = PackageChain if isinstance(prober.history, Published) else CommitChain
    return kind(commits, prober, failing)


def onnx_wheels(workspace: Workspace) -> WheelChain:
    versions = workspace.wheels.releases("onnx")
    return WheelChain(
        versions, {v: workspace.targets.wheel(v) for v in versions}, "ONNX", "releases"
    )


def runtime_wheels(workspace: Workspace) -> WheelChain:
    versions = runtime_releases(workspace.wheels)
    targets = {version: runtime_wheel(workspace.wheels, version) for version in versions}
    return WheelChain(versions, targets, "ONNX Runtime", "runtimes")
