"""Real ONNX bugs, as a reporter would send them. Their answers are found, never stored."""

from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Example:
    name: str
    title: str
    action: str
    expect: tuple[str, ...] = ()

    @property
    def path(self) -> Path:
        return Path(__file__).with_name(f"{self.name}.onnxtxt")


EXAMPLES = (
    Example(
        "function-missing-optional-input",
        "Calling a local function with an omitted middle input segfaults shape inference",
        "infer",
        ("float[2,5] capped",),
    ),
    Example(
        "shape15-in-loop",
        "Shape of an untyped value inside a Loop body segfaults shape inference",
        "infer",
    ),
    Example(
        "slice-empty-dim-reverse",
        "A backward Slice over a zero-length axis aborts shape inference",
        "infer-strict",
        ("float[0,6] part",),
    ),
)
