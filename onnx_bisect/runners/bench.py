"""What a runner may use. `Workspace` provides it."""

from pathlib import Path
from typing import TYPE_CHECKING, Protocol

from onnx_bisect.builds.toolchain import Toolchain
from onnx_bisect.builds.wheels import Wheels
from onnx_bisect.core.observation import Observation, RunRequest
from onnx_bisect.core.settings import Settings
from onnx_bisect.repro.store import ReproStore
from onnx_bisect.runners.targets import Commits, Targets
from onnx_bisect.sandbox.sandbox import Sandbox

if TYPE_CHECKING:
    from onnx_bisect.runtime.builds import RuntimeBuilds


class Bench(Commits, Protocol):
    settings: Settings
    sandbox: Sandbox
    toolchain: Toolchain
    wheels: Wheels
    repros: ReproStore
    targets: Targets

    @property
    def runtime_builds(self) -> "RuntimeBuilds": ...

    def perform(self, request: RunRequest) -> Observation: ...

    def with_repros_in(self, home: Path) -> "Bench": ...
