"""What triage is asked, and what it finds."""

from typing import Literal

from onnx_bisect.core.values import Value
from onnx_bisect.investigate.job import Report
from onnx_bisect.investigate.options import Options, Ref
from onnx_bisect.runtime.options import ComparingOptions
from onnx_bisect.runtime.oracle import Source

Owner = Literal["model", "inputs", "onnx", "onnxruntime"]
LayerName = Literal[
    "parse", "check", "check-full", "infer-strict", "infer-data-prop", "ort-load", "ort-run"
]
TITLES = {
    "parse": "Parse",
    "check": "Checker",
    "check-full": "Full check",
    "infer-strict": "Strict inference",
    "infer-data-prop": "Data propagation",
    "ort-load": "ORT session",
    "ort-run": "ORT run",
    "reference": "Reference evaluator",
}
FAULTS = ("error", "wrong", "crash", "timeout")


class TriageOptions(Options, ComparingOptions):
    # Both default to the newest release.
    at: Ref | None = None
    runtime: Ref | None = None
    # Build the release `at` from source instead of running its wheel.
    build: bool = False


class Layer(Value):
    """One row of the table."""

    # A LayerName, or "reference".
    name: str
    title: str
    # What ran it: "onnx 1.24.0".
    on: str
    # An observation's outcome, "not_reached", or "differs" (from the reference evaluator).
    outcome: str
    # The fault in plain words, and as it was printed.
    reason: str | None = None
    message: str | None = None
    # The key of the run.
    run: str | None = None


class Gap(Value):
    """A fault that one of the two projects lets through."""

    kind: Literal["reaches_provider", "passes_onnx", "runs_rejected"]
    description: str


class Triage(Report):
    first_caught_by: LayerName | None = None
    owner: Owner | None = None
    # False where the owner is the likeliest one, and not shown by a run.
    certain: bool = True
    node: str | None = None
    reason: str | None = None
    # What points at the owner.
    because: str | None = None
    layers: tuple[Layer, ...] = ()
    reference: Layer | None = None
    gaps: tuple[Gap, ...] = ()
    # What the runtime's outputs were held against. None where nothing was compared.
    compared_with: Source | None = None
    inputs_made_up: bool = False
    # The id of a stored repro whose data sets are the inputs that were made up.
    saved_inputs: str | None = None
    notes: tuple[str, ...] = ()
    repro: str
    model: str

    @property
    def rows(self) -> tuple[Layer, ...]:
        return (*self.layers, self.reference) if self.reference else self.layers

    def exit_status(self) -> int:
        untold = any(layer.outcome in ("unbuildable", "tool_error") for layer in self.layers)
        return 3 if untold and self.first_caught_by is None else 0
