"""Runs in the sandbox: the first way in which a runtime's outputs differ from the expected ones."""

from pathlib import Path
from typing import Any

import numpy as np

from build_scripts.runtime import values
from onnx_bisect.sandbox.helper_side import serve

# Relative and absolute, by the bytes of an element. The absolute one grows with the median size
# of the expected values, because a sum of large terms that comes out near zero keeps their error.
TOLERANCES = {1: (0.25, 1e-2), 2: (1e-2, 1e-3)}
WIDE_TOLERANCES = (1e-3, 1e-5)


def handle(request: dict[str, Any]) -> dict[str, Any]:
    for number, (expected, actual) in enumerate(request["pairs"]):
        outputs = values.load(Path(actual))
        for name, wanted in values.load(Path(expected)).items():
            if how := difference(outputs.get(name), wanted):
                return {"set": number, "output": name, "how": how}
    return {}


def difference(actual: Any, expected: Any) -> str | None:
    if isinstance(expected, values.Packed) and _is_bytes_of(actual, expected):
        actual = expected._replace(data=actual.tobytes())
    actual, expected = _unpacked(actual), _unpacked(expected)
    if type(actual) is not type(expected):
        return f"it is {_kind(actual)}, not {_kind(expected)}"
    if isinstance(expected, dict):
        if actual.keys() != expected.keys():
            return "it has other keys"
        sides = ([side[key] for key in expected] for side in (actual, expected))
        return difference(*map(np.array, sides))
    if isinstance(expected, list):
        if len(actual) != len(expected):
            return f"it has {len(actual)} items, not {len(expected)}"
        return next(filter(None, map(difference, actual, expected)), None)
    return None if expected is None else _tensor_difference(actual, expected)


def _tensor_difference(actual: Any, expected: Any) -> str | None:
    if actual.shape != expected.shape:
        return f"its shape is {list(actual.shape)}, not {list(expected.shape)}"
    is_inexact = [
        side.dtype.name.startswith(("float", "bfl", "comp")) for side in (actual, expected)
    ]
    # NumPy code, the reference evaluator too, widens a type now and then; the values decide.
    if is_inexact[0] != is_inexact[1] or (actual.dtype == object) != (expected.dtype == object):
        return f"its type is {actual.dtype}, not {expected.dtype}"
    if is_inexact[0]:
        size = min(actual.dtype.itemsize, expected.dtype.itemsize)
        relative, absolute = TOLERANCES.get(size, WIDE_TOLERANCES)
        wide = complex if "c" in (actual.dtype.kind, expected.dtype.kind) else float
        actual, expected = actual.astype(wide), expected.astype(wide)
        finite = np.abs(expected[np.isfinite(expected)])
        scale = max(1.0, float(np.median(finite))) if finite.size else 1.0
        same = np.isclose(actual, expected, relative, absolute * scale, equal_nan=True)
    else:
        same = np.asarray(actual == expected)
    if same.all():
        return None
    first = np.flatnonzero(~same)[0]
    pair = [side.flat[first] for side in (actual, expected)]
    shown = [f"{each:.6g}" if is_inexact[0] else str(each)[:50] for each in pair]
    return f"{(~same).sum()} of {same.size} values differ; the first is {shown[0]}, not {shown[1]}"


def _is_bytes_of(actual: Any, expected: values.Packed) -> bool:
    """Some wheels hand an 8-bit float back as its bare byte."""
    is_bytes = isinstance(actual, np.ndarray) and actual.dtype == np.uint8
    return is_bytes and actual.shape == expected.shape and actual.size == len(expected.data)


def _unpacked(value: Any) -> Any:
    if not isinstance(value, values.Packed):
        return value
    # Imported here because most comparisons take less time than the import.
    from onnx import TensorProto, numpy_helper

    tensor = TensorProto(data_type=value.element, dims=value.shape, raw_data=value.data)
    return numpy_helper.to_array(tensor)


def _kind(value: Any) -> str:
    return {list: "a sequence", dict: "a map", type(None): "missing"}.get(type(value), "a tensor")


if __name__ == "__main__":
    serve(handle)
