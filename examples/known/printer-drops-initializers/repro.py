"""A model that is printed and parsed again must keep its weights."""

import onnx.parser
import onnx.printer
from onnx import TensorProto, helper

graph = helper.make_graph(
    [helper.make_node("Mul", ["x", "gain"], ["y"])],
    "g",
    [helper.make_tensor_value_info("x", TensorProto.FLOAT, [2])],
    [helper.make_tensor_value_info("y", TensorProto.FLOAT, [2])],
    [helper.make_tensor("gain", TensorProto.FLOAT, [2], [1.5, 2.5])],
)
model = helper.make_model(graph, ir_version=8, opset_imports=[helper.make_opsetid("", 17)])
again = onnx.parser.parse_model(onnx.printer.to_text(model))
kept = {t.name: list(t.float_data) for t in again.graph.initializer}
assert kept == {"gain": [1.5, 2.5]}, f"initializers after the round trip: {kept}"
