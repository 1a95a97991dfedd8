"""A node test in a form that any runtime can be fed from, with numpy alone.

These are pickled by one sandboxed program and read by another, on another numpy, so every field
is a built-in type.
"""

from dataclasses import dataclass, field
from typing import Union


@dataclass
class Tensor:
    # ONNX's TensorProto.DataType.
    element: int
    shape: tuple[int, ...]
    # The elements as numpy's `dtype`. A type that numpy lacks is widened to float32.
    dtype: str
    data: bytes = b""
    strings: list[bytes] = field(default_factory=list)
    # For a type that numpy lacks: its width, and the float32 that each bit pattern stands for.
    # bfloat16 needs no table.
    bits: int = 0
    table: bytes = b""
    # A model whose one output is this value. The runtimes' APIs cannot take every type, but
    # every runtime can produce the types that it knows.
    maker: bytes = b""


@dataclass
class Sequence:
    items: list[Tensor]
    maker: bytes = b""


# None is an optional that holds nothing.
Datum = Union[Tensor, Sequence, None]


@dataclass
class Case:
    model: bytes
    # Inputs and expected outputs, by name. With none, the model is only loaded.
    data_sets: list[tuple[dict[str, Datum], dict[str, Datum]]] = field(default_factory=list)
    rtol: float = 1e-3
    atol: float = 1e-7
    # Why its data cannot be read.
    unreadable: str = ""


class NotFed(Exception):
    """We cannot pass this value to the runtime, or read it back. The runtime is not to blame."""
