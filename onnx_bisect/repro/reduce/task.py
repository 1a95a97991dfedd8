"""What the action `reduce` is asked, and what it answers."""

from onnx_bisect.core.observation import Target
from onnx_bisect.core.values import Value


class Task(Value):
    action: str
    expect: tuple[str, ...] = ()
    # On each, the small model must do what the original does. It fails on the first.
    witnesses: tuple[Target, ...]
    # The last witness has the fix.
    has_fix: bool = False
    # For ONNX Runtime: a runtime.oracle.Oracle, as JSON.
    oracle: str | None = None
    anonymize: bool = False
    # Part of the question, since more time can give a smaller model.
    seconds: float = 600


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
    has_inputs: bool = False
    # The small model in ONNX text, and a pytest case; None where it stayed too large.
    text: str | None = None
    test: str | None = None
    # For ONNX Runtime: a script that shows the failure, to paste into an issue.
    script: str | None = None
    # How many models were run.
    trials: int = 0
    notes: tuple[str, ...] = ()
