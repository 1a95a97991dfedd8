"""A light helper's onnx has no numpy at first, and becomes the whole package when it must."""

import subprocess
import sys

PROGRAM = """
import sys
from onnx_bisect.sandbox.light_onnx import put_off_the_rest
put_off_the_rest()
import onnx.checker, onnx.parser
model = onnx.parser.parse_model(
    '<ir_version: 8, opset_import: ["" : 15]> g (float x) => (float y) { y = Relu(x) }'
)
onnx.checker.check_model(model, full_check=True)
print(isinstance(model, onnx.ModelProto), "numpy" in sys.modules)
from onnx import helper
print(helper.make_opsetid("", 3).version, isinstance(model, onnx.ModelProto), hasattr(onnx, "no"))
"""


def test_the_rest_is_imported_on_first_use():
    said = subprocess.check_output([sys.executable, "-c", PROGRAM], text=True)
    assert said == "True False\n3 True False\n"
