"""Libraries that are slow to import, and that a sweep of the wheels on disk never needs."""

from importlib import import_module
from typing import TYPE_CHECKING

__all__ = ["git", "httpx"]


class _OnFirstUse:
    def __init__(self, module: str) -> None:
        self._module = module

    def __getattr__(self, name: str) -> object:
        return getattr(import_module(self._module), name)


if TYPE_CHECKING:
    import git
    import httpx
else:
    git, httpx = _OnFirstUse("git"), _OnFirstUse("httpx")
