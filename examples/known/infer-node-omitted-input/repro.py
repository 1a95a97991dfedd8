"""Node-level inference must accept an optional input that is left out."""

import onnx.defs
import onnx.shape_inference
from onnx import TensorProto, helper

node = helper.make_node("Clip", ["x", "", "top"], ["y"])
types = {
    "x": helper.make_tensor_type_proto(TensorProto.FLOAT, [6, 2]),
    "top": helper.make_tensor_type_proto(TensorProto.FLOAT, []),
}
out = onnx.shape_inference.infer_node_outputs(onnx.defs.get_schema("Clip", 13), node, types)
assert out["y"] == types["x"], "y does not have the type of x"
