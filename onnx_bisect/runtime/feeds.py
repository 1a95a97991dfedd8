"""Runs in the sandbox: writes what a model is fed, and what it should give back."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import onnx
from onnx import helper, numpy_helper
from onnx.reference import ReferenceEvaluator

from build_scripts.runtime import values
from onnx_bisect.core.errors import BadInput
from onnx_bisect.sandbox.helper_side import serve

# The size of a dimension with no number, and the value of every integer. Integers are often
# indexes, sizes or divisors, so the first pair that the reference evaluator takes is used.
GUESSES = ((2, 1), (1, 1), (1, 0))
MAX_GENERATED_ELEMENTS = 1 << 27
READERS: dict[str | None, tuple[Any, Any]] = {
    "sequence_type": (onnx.SequenceProto, numpy_helper.to_list),
    "optional_type": (onnx.OptionalProto, numpy_helper.to_optional),
    "map_type": (onnx.MapProto, numpy_helper.to_dict),
}


class DataSet(NamedTuple):
    # Whole sets of inputs, the likeliest to be valid first.
    choices: list[dict[str, Any]]
    generated: list[str]
    expected: dict[str, Any]


def handle(request: dict[str, Any]) -> dict[str, Any]:
    """Writes inputs_N and expected_N. Answers where they came from."""
    path = Path(request["model"])
    answer: dict[str, Any] = {"generated": [], "sources": []}
    for number, data in enumerate(_data_sets(path, request["seed"])):
        feeds, expected = data.choices[0], data.expected
        source = "given" if expected else "none"
        if not expected and request["reference"]:
            try:
                feeds, expected = _evaluate(path, data.choices)
                source = "reference"
            except MemoryError:
                raise
            except Exception as error:
                answer["why_none"] = f"the reference evaluator failed ({str(error)[:200]})"
        values.save(Path(f"inputs_{number}"), _portable(feeds))
        values.save(Path(f"expected_{number}"), _portable(expected))
        answer["sources"].append(source)
        answer["generated"] = sorted({*answer["generated"], *data.generated})
    return answer


def reference_outputs(path: Path, seed: int) -> list[Any]:
    """What ONNX's reference evaluator makes of each data set."""
    return [
        _portable(list(_evaluate(path, data.choices)[1].values()))
        for data in _data_sets(path, seed)
    ]


def _data_sets(path: Path, seed: int) -> Iterator[DataSet]:
    graph = onnx.load(path, load_external_data=False).graph
    weights = {tensor.name for tensor in graph.initializer}
    inputs = sorted(graph.input, key=lambda value: value.name in weights)
    sets = sorted(path.parent.glob("test_data_set_*"), key=lambda set: (len(set.name), set.name))
    for folder in sets or [path.parent]:
        given = _read(folder, "input", inputs)
        missing = [each for each in inputs if each.name not in given.keys() | weights]
        guesses = GUESSES if missing else GUESSES[:1]
        yield DataSet(
            [given | dict(_generate(missing, seed, *guess)) for guess in guesses],
            [each.name for each in missing],
            # Outputs that came with other inputs than these say nothing.
            {} if missing else _read(folder, "output", graph.output),
        )


def _read(folder: Path, side: str, declared: Sequence[onnx.ValueInfoProto]) -> dict[str, Any]:
    found = {}
    for position, value in enumerate(declared):
        if (file := folder / f"{side}_{position}.pb").is_file():
            tensor = (onnx.TensorProto, numpy_helper.to_array)
            proto, convert = READERS.get(value.type.WhichOneof("value"), tensor)
            try:
                found[value.name] = convert(proto.FromString(file.read_bytes()))
            except (ValueError, TypeError) as error:
                raise BadInput(f"The value given for {value.name!r} is damaged: {error}") from error
    return found


def _generate(
    inputs: Sequence[onnx.ValueInfoProto], seed: int, size: int, integer: int
) -> Iterator[tuple[str, Any]]:
    random = np.random.default_rng(seed)

    def make(name: str, kind: onnx.TypeProto) -> Any:
        if kind.HasField("optional_type"):
            return make(name, kind.optional_type.elem_type)
        if kind.HasField("sequence_type"):
            return [make(name, kind.sequence_type.elem_type) for _ in range(size)]
        tensor = kind.tensor_type
        shape = [
            each.dim_value if each.HasField("dim_value") and each.dim_value >= 0 else size
            for each in tensor.shape.dim
        ]
        is_known = tensor.elem_type in helper.get_all_tensor_dtypes()
        if not is_known or np.prod(shape, dtype=float) > MAX_GENERATED_ELEMENTS:
            raise BadInput(f"No value can be generated for the input {name!r}. Give --inputs.")
        dtype = helper.tensor_dtype_to_np_dtype(tensor.elem_type)
        if dtype.kind == "O":
            return np.full(shape, "a", dtype)
        if re.match("u?int|bool", dtype.name):
            return np.full(shape, integer).astype(dtype)
        # Positive and below 1, where logarithms, roots and inverse sines are all defined.
        return np.asarray(random.uniform(0.1, 0.9, shape)).astype(dtype)

    return ((value.name, make(value.name, value.type)) for value in inputs)


def _evaluate(path: Path, choices: list[dict[str, Any]]) -> tuple[dict[str, Any], dict[str, Any]]:
    evaluator = ReferenceEvaluator(onnx.load(path))
    errors = []
    for feeds in choices:
        try:
            return feeds, dict(zip(evaluator.output_names, evaluator.run(None, feeds), strict=True))
        except Exception as error:
            errors.append(error)
    raise errors[0]


def _portable(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _portable(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [_portable(item) for item in value]
    if value is None:
        return None
    array = np.asarray(value)
    if array.dtype.name in values.DTYPES.values() or array.dtype.type in (
        np.object_,
        np.str_,
        np.bytes_,
    ):
        return array
    tensor = numpy_helper.from_array(array)
    return values.Packed(tensor.data_type, array.shape, tensor.raw_data)


if __name__ == "__main__":
    serve(handle)
