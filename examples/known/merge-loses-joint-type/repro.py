"""The value at the joint was typed in both models, so it must stay typed."""

import onnx
import onnx.compose
import onnx.parser

HEAD = '<ir_version: 8, opset_import: ["" : 17]>'
front = onnx.parser.parse_model(HEAD + "f (float[2,5] a) => (float[2,5] mid) { mid = Exp(a) }")
back = onnx.parser.parse_model(HEAD + "b (float[2,5] c) => (float[2,5] d) { d = Floor(c) }")
joined = onnx.compose.merge_models(front, back, io_map=[("mid", "c")])
typed = [v.name for v in joined.graph.value_info]
assert "mid" in typed, f"'mid' has no value_info; there is {typed}"
