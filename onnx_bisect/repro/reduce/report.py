"""What a user can ask of `reduce`, and its answer."""

import textwrap

from onnx_bisect.find.options import ModelOptions, Ref
from onnx_bisect.job import Report
from onnx_bisect.markup import plain
from onnx_bisect.run.observation import Observation, Target
from onnx_bisect.values import Value

SHOWN_TEXT = 4000


class ReduceOptions(ModelOptions):
    # Where the model fails. Default: the release that `find` would chase.
    bad: Ref | None = None
    # Where it passes. Default: the fix of an earlier `find`, or else a release that passes.
    good: Ref | None = None
    # Replace names and weights.
    anonymize: bool = False


class Task(Value):
    """What the action `reduce` is asked to do."""

    action: str
    expect: tuple[str, ...] = ()
    # On each, the small model must do what the original does. It fails on the first.
    witnesses: tuple[Target, ...]
    # The last witness has the fix.
    has_fix: bool = False
    anonymize: bool = False


class Reduction(Value):
    """What came of shrinking a model."""

    # The id of the stored repro that holds the small model.
    reduced: str
    nodes_before: int
    nodes_after: int
    bytes_before: int
    bytes_after: int
    # The expectations, in the small model's names.
    expect: tuple[str, ...] = ()
    # It passes the full check of the newest ONNX.
    valid: bool = False
    anonymized: bool = False
    # The small model in ONNX text, and a pytest case; None where it stayed too large.
    text: str | None = None
    test: str | None = None
    # How many models were run.
    trials: int = 0
    notes: tuple[str, ...] = ()


class ReduceReport(Report, Reduction):
    repro: str
    model: str
    action: str
    # Labels of where the small model was seen to fail, and to pass.
    bad: str
    good: str | None = None
    signature: str
    # How the small model fails.
    failure: Observation

    def markdown(self) -> str:
        lines = [plain(self.headline), "", f"- **Signature:** {plain(self.signature)}"]
        if self.good:
            lines.append(f"- **Fixed on:** {plain(self.good)}")
        lines += [f"- **Note:** {plain(note)}" for note in self.notes]
        if self.text and len(self.text) < SHOWN_TEXT:
            printable = "".join(c if c.isprintable() or c == "\n" else "?" for c in self.text)
            lines += ["", textwrap.indent(printable.rstrip(), "    ")]
        return "\n".join(lines) + "\n"

    def files(self) -> dict[str, str]:
        files = {"reduced.onnxtxt": self.text, "test_reduced.py": self.test}
        return {name: text for name, text in files.items() if text}
