"""The public API. docs/cli.md has an example; every other name in the package may change."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from onnx_bisect.errors import BadInput, BisectError
    from onnx_bisect.find.options import FindOptions
    from onnx_bisect.find.report import FindReport
    from onnx_bisect.local import find_fix
    from onnx_bisect.settings import Settings

__all__ = ["BadInput", "BisectError", "FindOptions", "FindReport", "Settings", "find_fix"]

_HOMES = {
    "BadInput": "errors",
    "BisectError": "errors",
    "FindOptions": "find.options",
    "FindReport": "find.report",
    "Settings": "settings",
    "find_fix": "local",
}


def __getattr__(name: str) -> object:
    """Imported on first use, so that `--help` and the sandbox's helpers start quickly."""
    if name not in _HOMES:
        raise AttributeError(name)
    return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)
