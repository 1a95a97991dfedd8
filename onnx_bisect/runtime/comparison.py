"""Runs in the sandbox: measures how outputs differ. Each result has the fields of a Difference."""

from collections.abc import Collection, Iterator, Mapping
from pathlib import Path
from typing import Any

import numpy as np

from build_scripts.runtime import values
from onnx_bisect.sandbox.helper_side import serve

# Bounds on what a comparison stores, however large the outputs are.
MAX_GROUPS, MAX_FRONT, MAX_DIFFERENCES = 96, 24, 256
# A value this many times the median is an outlier, such as a mask's, and sets no scale.
OUTLIER = 32
LARGEST = float(np.finfo(float).max)


def handle(request: dict[str, Any]) -> dict[str, Any]:
    found = []
    for number, actual, expected in request["pairs"]:
        sides = values.load(Path(actual)), values.load(Path(expected))
        found += [{**each, "data_set": number} for each in differences(*sides, request["random"])]
    found.sort(key=_relative_size, reverse=True)
    return {"differences": found[:MAX_DIFFERENCES]}


def differences(
    actual: Mapping[str, Any], expected: Mapping[str, Any], random: Collection[str] = ()
) -> Iterator[dict[str, Any]]:
    """Of the outputs named in `random`, only the shape counts."""
    for name, wanted in expected.items():
        try:
            pairs = list(_tensors(actual.get(name), wanted))
        except Mismatch as mismatch:
            yield {"output": name, "mismatch": str(mismatch)}
            continue
        if name not in random and (found := _measure(pairs)):
            yield {"output": name, **found}


class Mismatch(Exception):
    """Two values differ in a way that no number measures."""


def _tensors(actual: Any, expected: Any) -> Iterator[tuple[Any, Any]]:
    """The numeric tensors of two values, pair by pair."""
    if isinstance(expected, values.Packed) and _is_bytes_of(actual, expected):
        actual = expected._replace(data=actual.tobytes())
    actual, expected = _unpacked(actual), _unpacked(expected)
    if _kind(actual) != _kind(expected):
        raise Mismatch(f"it is {_kind(actual)}, not {_kind(expected)}")
    if isinstance(expected, dict):
        if actual.keys() != expected.keys():
            raise Mismatch("it has other keys")
        sides = ([side[key] for key in expected] for side in (actual, expected))
        yield from _tensors(*map(np.array, sides))
    elif isinstance(expected, list):
        if len(actual) != len(expected):
            raise Mismatch(f"it has {len(actual)} items, not {len(expected)}")
        for pair in zip(actual, expected, strict=True):
            yield from _tensors(*pair)
    elif expected is not None:
        actual, expected = np.asarray(actual), np.asarray(expected)
        if actual.shape != expected.shape:
            raise Mismatch(f"its shape is {list(actual.shape)}, not {list(expected.shape)}")
        # NumPy code, the reference evaluator too, widens a type now and then; the values decide.
        if _family(actual) != _family(expected):
            raise Mismatch(f"its type is {actual.dtype}, not {expected.dtype}")
        if _family(expected) != "text":
            yield actual, expected
        elif (unlike := np.flatnonzero(actual != expected)).size:
            texts = tuple(str(side.flat[unlike[0]])[:50] for side in (actual, expected))
            raise Mismatch(f"it holds {texts[0]!r} in place of {texts[1]!r}")


def _measure(pairs: list[tuple[Any, Any]]) -> dict[str, Any] | None:
    if not pairs:
        return None
    first = pairs[0][1]
    is_real = _family(first) == "real"
    # A long double holds every 64-bit integer.
    wide = complex if first.dtype.kind == "c" else float if is_real else np.longdouble
    actual, expected = (
        np.concatenate([each.astype(wide).ravel() for each in side])
        for side in zip(*pairs, strict=True)
    )
    unlike = np.flatnonzero((actual != expected) & ~(np.isnan(actual) & np.isnan(expected)))
    if not unlike.size:
        return None
    is_finite = np.isfinite(actual[unlike]) & np.isfinite(expected[unlike])
    bounded = unlike[is_finite]
    with np.errstate(over="ignore"):
        errors = np.minimum(np.abs(actual[bounded] - expected[bounded]), LARGEST).astype(float)
    worst = bounded[errors.argmax()] if is_finite.all() else unlike[~is_finite][0]
    index = np.unravel_index(worst, first.shape) if len(pairs) == 1 else (worst,)
    shown = [
        f"{side[worst]:.7g}" if is_real else str(int(side[worst])) for side in (actual, expected)
    ]
    is_narrow = first.dtype.kind != "b" and first.dtype.itemsize <= 2
    return {
        "kind": "real" if is_real else "quantized" if is_narrow else "discrete",
        "size": expected.size,
        "scale": _scale(expected),
        "unbounded": unlike.size - bounded.size,
        "errors": _summary(errors, np.abs(expected[bounded]).astype(float)),
        "worst": (f"element {list(map(int, index))}", *shown),
    }


def _scale(expected: Any) -> float:
    sizes = np.abs(expected[np.isfinite(expected) & (expected != 0)])
    if not sizes.size:
        return 0.0
    # Probabilities are mostly tiny, and their few large ones are no outliers.
    return float(min(sizes.max(), max(OUTLIER * np.median(sizes), 1)))


def _summary(errors: Any, sizes: Any) -> list[tuple[float, float, int]]:
    """A few real elements that stand for all: one for each group of like ones, and the extremes."""
    if errors.size <= MAX_GROUPS:
        return [(float(error), float(size), 1) for error, size in zip(errors, sizes, strict=True)]
    logs = np.log2(errors), np.log2(np.maximum(sizes, errors / 2**16))
    for width in 2.0 ** np.arange(-2, 12):
        cells = np.floor(logs[0] / width) * 2**14 + np.floor(logs[1] / width)
        _, members, counts = np.unique(cells, return_index=True, return_counts=True)
        if members.size <= MAX_GROUPS:
            break
    # Whatever the tolerance, the first element to break it has the largest error of all that
    # are as small as it is.
    order = np.argsort(sizes)
    front = order[errors[order] == np.maximum.accumulate(errors[order])]
    front = front[np.linspace(0, front.size - 1, MAX_FRONT).astype(int)]
    with np.errstate(divide="ignore", over="ignore"):
        extremes = {*front.tolist(), int((errors / sizes).argmax())}
    counted = dict.fromkeys(extremes, 0) | dict(zip(members.tolist(), counts.tolist(), strict=True))
    return [(float(errors[at]), float(sizes[at]), count) for at, count in counted.items()]


def _relative_size(found: dict[str, Any]) -> float:
    if not found.get("errors") or found["unbounded"]:
        return LARGEST
    return float(max(found["errors"])[0] / (found["scale"] or 1))


def _family(array: Any) -> str:
    if array.dtype.name.startswith(("float", "bfl", "comp")):
        return "real"
    return "text" if array.dtype.kind in "OSU" else "integer"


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
