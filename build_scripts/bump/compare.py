"""Hold a runtime's outputs against the expected ones, by the rules of ONNX's test runner."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from build_scripts.bump.cases import Datum, Sequence, Tensor

Array = np.ndarray[Any, Any]
# Two units in the last place, as ONNX's runner allows.
BFLOAT16_RTOL = 2**-6


@dataclass
class Difference:
    # Empty where the values agree within the test's own tolerance.
    message: str = ""
    # The least atol at which ORT's runner would pass it. Infinite where none would do.
    atol_needed: float = 0


def array_of(tensor: Tensor) -> Array:
    if tensor.dtype == "O":
        texts = [each.decode(errors="replace") for each in tensor.strings]
        return np.array(texts, dtype=object).reshape(tensor.shape)
    return np.frombuffer(tensor.data, tensor.dtype).reshape(tensor.shape)


def byte_count(shape: list[int], bits: int) -> int:
    return (int(np.prod(shape)) * bits + 7) // 8


def widen(raw: bytes, shape: list[int], like: Tensor) -> Array:
    """The float32 values of a packed tensor whose type numpy lacks."""
    if like.bits == 16:
        return np.asarray(np.frombuffer(raw, "<u2").astype("<u4") << 16).view("<f4").reshape(shape)
    stream = np.unpackbits(np.frombuffer(raw, "u1"), bitorder="little")
    patterns = stream[: int(np.prod(shape)) * like.bits].reshape(-1, like.bits)
    codes = patterns @ (1 << np.arange(like.bits))
    return np.asarray(np.frombuffer(like.table, "<f4")[codes]).reshape(shape)


def compare(actual: Any, expected: Datum, rtol: float, atol: float, ort_rtol: float) -> Difference:
    """`actual` is an array, a list of arrays or None."""
    wanted = "nothing" if expected is None else f"a {type(expected).__name__.lower()}"
    got = "nothing" if actual is None else "a sequence" if isinstance(actual, list) else "a tensor"
    if got != wanted:
        return _unlike(f"holds {got}, not {wanted}")
    if expected is None:
        return Difference()
    if isinstance(expected, Sequence):
        if len(actual) != len(expected.items):
            return _unlike(f"has {len(actual)} tensors, not {len(expected.items)}")
        return worst([compare(*pair, rtol, atol, ort_rtol) for pair in zip(actual, expected.items)])
    if expected.bits == 16:
        rtol, ort_rtol = max(rtol, BFLOAT16_RTOL), max(ort_rtol, BFLOAT16_RTOL)
    return _compare_arrays(actual, array_of(expected), rtol, atol, ort_rtol)


def worst(differences: list[Difference]) -> Difference:
    return Difference(
        next((each.message for each in differences if each.message), ""),
        max((each.atol_needed for each in differences), default=0),
    )


def _unlike(message: str) -> Difference:
    return Difference(message, float("inf"))


def _compare_arrays(
    actual: Array, expected: Array, rtol: float, atol: float, ort_rtol: float
) -> Difference:
    if actual.shape != expected.shape:
        return _unlike(f"has shape {list(actual.shape)}, not {list(expected.shape)}")
    if actual.dtype != expected.dtype:
        return _unlike(f"has type {actual.dtype}, not {expected.dtype}")
    if expected.dtype.kind in "fc":
        ours, theirs = (each.astype(np.result_type(each, "f8")) for each in (actual, expected))
        with np.errstate(all="ignore"):
            wrong = ~np.isclose(ours, theirs, rtol, atol, equal_nan=True)
            same = (ours == theirs) | (np.isnan(ours) & np.isnan(theirs))
            # ORT's runner swaps the two, so its rtol scales with the runtime's value.
            excess = np.where(same, 0, np.abs(ours - theirs) - ort_rtol * np.abs(ours))
        needed = float(np.where(np.isnan(excess), np.inf, excess).max(initial=0))
    else:
        wrong = np.asarray(actual != expected)
        needed = float("inf") if wrong.any() else 0
    if not wrong.any():
        return Difference("", needed)
    first = int(np.flatnonzero(wrong)[0])
    got, wanted = (_shown(each.reshape(-1)[first]) for each in (actual, expected))
    return Difference(
        f"differs in {int(wrong.sum())} of {wrong.size} elements: "
        f"element {first} is {got}, not {wanted}",
        needed,
    )


def _shown(element: Any) -> str:
    return repr(element) if isinstance(element, str) else str(element)
