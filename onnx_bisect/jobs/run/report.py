"""What a user can ask of `run`, and its answer."""

from onnx_bisect.core.observation import Frame, Observation, Outcome
from onnx_bisect.investigate.job import Report
from onnx_bisect.investigate.options import Ref, RuntimeOptions
from onnx_bisect.runtime.oracle import Source


class RunReport(Report):
    outcome: Outcome
    stage: str | None = None
    signal: str | None = None
    message: str | None = None
    signature: str | None = None
    stack: tuple[Frame, ...] = ()
    # For a script: the class of its exception, and its Python frames, innermost first.
    exception: str | None = None
    traceback: tuple[Frame, ...] = ()
    action: str
    # What it ran on.
    at: str
    # For a failure in ONNX Runtime: the lowest graph optimisation level that has it.
    optimization_level: str | None = None
    # For ort-run: what the outputs were held against. None where nothing was compared.
    compared_with: Source | None = None
    inputs_made_up: bool = False
    # The key of the run.
    run: str

    def observation(self) -> Observation:
        return Observation(**self.model_dump(include=set(Observation.model_fields)))

    def exit_status(self) -> int:
        return 3 if self.outcome in ("unbuildable", "tool_error") else 0


class RunOptions(RuntimeOptions):
    at: Ref | None = None
    # Build a release from source instead of running its wheel.
    build: bool = False

    @property
    def takes_runtime_commits(self) -> bool:
        return True
