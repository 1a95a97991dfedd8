"""Scripts as reporters write them."""

import textwrap
from pathlib import Path

from examples import EXAMPLES
from onnx_bisect.api import complete
from onnx_bisect.builds.wheels import Wheels
from onnx_bisect.investigate.options import FindOptions
from onnx_bisect.search import repeats

RELEASES = {"onnx": ["1.14.0", "1.17.0"], "onnxruntime": ["1.21.0"]}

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


def asking(workspace, folder: Path, monkeypatch):
    """Gives a function that does a job on a script, with only a few releases in the index."""
    monkeypatch.setattr(repeats, "FIRST_RUNS", 1)

    def asked(code, files=(), kind="find", options=None, **releases):
        monkeypatch.setattr(Wheels, "releases", lambda _, name: (RELEASES | releases)[name])
        repro = workspace.repros.add(write(folder / "sent", {"repro.py": code, **dict(files)}))
        return complete(workspace, kind, repro, options or FindOptions(releases_only=True))

    return asked
