"""Wait for several sandboxed programs at once."""

from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from onnx_bisect.workspace import Workspace

Given = TypeVar("Given")
Made = TypeVar("Made")


def each_at_once(
    workspace: Workspace, work: Callable[[Given], Made], items: Iterable[Given]
) -> list[Made]:
    with ThreadPoolExecutor(workspace.settings.jobs) as pool:
        try:
            return list(pool.map(work, items))
        except KeyboardInterrupt:
            # The programs have sessions of their own, so the terminal's signal misses them.
            workspace.sandbox.cancelled.set()
            raise
