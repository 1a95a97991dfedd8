"""An ordered chain of things that can be tried, and those of released wheels."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from onnx_bisect.core.observation import Target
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


def onnx_wheels(workspace: Workspace) -> WheelChain:
    versions = workspace.wheels.releases("onnx")
    return WheelChain(
        versions, {v: workspace.targets.wheel(v) for v in versions}, "ONNX", "releases"
    )


def runtime_wheels(workspace: Workspace) -> WheelChain:
    versions = runtime_releases(workspace.wheels)
    targets = {version: runtime_wheel(workspace.wheels, version) for version in versions}
    return WheelChain(versions, targets, "ONNX Runtime", "runtimes")
