"""The public API. docs/cli.md has an example; every other name in the package may change."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from onnx_bisect.api import find_fix
    from onnx_bisect.core.errors import BadInput, BisectError
    from onnx_bisect.core.settings import Settings
    from onnx_bisect.find_report import FindReport
    from onnx_bisect.investigate.options import FindOptions

__all__ = ["BadInput", "BisectError", "FindOptions", "FindReport", "Settings", "find_fix"]

_HOMES = {
    "BadInput": "core.errors",
    "BisectError": "core.errors",
    "FindOptions": "investigate.options",
    "FindReport": "find_report",
    "Settings": "core.settings",
    "find_fix": "api",
}


def __getattr__(name: str) -> object:
    """Imported on first use, so that `--help` and the sandbox's helpers start quickly."""
    if name not in _HOMES:
        raise AttributeError(name)
    return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)
