"""A project that is laid out as ONNX is, and compiles in seconds."""

GENERATOR = """\
import pathlib, sys
out = pathlib.Path(sys.argv[sys.argv.index("-o") + 1])
(out / "onnx-ml.proto").write_text(pathlib.Path("onnx/onnx.in.proto").read_text())
(out / "onnx_pb.py").write_text("from .onnx_ml_pb2 import *\\n")
"""
SCHEMA = """\
#pragma once
namespace onnx {
struct OpSchemaRegistry {
  static void Schema(const char*) {}
};
int count(const ModelProto& model);
}
"""
CHECKER = """\
#include "onnx/defs/schema.h"
namespace onnx {
// Only position-independent code can have this in a shared library.
thread_local int calls;
int unused() {
  return 0;
}
int count(const ModelProto& model) {
  calls++;
  return model.ir_version() + 1;
}
}
"""
BINDINGS = """\
#include <{library}/{library}.h>
#include "onnx/defs/schema.h"
{macro}(onnx_cpp2py_export, module) {{
  module.def("count", [](int version) {{
    onnx::ModelProto model;
    model.set_ir_version(version);
    return onnx::count(model);
  }});
}}
"""
INIT = """\
from onnx.onnx_pb import ModelProto
from onnx.version import version as __version__
"""
HELPER = """\
from onnx import onnx_cpp2py_export as C


def count(model):
    return C.count(model.ir_version) * 2
"""


def tiny_onnx(library: str = "nanobind", version: str = "1.20.0") -> dict[str, str]:
    macro = {"nanobind": "NB_MODULE", "pybind11": "PYBIND11_MODULE"}[library]
    return {
        "VERSION_NUMBER": f"{version}\n",
        "onnx/gen_proto.py": GENERATOR,
        "onnx/onnx.in.proto": 'syntax = "proto2";\npackage onnx;\n'
        "message ModelProto { optional int64 ir_version = 1; }\n",
        "onnx/defs/schema.h": SCHEMA,
        "onnx/checker.cc": CHECKER,
        "onnx/cpp2py_export.cc": BINDINGS.format(library=library, macro=macro),
        "onnx/__init__.py": INIT,
        "onnx/helper.py": HELPER,
    }
