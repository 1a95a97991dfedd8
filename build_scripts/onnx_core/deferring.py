"""Leave out of `import onnx` the modules that no action enters. They are most of a run's cost.

ONNX's own wrappers, protobuf and the extension all run as they do for a user. Should one of them
reach for a module that was left out, `Needed` is raised, and the run is made again with all of it.
"""

import sys
from types import ModuleType
from typing import Any

DEFERRED = (
    *("onnx.helper", "onnx.numpy_helper", "onnx.mapping", "onnx._mapping", "onnx.gen_proto"),
    *("onnx.hub", "onnx.compose", "onnx.utils", "onnx.external_data_helper"),
    *("google.protobuf.json_format", "google.protobuf.text_format", "importlib.metadata"),
)


class Needed(BaseException):
    """No `except Exception` of ONNX's may swallow it."""


class StandIn(ModuleType):
    """For a module, and for whatever is taken from one while ONNX is imported."""

    is_importing = True

    def __getattr__(self, name: str) -> Any:
        if name.startswith("__"):
            raise AttributeError(name)
        return self()

    def __call__(self, *arguments: object, **keywords: object) -> "StandIn":
        if not StandIn.is_importing:
            raise Needed(self.__name__)
        return self


def begin() -> None:
    for name in DEFERRED:
        sys.modules[name] = StandIn(name)
    # `import a.b` takes a module that is there already as it is, and does not set `b` on `a`.
    _attach()


def end() -> None:
    _attach()
    StandIn.is_importing = False


def _attach() -> None:
    for name in DEFERRED:
        parent, _, child = name.rpartition(".")
        if parent in sys.modules:
            setattr(sys.modules[parent], child, sys.modules[name])
