"""Values of a running model, for the inputs that a cut makes."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np
import onnx
from onnx import helper, numpy_helper

from onnx_bisect.repro.reduce.candidate import keep, reads
from onnx_bisect.repro.reduce.checks import Types
from onnx_bisect.sandbox.forking import call_in_child


def compute(
    model: onnx.ModelProto, feeds: Mapping[str, Any], names: Sequence[str]
) -> dict[str, Any]:
    """The named values, from the reference evaluator. Empty where it fails on the model."""
    from onnx.reference import ReferenceEvaluator

    made = {name for node in model.graph.node for name in node.output}
    wanted = [name for name in names if name in made]

    def run() -> dict[str, Any]:
        # This is a child process, so its model can be cut down in place.
        needed = set(wanted)
        for node in reversed(model.graph.node):
            if needed.intersection(node.output):
                needed.update(reads(node))
        keep(model.graph.node, lambda node: needed.intersection(node.output))
        results = ReferenceEvaluator(model).run(wanted, dict(feeds))
        arrays = (each if isinstance(each, list) else np.asarray(each) for each in results)
        return dict(zip(wanted, arrays, strict=True))

    return (wanted and call_in_child(run).value) or {}


def types_of(values: Mapping[str, Any]) -> Types:
    return {
        name: helper.make_tensor_type_proto(helper.np_dtype_to_tensor_dtype(each.dtype), each.shape)
        for name, each in values.items()
        if isinstance(each, np.ndarray)
    }


def fed(graph: onnx.GraphProto, feeds: Mapping[str, Any]) -> dict[str, Any]:
    return {value.name: feeds[value.name] for value in graph.input if value.name in feeds}


def write_data_set(graph: onnx.GraphProto, feeds: Mapping[str, Any], folder: Path) -> None:
    weights = {tensor.name for tensor in graph.initializer}
    # The order in which a repro numbers its inputs.
    for position, value in enumerate(sorted(graph.input, key=lambda each: each.name in weights)):
        if value.name in feeds:
            folder.mkdir(exist_ok=True)
            content = _proto(feeds[value.name], value).SerializeToString()
            (folder / f"input_{position}.pb").write_bytes(content)


def _proto(data: Any, value: onnx.ValueInfoProto) -> Any:
    match value.type.WhichOneof("value"):
        case "sequence_type":
            return numpy_helper.from_list(data, value.name)
        case "optional_type":
            return numpy_helper.from_optional(data, value.name)
        case "map_type":
            return numpy_helper.from_dict(data, value.name)
    return numpy_helper.from_array(np.asarray(data), value.name)
