"""The engine's parts, wired to one set of settings. Each is made on first use,
and those that a sweep of the wheels does without are imported then.
"""

import copy
from collections.abc import Callable, Sequence
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from onnx_bisect.builds.toolchain import Toolchain
from onnx_bisect.builds.wheels import Wheels
from onnx_bisect.core.errors import BadInput
from onnx_bisect.core.host import require_linux
from onnx_bisect.core.observation import Observation, RunLimits, RunRequest
from onnx_bisect.core.settings import Settings
from onnx_bisect.history.history import History
from onnx_bisect.history.index import PackageIndex
from onnx_bisect.repro.store import ReproStore
from onnx_bisect.runners import table, together
from onnx_bisect.runners.targets import Targets
from onnx_bisect.runtime.pins import Pins
from onnx_bisect.runtime.repository import RuntimeSources
from onnx_bisect.sandbox.sandbox import Sandbox
from onnx_bisect.search.evidence import Evidence, Lookup
from onnx_bisect.search.reruns import with_limits

if TYPE_CHECKING:
    from onnx_bisect.builds.builds import Builds
    from onnx_bisect.builds.packages import Packages
    from onnx_bisect.runtime.builds import RuntimeBuilds


class Workspace:
    def __init__(self, settings: Settings) -> None:
        require_linux("Running a model")
        self.settings = settings
        self.index = PackageIndex(settings)
        self.toolchain = Toolchain(settings)
        self.sandbox = Sandbox(settings, self.toolchain.run_tool)
        self.wheels = Wheels(settings, self.index, self.toolchain, self.sandbox)
        self.repros = ReproStore(settings, self.sandbox)
        self.targets = Targets(settings, self.wheels, self)
        self.runtime_sources = RuntimeSources(settings)
        self._runtime_command: str | None = None

    @cached_property
    def history(self) -> History:
        from onnx_bisect.history.opening import open_history

        return open_history(self.settings, self.index)

    @cached_property
    def builds(self) -> "Builds":
        from onnx_bisect.builds.builds import Builds

        return Builds(self.settings, self.toolchain, self.sandbox, self.history, self.wheels)

    @cached_property
    def packages(self) -> "Packages":
        from onnx_bisect.builds.packages import Packages

        return Packages(self.builds, self.wheels, self.history)

    @cached_property
    def runtime_builds(self) -> "RuntimeBuilds":
        from onnx_bisect.runtime.builds import RuntimeBuilds

        parts = self.settings, self.toolchain, self.sandbox, self.history, self.runtime_sources
        return RuntimeBuilds(*parts, self._runtime_command)

    def build_runtime_with(self, command: str) -> None:
        """For the command line alone. It is no setting, so that no service can have it."""
        if not command.strip():
            raise BadInput("--runtime-build is empty. Give a shell command, or leave it out.")
        if not self.settings.runtime_src:
            raise BadInput("--runtime-build needs the sources to build. Give --runtime-src too.")
        self._runtime_command = command

    @cached_property
    def pins(self) -> Pins:
        return Pins(self.settings, self.index, self.wheels, self.sandbox)

    @property
    def limits(self) -> RunLimits:
        return RunLimits(seconds=self.settings.run_seconds, memory=self.settings.run_memory)

    def evidence(self, lookup: Lookup, width: int | Callable[[], int] = 1) -> Evidence:
        return Evidence(lookup, width, self.limits, self.targets)

    def perform(self, request: RunRequest) -> Observation:
        """Build the target if need be, and run the model on it.

        Safe from several threads and processes at once. Raises MachineError or Cancelled where
        there is no observation to be had.
        """
        limits = request.limits or self.limits
        with self.sandbox.under(limits.seconds, limits.memory):
            return with_limits(table.run(self, request), limits)

    def perform_together(self, group: Sequence[RunRequest]) -> dict[str, Observation]:
        """Some or all of one of `together.groups`, by key. The rest is for `perform`."""
        runs = together.run(self, group)
        return {request.key: with_limits(seen, self.limits) for request, seen in runs}

    def with_repros_in(self, home: Path) -> "Workspace":
        """A copy for throwaway repros. It keeps the tools, and the builds that were opened."""
        moved = copy.copy(self)
        places = {"home": home, "tools": self.settings.tools_dir}
        moved.settings = self.settings.model_copy(update=places)
        moved.repros = ReproStore(moved.settings, self.sandbox)
        return moved
