"""A model as calls of onnx.helper, which every release has. Old text parsers read too little."""

from collections.abc import Iterable, Sequence
from typing import Any

import numpy as np
import onnx
from google.protobuf import text_format
from onnx import helper, numpy_helper

WIDTH = 88
# Exact for any model, where onnx.helper is not: it always writes an attribute's zero, for one.
TEXTPROTO = "text_format.Parse"


def with_helper(model: onnx.ModelProto) -> str:
    """Python source that makes the model. It may drop a detail or raise, so `evaluate` it."""
    functions = {"functions": _list(map(_function, model.functions))} if model.functions else {}
    imports = _opsets(model.opset_import)
    return call(
        "helper.make_model",
        _graph(model.graph),
        ir_version=str(model.ir_version),
        opset_imports=imports,
        **functions,
    )


def with_textproto(model: onnx.ModelProto) -> str:
    lines = [repr(line + "\n") for line in text_format.MessageToString(model).splitlines()]
    return call(TEXTPROTO, "\n".join(lines), "onnx.ModelProto()")


def evaluate(source: str) -> onnx.ModelProto:
    """Run what `with_helper` wrote, in which the model's own text stands only as literals."""
    names = {"onnx": onnx, "helper": helper, "text_format": text_format}
    model: onnx.ModelProto = eval(source, {**names, "TensorProto": onnx.TensorProto})
    return model


def call(function: str, *arguments: str, **keywords: str) -> str:
    named = (f"{name}={value}" for name, value in keywords.items())
    return _bracketed(f"{function}(", [*arguments, *named], ")")


def array(value: Any) -> str:
    if isinstance(value, list):
        return _list(map(array, value))
    if isinstance(value, dict):
        return repr({key: np.asarray(item).item() for key, item in value.items()})
    if value is None:
        return "None"
    return call("numpy_helper.to_array", _tensor(numpy_helper.from_array(np.asarray(value))))


def mapping(arrays: dict[str, Any]) -> str:
    return _bracketed("{", [f"{name!r}: {array(value)}" for name, value in arrays.items()], "}")


def indented(source: str) -> str:
    return "    " + source.replace("\n", "\n    ")


def _bracketed(opening: str, parts: Sequence[str], closing: str) -> str:
    line = opening + ", ".join(parts) + closing
    if len(line) <= WIDTH - 12 and "\n" not in line:
        return line
    return "\n".join([opening, *(indented(part) + "," for part in parts), closing])


def _list(parts: Iterable[str]) -> str:
    return _bracketed("[", list(parts), "]")


def _literal(value: Any) -> str:
    if isinstance(value, list):
        return "[" + ", ".join(map(_literal, value)) + "]"
    if isinstance(value, float) and not np.isfinite(value):
        return f"float('{value}')"
    return repr(value)


def _opsets(imports: Iterable[onnx.OperatorSetIdProto]) -> str:
    return _list(f"helper.make_opsetid({each.domain!r}, {each.version})" for each in imports)


def _element(number: int) -> str:
    return f"TensorProto.{onnx.TensorProto.DataType.Name(number)}"


def _exactly(message: Any) -> str:
    text = text_format.MessageToString(message, as_one_line=True)
    return call(TEXTPROTO, repr(text), f"onnx.{message.DESCRIPTOR.name}()")


def _value(value: onnx.ValueInfoProto) -> str:
    if not value.type.HasField("tensor_type"):
        return _exactly(value)
    kind = value.type.tensor_type
    sizes = [(at := d.WhichOneof("value")) and getattr(d, at) for d in kind.shape.dim]
    shape = repr(sizes if kind.HasField("shape") else None)
    return call("helper.make_tensor_value_info", repr(value.name), _element(kind.elem_type), shape)


def _tensor(tensor: onnx.TensorProto) -> str:
    values = numpy_helper.to_array(tensor)
    if values.dtype.kind not in "iub" and values.dtype not in (np.float32, np.float64):
        return _exactly(tensor)
    parts = repr(tensor.name), _element(tensor.data_type), repr(list(tensor.dims))
    return call("helper.make_tensor", *parts, _literal(values.ravel().tolist()))


def _node(node: onnx.NodeProto) -> str:
    keywords = {key: repr(value) for key in ("name", "domain") if (value := getattr(node, key))}
    for attribute in node.attribute:
        if attribute.ref_attr_name or not attribute.name.isidentifier():
            return _exactly(node)
        value = helper.get_attribute_value(attribute)
        if isinstance(value, onnx.GraphProto):
            keywords[attribute.name] = _graph(value)
        elif isinstance(value, onnx.TensorProto):
            keywords[attribute.name] = _tensor(value)
        elif isinstance(value, onnx.TypeProto | onnx.SparseTensorProto) or value == []:
            return _exactly(node)
        else:
            keywords[attribute.name] = _literal(value)
    names = repr(node.op_type), repr(list(node.input)), repr(list(node.output))
    return call("helper.make_node", *names, **keywords)


def _graph(graph: onnx.GraphProto) -> str:
    keywords = {}
    if graph.initializer:
        keywords["initializer"] = _list(map(_tensor, graph.initializer))
    if graph.value_info:
        keywords["value_info"] = _list(map(_value, graph.value_info))
    sides = _list(map(_value, graph.input)), _list(map(_value, graph.output))
    nodes = _list(map(_node, graph.node))
    return call("helper.make_graph", nodes, repr(graph.name), *sides, **keywords)


def _function(function: onnx.FunctionProto) -> str:
    if function.attribute_proto or function.overload or function.value_info:
        return _exactly(function)
    names = function.domain, function.name, list(function.input), list(function.output)
    keywords = {"attributes": repr(list(function.attribute))} if function.attribute else {}
    parts = *map(repr, names), _list(map(_node, function.node)), _opsets(function.opset_import)
    return call("helper.make_function", *parts, **keywords)
