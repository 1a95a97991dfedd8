"""`import onnx` for a helper that needs its messages, checker or parser, and seldom numpy."""

import sys
from importlib import import_module
from importlib.util import find_spec, module_from_spec
from typing import Any


def put_off_the_rest() -> None:
    """The package's own start, two thirds of such a helper's time, runs once something needs it."""
    if "onnx" in sys.modules or not (spec := find_spec("onnx")) or not (loader := spec.loader):
        return
    onnx = sys.modules["onnx"] = module_from_spec(spec)

    def find(name: str) -> Any:
        if hasattr(messages := import_module("onnx.onnx_pb"), name):
            return getattr(messages, name)
        if name == "load_from_string":  # For the parser.
            return messages.ModelProto.FromString
        del onnx.__getattr__
        loader.exec_module(onnx)
        return getattr(onnx, name)

    vars(onnx)["__getattr__"] = find
