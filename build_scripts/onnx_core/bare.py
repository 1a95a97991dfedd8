"""A wheel's extension and ONNX's own wrappers around it, without `import onnx`.

numpy and protobuf are five sixths of a run, and the wrappers only hand bytes through them. Should
one reach for more, `Needed` is raised, and the run is made again with the real import.
"""

from __future__ import annotations

import os
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import ModuleType
    from typing import Any
else:
    ModuleType = type(sys)

STOOD_IN = ("typing", "functools", "six", "google.protobuf.message", "onnx.defs", "onnx.onnx_pb")


class Needed(BaseException):
    """No `except Exception` of ONNX's may swallow it."""


class StandIn(ModuleType):
    """For a module, and for whatever is taken from one while the wrappers are imported."""

    is_importing = True
    TYPE_CHECKING = False

    def __getattr__(self, name: str) -> Any:
        if name.startswith("__"):
            raise AttributeError(name)
        return self()

    def __call__(self, *arguments: object, **keywords: object) -> StandIn:
        if not StandIn.is_importing:
            raise Needed(self.__name__)
        return self

    __getitem__ = __call__


class ModelProto:
    def __init__(self, data: bytes = b"") -> None:
        self._data = data

    ParseFromString = __init__

    def SerializeToString(self) -> bytes:
        return self._data

    def __getattr__(self, name: str) -> Any:
        raise Needed(name)


def extension() -> Any:
    """The wheel's native module, within a stand-in for its package."""
    if "onnx" not in sys.modules:
        folder = next(f"{each}/onnx" for each in sys.path if os.path.isdir(f"{each}/onnx"))
        sys.modules["onnx"] = StandIn("onnx")
        sys.modules["onnx"].__path__ = [folder]
    return __import__("onnx.onnx_cpp2py_export").onnx_cpp2py_export


def load(wrapper: str) -> Any:
    """The module `onnx`, with this one of its modules."""
    defs = extension().defs
    onnx: Any = sys.modules["onnx"]
    (folder,) = onnx.__path__
    with open(f"{folder}/onnx.in.proto") as messages:
        row = next(row for row in messages if row.lstrip().startswith("IR_VERSION ="))
    vars(onnx).update(
        ModelProto=ModelProto,
        load_from_string=ModelProto,
        IR_VERSION=int(row.partition("=")[2].strip(" ;\n"), 0),
        C=defs,
        binary_type=bytes,
        string_types=str,
        onnx_opset_version=lambda: defs.schema_version_map()[""][1],
    )
    # One object stands in for them all, so what is set above is found under any of their names.
    for name in STOOD_IN:
        sys.modules.setdefault(name, onnx)
    __import__(f"onnx.{wrapper}")
    onnx.defs, StandIn.is_importing = onnx, False
    return onnx
