"""Check and infer with our own ONNX, in a child process, since it may have the same bug."""

from bisect import bisect_left
from enum import IntEnum

import onnx

from onnx_bisect.repro import walking
from onnx_bisect.sandbox.forking import call_in_child

Types = dict[str, onnx.TypeProto]


class Validity(IntEnum):
    REJECTED = 0
    REJECTED_BY_FULL_CHECK = 1
    # The check crashes, which says nothing against the model.
    UNKNOWN = 2
    VALID = 3


def validity(model: onnx.ModelProto) -> Validity:
    def check() -> Validity:
        content = model.SerializeToString()
        try:
            onnx.checker.check_model(content, full_check=True)
        except Exception:
            onnx.checker.check_model(content)
            return Validity.REJECTED_BY_FULL_CHECK
        return Validity.VALID

    ended = call_in_child(check)
    return Validity.REJECTED if ended.error else ended.value or Validity.UNKNOWN


def inferred_types(model: onnx.ModelProto, nodes: int | None = None) -> Types | None:
    """The types of all values, or of those of the first `nodes`; None where inference fails."""

    def infer() -> dict[str, bytes]:
        if nodes is not None:
            del model.graph.node[nodes:]
        inferred = onnx.shape_inference.infer_shapes(model, data_prop=True)
        return {name: kind.SerializeToString() for name, kind in declared_types(inferred).items()}

    found = call_in_child(infer).value
    if found is None:
        return None
    return {name: onnx.TypeProto.FromString(kind) for name, kind in found.items()}


def known_types(model: onnx.ModelProto) -> Types:
    """As many types as can be had: where inference fails, those from before it does."""
    if (types := inferred_types(model)) is not None:
        return types
    counts = range(len(model.graph.node))
    failing = bisect_left(counts, True, key=lambda count: inferred_types(model, count) is None)
    return inferred_types(model, max(failing - 1, 0)) or declared_types(model)


def declared_types(model: onnx.ModelProto) -> Types:
    types: Types = {}
    # Outer graphs come last, so their names win.
    for graph in reversed(list(walking.nested(model.graph))):
        assert isinstance(graph, onnx.GraphProto)
        for tensor in graph.initializer:
            types[tensor.name] = onnx.helper.make_tensor_type_proto(tensor.data_type, tensor.dims)
        for value in (*graph.value_info, *graph.output, *graph.input):
            if value.type.WhichOneof("value"):
                types[value.name] = value.type
    return types
