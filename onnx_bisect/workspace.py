"""The engine's parts, wired to one set of settings. Each is made on first use."""

from functools import cached_property

from onnx_bisect.build.builds import Builds
from onnx_bisect.build.toolchain import Toolchain
from onnx_bisect.build.wheels import Wheels
from onnx_bisect.history.history import History
from onnx_bisect.history.index import PackageIndex
from onnx_bisect.history.opening import open_history
from onnx_bisect.repro.store import ReproStore
from onnx_bisect.run.observation import Observation, RunRequest
from onnx_bisect.run.sandbox import Sandbox
from onnx_bisect.run.targets import Targets
from onnx_bisect.settings import Settings


class Workspace:
    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.index = PackageIndex(settings)
        self.toolchain = Toolchain(settings)
        self.sandbox = Sandbox(settings, self.toolchain)
        self.wheels = Wheels(settings, self.index, self.toolchain, self.sandbox)
        self.repros = ReproStore(settings, self.sandbox)
        self.targets = Targets(settings, self.wheels, lambda: self.history, lambda: self.builds)

    @cached_property
    def history(self) -> History:
        return open_history(self.settings, self.index)

    @cached_property
    def builds(self) -> Builds:
        return Builds(self.settings, self.toolchain, self.sandbox, self.history)

    def perform(self, request: RunRequest) -> Observation:
        """Build the target if need be, and run the model on it.

        Safe from several threads and processes at once. Raises MachineError or Cancelled where
        there is no observation to be had.
        """
        from onnx_bisect.repro.reduce.runner import run_reducer
        from onnx_bisect.run.onnx_runner import run_onnx
        from onnx_bisect.runtime.runner import run_runtime
        from onnx_bisect.triage.examination import run_examiner

        if helper := {"examine": run_examiner, "reduce": run_reducer}.get(request.action):
            return helper(self, request)
        runner = run_runtime if request.target.kind.startswith("runtime") else run_onnx
        return runner(self, request)
