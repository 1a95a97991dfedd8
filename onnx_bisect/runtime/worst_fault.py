"""For sandboxed helpers: hold a model's outputs against others, at its own precision."""

from collections.abc import Mapping
from typing import Any

import onnx

from onnx_bisect.runtime.comparison import differences
from onnx_bisect.runtime.differences import Deviation, Difference, Tolerance
from onnx_bisect.runtime.precision import roundings
from onnx_bisect.runtime.rounding import Rounding


def worst_fault(
    model: onnx.ModelProto, actual: Mapping[str, Any], expected: Mapping[str, Any]
) -> Deviation | None:
    """The worst way in which a model's outputs differ by more than rounding."""
    known = roundings(model)
    random = [name for name, each in known.items() if each.precision == "random"]
    found = [
        Difference(**each, rounding=known.get(each["output"], Rounding()))
        for each in differences(actual, expected, random)
    ]
    worst = Tolerance().worst(found)
    return None if worst is None or worst.is_rounding else worst
