"""Scripts as reporters write them."""

import textwrap
from pathlib import Path

from examples import EXAMPLES

# KeyError from 1.13.0 to 1.16.2.
OMITTED_INPUT = """\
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
"""
# Crashes 1.14.0, with `crashing_model` beside it.
INFERS = """\
import onnx
import onnx.shape_inference

onnx.shape_inference.infer_shapes(onnx.load("crashing.onnx"), strict_mode=True)
"""


def write(folder: Path, files: dict[str, str | bytes]) -> Path:
    """Gives the path of the first."""
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        data = textwrap.dedent(content).encode() if isinstance(content, str) else content
        (folder / name).write_bytes(data)
    return folder / next(iter(files))


def crashing_model() -> bytes:
    import onnx.parser

    return onnx.parser.parse_model(EXAMPLES[0].path.read_text()).SerializeToString()
