"""Open the history that the settings name."""

from onnx_bisect.core.settings import Settings
from onnx_bisect.history.history import History
from onnx_bisect.history.index import PackageIndex
from onnx_bisect.history.origins import Unreachable
from onnx_bisect.history.published import Published
from onnx_bisect.history.repository import Repository


def open_published(settings: Settings, index: PackageIndex) -> Published:
    return Published(index, settings.tools_dir / "published.git")


def open_history(settings: Settings, index: PackageIndex) -> History:
    if settings.repo == "published":
        return open_published(settings, index)
    try:
        return Repository(settings.repo or settings.upstream_url, settings.home / "mirrors")
    except Unreachable:
        if settings.repo:
            raise
    history = open_published(settings, index)
    history.note = "ONNX's repository could not be reached, so its published packages were used."
    return history
