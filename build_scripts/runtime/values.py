"""Named values as they travel to and from a probe. probe.cc reads and writes the same bytes.

Neither probe has an ONNX to parse protobuf with, so the format is this small one. A number is a
little-endian int64, and a text is its length and its bytes.

    file   = count, count * (text, value)
    value  = TENSOR, element type, rank, dimensions, then one text, or one for each string
           | SEQUENCE, count, values | MAP, 2, keys, values | NOTHING, 0
"""

from __future__ import annotations

import math
import struct
from pathlib import Path
from typing import Any, BinaryIO, NamedTuple

import numpy as np

TENSOR, SEQUENCE, MAP, NOTHING = range(4)
STRING = 8
# The element types that NumPy has, by ONNX's number.
DTYPES = {
    **{1: "float32", 2: "uint8", 3: "int8", 4: "uint16", 5: "int16", 6: "int32", 7: "int64"},
    **{9: "bool", 10: "float16", 11: "float64", 12: "uint32", 13: "uint64"},
    **{14: "complex64", 15: "complex128"},
}


class Packed(NamedTuple):
    """A tensor of a type that NumPy lacks, such as bfloat16, as ONNX lays it out."""

    element: int
    shape: tuple[int, ...]
    data: bytes


def load(path: Path) -> dict[str, Any]:
    with path.open("rb") as file:
        return {_text(file).decode(): _value(file) for _ in range(_number(file))}


def save(path: Path, values: dict[str, Any]) -> None:
    entries = (_sized(name.encode()) + encode(value) for name, value in values.items())
    path.write_bytes(_numbers(len(values)) + b"".join(entries))


def _value(file: BinaryIO) -> Any:
    kind = _number(file)
    if kind != TENSOR:
        items = [_value(file) for _ in range(_number(file))]
        if kind == MAP:
            return dict(zip(items[0].tolist(), items[1]))
        return items if kind == SEQUENCE else None
    element = _number(file)
    shape = tuple(_number(file) for _ in range(_number(file)))
    if element == STRING:
        strings = [_text(file).decode(errors="replace") for _ in range(math.prod(shape))]
        return np.array(strings, dtype=object).reshape(shape)
    if element not in DTYPES:
        return Packed(element, shape, _text(file))
    return np.frombuffer(_text(file), DTYPES[element]).reshape(shape).copy()


def encode(value: Any) -> bytes:
    if value is None:
        return _numbers(NOTHING, 0)
    if isinstance(value, list):
        return _numbers(SEQUENCE, len(value)) + b"".join(map(encode, value))
    if isinstance(value, dict):
        sides = (np.array(list(side)) for side in (value, value.values()))
        return _numbers(MAP, 2) + b"".join(map(encode, sides))
    if isinstance(value, Packed):
        return _numbers(TENSOR, value.element, len(value.shape), *value.shape) + _sized(value.data)
    array = np.asarray(value)
    if array.dtype.kind in "OSU":
        element = STRING
        texts = [item if isinstance(item, bytes) else item.encode() for item in array.flat]
    else:
        element = next(number for number, name in DTYPES.items() if name == array.dtype.name)
        texts = [array.tobytes()]
    return _numbers(TENSOR, element, array.ndim, *array.shape) + b"".join(map(_sized, texts))


def _number(file: BinaryIO) -> int:
    return int(struct.unpack("<q", file.read(8))[0])


def _text(file: BinaryIO) -> bytes:
    return file.read(_number(file))


def _numbers(*numbers: int) -> bytes:
    return struct.pack(f"<{len(numbers)}q", *numbers)


def _sized(data: bytes) -> bytes:
    return _numbers(len(data)) + data
