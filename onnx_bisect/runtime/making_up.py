"""For sandboxed helpers: values for the inputs that a repro does not give."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

import numpy as np
import onnx
from onnx import helper

from onnx_bisect.core.errors import BadInput
from onnx_bisect.repro import walking
from onnx_bisect.repro.reduce.candidate import in_order
from onnx_bisect.runtime.data_sets import Wishes
from onnx_bisect.runtime.precision import MOVING

SEED = 0
MAX_ELEMENTS = 1 << 27
Style = Literal["positive", "mixed", "negative"]
STYLES: tuple[Style, ...] = ("positive", "mixed", "negative")
# The operands that are defined for some signs only. 0.1 to 0.9 suits them all but Acosh's.
RESTRICTED = {
    **dict.fromkeys(("Log", "Sqrt", "Reciprocal", "Pow", "Asin", "Acos", "Atanh"), (0,)),
    **dict.fromkeys(("ReduceLogSum", "Bernoulli", "Multinomial"), (0,)),
    **dict.fromkeys(("Div", "Mod", "QuantizeLinear", "DequantizeLinear", "Dropout"), (1,)),
    "BatchNormalization": (4,),
    "Resize": (2,),
}
# A restriction on the result of these holds for their operands too.
KEEPING_SIGNS = {*MOVING, "Cast", "Add", "Sum", "Mul", "Relu", "Abs", "ReduceSum", "ReduceMean"}


class Guess(NamedTuple):
    """Sizes for dimensions that have no number, by their place, and a value for integers."""

    first: int
    middle: int
    last: int
    integer: int


# Integers are often indexes, sizes or divisors. The last guesses suit images and sound.
GUESSES = (
    Guess(2, 8, 8, 1),
    Guess(2, 2, 2, 1),
    Guess(1, 1, 1, 1),
    Guess(1, 1, 1, 0),
    Guess(1, 64, 64, 1),
    Guess(1, 1, 256, 1),
)


@dataclass(frozen=True)
class Maker:
    graph: onnx.GraphProto
    missing: Sequence[onnx.ValueInfoProto]
    given: Mapping[str, Any]
    wishes: Wishes

    def check_wishes(self) -> None:
        names = [each.name for each in self.missing]
        for flag, wished in (("--shape", self.wishes.shape), ("--value", self.wishes.value)):
            for name in wished.keys() - names:
                why = "has a given value" if name in self.given else "is no input of the model"
                choice = f"Choose from {', '.join(map(repr, names))}." if names else ""
                raise BadInput(f"{flag} names {name!r}, which {why}. {choice}".strip())
        symbols = {d.dim_param for each in self.missing for d in _tensor(each.type).shape.dim}
        for name in self.wishes.dim.keys() - symbols:
            known = ", ".join(map(repr, sorted(symbols - {""}))) or "none"
            raise BadInput(
                f"--dim names {name!r}, which is no dimension of an input that is made up. "
                f"Those have: {known}."
            )

    def is_guessing(self) -> bool:
        """Whether a size or an integer is ours, and so may be one that the model cannot take."""
        sizes = [[self._shape(each, guess) for each in self.missing] for guess in GUESSES]
        free = (each for each in self.missing if each.name not in self.wishes.value)
        return sizes[0] != sizes[2] or any(not _is_real(_dtype(each)) for each in free)

    def make(self, guess: Guess, style: Style) -> dict[str, Any]:
        random = np.random.default_rng([SEED, STYLES.index(style)])
        restricted = _restricted(self.graph)
        feeds = dict(self.given)
        for value in self.missing:
            shape, dtype = self._shape(value, guess), _dtype(value)
            if np.prod(shape, dtype=float) > MAX_ELEMENTS:
                raise BadInput(f"The input {value.name!r} is too large to make up. Give --inputs.")
            own = "positive" if value.name in restricted else style
            count = guess.first if _is_sequence(value.type) else 1
            tensors = [
                _wished(value.name, self.wishes.value[value.name], shape, dtype)
                if value.name in self.wishes.value
                else self._values(random, shape, dtype, guess, own).astype(dtype)
                for _ in range(count)
            ]
            feeds[value.name] = tensors if _is_sequence(value.type) else tensors[0]
        return feeds

    def _values(
        self, random: np.random.Generator, shape: list[int], dtype: Any, guess: Guess, style: Style
    ) -> Any:
        if dtype.kind == "O":
            return np.full(shape, "a" if style == "positive" else "Ab c", dtype)
        if _is_real(dtype):
            if style == "mixed":
                return np.where(random.random(shape) < 0.125, 0, random.normal(size=shape))
            sign = 1 if style == "positive" else -2
            return np.asarray(sign * random.uniform(0.1, 0.9, shape))
        if style == "positive" or np.prod(shape) <= 1:
            return np.full(shape, guess.integer)
        if dtype.name in ("int8", "uint8"):
            return random.integers(np.iinfo(dtype).min, np.iinfo(dtype).max, shape, endpoint=True)
        if dtype.kind in "iu" and _is_integral(self.graph):
            return random.integers(-8 * (dtype.kind == "i"), 9, shape)
        # Valid as indexes, and as a mask over a padded batch.
        return np.broadcast_to(np.arange(shape[-1]) < (shape[-1] + 1) // 2, shape) * guess.integer

    def _shape(self, value: onnx.ValueInfoProto, guess: Guess) -> list[int]:
        declared = _tensor(value.type).shape.dim
        if (wished := self.wishes.shape.get(value.name)) is not None:
            fixed = [each.dim_value if _is_fixed(each) else None for each in declared]
            fits = len(fixed) == len(wished) and all(
                size in (None, wish) for size, wish in zip(fixed, wished, strict=True)
            )
            if not fits and _tensor(value.type).HasField("shape"):
                shown = ", ".join("?" if size is None else str(size) for size in fixed)
                raise BadInput(f"--shape does not fit {value.name!r}, which is declared [{shown}].")
            return list(wished)
        named = self._named_sizes(guess)
        return [
            each.dim_value
            if _is_fixed(each)
            else named.get(each.dim_param, _by_place(guess, place, len(declared)))
            for place, each in enumerate(declared)
        ]

    def _named_sizes(self, guess: Guess) -> dict[str, int]:
        """One size for each name, taken from a value that we have where there is one."""
        guessed: dict[str, int] = {}
        known: dict[str, int] = {}
        for value in self.graph.input:
            declared = _tensor(value.type).shape.dim
            given = getattr(self.given.get(value.name), "shape", ())
            sizes = self.wishes.shape.get(value.name, given)
            known |= {each.dim_param: size for each, size in zip(declared, sizes, strict=False)}
            for place, each in enumerate(declared):
                guessed.setdefault(each.dim_param, _by_place(guess, place, len(declared)))
        return {name: size for name, size in (guessed | known | self.wishes.dim).items() if name}


def _by_place(guess: Guess, place: int, rank: int) -> int:
    return guess.first if place == 0 else guess.last if place == rank - 1 else guess.middle


def _wished(name: str, text: str, shape: list[int], dtype: Any) -> Any:
    try:
        if dtype.kind == "b":
            return np.full(shape, ("false", "true", "0", "1").index(text.lower()) % 2, dtype)
        read = str if dtype.kind == "O" else float if _is_real(dtype) else int
        return np.full(shape, np.array(read(text), dtype))
    except (ValueError, OverflowError) as error:
        raise BadInput(f"--value {text!r} does not fit {name!r}, which is {dtype}.") from error


def _restricted(graph: onnx.GraphProto) -> set[str]:
    """The values that must stay positive for an operator to be defined."""
    found: set[str] = set()
    for node in reversed(in_order(graph)):
        inner = (each for sub in walking.subgraphs(node) for each in _restricted(sub))
        found.update(inner)
        if node.op_type in KEEPING_SIGNS and found.intersection(node.output):
            found.update(node.input)
        found.update(node.input[at] for at in RESTRICTED.get(node.op_type, ()) if node.input[at:])
    return found


def _is_integral(graph: onnx.GraphProto) -> bool:
    """Whether the model does arithmetic on integers, so that they are data and not indexes."""
    elements = {_tensor(each.type).elem_type for each in (*graph.input, *graph.output)}
    elements |= {each.data_type for each in graph.initializer}
    known = elements.intersection(helper.get_all_tensor_dtypes())
    return not any(_is_real(helper.tensor_dtype_to_np_dtype(each)) for each in known)


def _tensor(kind: onnx.TypeProto) -> onnx.TypeProto.Tensor:
    if kind.HasField("optional_type"):
        return _tensor(kind.optional_type.elem_type)
    return (kind.sequence_type.elem_type if kind.HasField("sequence_type") else kind).tensor_type


def _is_sequence(kind: onnx.TypeProto) -> bool:
    inner = kind.optional_type.elem_type if kind.HasField("optional_type") else kind
    return inner.HasField("sequence_type")


def _dtype(value: onnx.ValueInfoProto) -> Any:
    if (element := _tensor(value.type).elem_type) not in helper.get_all_tensor_dtypes():
        raise BadInput(f"No value can be made up for the input {value.name!r}. Give --inputs.")
    return helper.tensor_dtype_to_np_dtype(element)


def _is_real(dtype: Any) -> bool:
    return dtype.kind != "O" and not re.match("u?int|bool", dtype.name)


def _is_fixed(dimension: onnx.TensorShapeProto.Dimension) -> bool:
    return dimension.HasField("dim_value") and dimension.dim_value >= 0
