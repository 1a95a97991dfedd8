"""What a user can ask of `triage`, and its answer."""

from typing import Literal

from onnx_bisect.find.options import Options, Ref
from onnx_bisect.job import Report
from onnx_bisect.markup import plain
from onnx_bisect.values import Value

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


class TriageOptions(Options):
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


class TriageReport(Report):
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
    notes: tuple[str, ...] = ()
    repro: str
    model: str

    @property
    def rows(self) -> tuple[Layer, ...]:
        return (*self.layers, self.reference) if self.reference else self.layers

    def markdown(self) -> str:
        lines = [plain(self.headline), "", "| Layer | On | Result | Why |", "|---|---|---|---|"]
        for row in self.rows:
            outcome = row.outcome.replace("_", " ")
            result = f"**{outcome}**" if row.name == self.first_caught_by else outcome
            lines.append(f"| {row.title} | {plain(row.on)} | {result} | {plain(row.reason)} |")
        owner = self.owner or "not known"
        facts = [
            ("Node", self.node),
            ("Reason", self.reason),
            ("Owner", self.because and f"{owner}{'' if self.certain else ', probably'}. "),
            *(("Validation gap", gap.description) for gap in self.gaps),
            *(("Note", note) for note in self.notes),
        ]
        lines.append("")
        for label, text in facts:
            if text:
                more = self.because if label == "Owner" else ""
                lines.append(f"- **{label}:** {plain(f'{text}{more}')}")
        return "\n".join(lines).rstrip() + "\n"

    def exit_status(self) -> int:
        untold = any(layer.outcome in ("unbuildable", "tool_error") for layer in self.layers)
        return 3 if untold and self.first_caught_by is None else 0
