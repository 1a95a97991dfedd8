"""What ONNX's specification asks in words, and its checker and inference do not enforce."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

import numpy as np
import onnx
from onnx import helper, numpy_helper

from onnx_bisect.repro import walking
from onnx_bisect.runners.examination.findings import Fault, Node

# Attributes that take one of the words that their schema's text lists.
CHOICES = {
    *("approximate", "auto_pad", "coordinate_transformation_mode", "direction", "mode"),
    *("keep_aspect_ratio_policy", "nearest_mode", "padding_mode", "reduction"),
    *("case_change_action", "post_transform", "aggregate_function", "norm"),
}
# Attributes that the specification defines for 0 and 1 alone.
FLAGS = {
    *("keepdims", "select_last_index", "noop_with_empty_axes", "ceil_mode", "count_include_pad"),
    *("exclusive", "reverse", "fmod", "allowzero", "align_corners", "exclude_outside"),
}


def described(node: onnx.NodeProto) -> Node:
    output = next(filter(None, node.output), "")
    operator, name, output = map(walking.text, (node.op_type, node.name, output))
    return Node(operator=operator, name=name, output=output)


def broken_rules(model: onnx.ModelProto) -> Iterator[Fault]:
    opsets = {each.domain.removesuffix("ai.onnx"): each.version for each in model.opset_import}
    for body in walking.bodies(model):
        constants = _constants(body)
        for node in body.node:
            domain = node.domain.removesuffix("ai.onnx")
            try:
                schema = onnx.defs.get_schema(node.op_type, opsets[domain], domain)
            except (KeyError, onnx.defs.SchemaError):
                continue
            for reason in (*_attribute_faults(node, schema), *_repeated_indices(node, constants)):
                yield Fault(reason=reason, shown_by="ONNX's specification", node=described(node))


def _attribute_faults(node: onnx.NodeProto, schema: onnx.defs.OpSchema) -> Iterator[str]:
    for attribute in node.attribute:
        name = attribute.name
        if attribute.ref_attr_name or name not in schema.attributes:
            continue
        if name in FLAGS and attribute.i not in (0, 1):
            yield f"Its attribute {name} is {attribute.i}, and is defined for 0 and 1 only."
        if name in CHOICES and (word := walking.text(attribute.s)):
            text = f"{schema.attributes[name].description} {schema.doc}"
            if not re.search(rf"(?<!\w){re.escape(word)}(?!\w)", text):
                yield f"Its attribute {name} is {word!r}, which is not one of its choices."


def _constants(body: walking.Body) -> dict[str, onnx.TensorProto]:
    found = {}
    if isinstance(body, onnx.GraphProto):
        fed = {value.name for value in body.input}
        found = {tensor.name: tensor for tensor in body.initializer if tensor.name not in fed}
    for node in body.node:
        if node.op_type == "Constant" and len(node.output) == 1:
            found.update((node.output[0], each.t) for each in node.attribute if each.HasField("t"))
    return found


def _repeated_indices(
    node: onnx.NodeProto, constants: Mapping[str, onnx.TensorProto]
) -> Iterator[str]:
    if node.op_type not in ("ScatterND", "ScatterElements") or len(node.input) < 2:
        return
    tensor = constants.get(node.input[1])
    given = {each.name: each for each in node.attribute}
    if tensor is None or not tensor.dims or tensor.data_location == tensor.EXTERNAL:
        return
    if "reduction" in given and given["reduction"].s != b"none":
        return
    indices = numpy_helper.to_array(tensor)
    if not indices.size:
        return
    if node.op_type == "ScatterND":
        rows = indices.reshape(-1, indices.shape[-1])
        repeats = len(np.unique(rows, axis=0)) < len(rows)
    else:
        axis = given["axis"].i if "axis" in given else 0
        repeats = not np.diff(np.sort(indices, axis), axis=axis).all()
    if repeats:
        yield "Its indices name one element twice, with no reduction, so its result is undefined."


def misfits(graph: onnx.GraphProto, feeds: Mapping[str, Any]) -> Iterator[Fault]:
    """Inputs that are not what the graph declares."""
    for value in graph.input:
        if value.name in feeds and (how := contradiction(value, feeds[value.name])):
            yield Fault(reason=f"The input {value.name!r} {how}.")


def contradiction(value: onnx.ValueInfoProto, actual: Any, *, shape_only: bool = False) -> str:
    """How a tensor differs from its declaration; empty if it does not."""
    declared = value.type.tensor_type
    if not isinstance(actual, np.ndarray) or not value.type.HasField("tensor_type"):
        return ""
    if not shape_only and declared.elem_type in helper.get_all_tensor_dtypes():
        wanted = helper.tensor_dtype_to_np_dtype(declared.elem_type)
        if actual.dtype != wanted:
            return f"is {actual.dtype}, where the model declares {wanted}"
    sizes = [
        each.dim_value if each.HasField("dim_value") and each.dim_value >= 0 else None
        for each in declared.shape.dim
    ]
    fits = len(sizes) == actual.ndim and all(
        size in (None, found) for size, found in zip(sizes, actual.shape, strict=True)
    )
    if fits or not declared.HasField("shape"):
        return ""
    shown = ", ".join("?" if size is None else str(size) for size in sizes)
    return f"has the shape {list(actual.shape)}, where the model declares [{shown}]"
