"""An omitted input is not produced by a node that has an omitted output."""

import onnx.utils
from onnx import TensorProto, helper


def value(name, shape):
    return helper.make_tensor_value_info(name, TensorProto.FLOAT, shape)


graph = helper.make_graph(
    [
        helper.make_node("Dropout", ["other"], ["unrelated", ""]),
        helper.make_node("Clip", ["x", "", "top"], ["y"]),
    ],
    "g",
    [value("other", [3]), value("x", [3]), value("top", [])],
    [value("unrelated", [3]), value("y", [3])],
)
model = helper.make_model(graph, ir_version=8, opset_imports=[helper.make_opsetid("", 17)])
part = onnx.utils.Extractor(model).extract_model(["x", "top"], ["y"])
ops = [node.op_type for node in part.graph.node]
assert ops == ["Clip"], f"the part has {ops}"
