"""Cache folders that are made once, whole or not at all, by whichever process gets there first."""

import shutil
from collections.abc import Callable
from pathlib import Path

from filelock import FileLock

READY = ".ready"


def lock_for(path: Path) -> FileLock:
    path.parent.mkdir(parents=True, exist_ok=True)
    return FileLock(path.with_name(f".{path.name}.lock"))


def is_ready(folder: Path) -> bool:
    return (folder / READY).exists()


def make_once(folder: Path, fill: Callable[[Path], object]) -> Path:
    """Return `folder`, after `fill` if it is not ready. Its READY file's time is its last use."""
    if not is_ready(folder):
        with lock_for(folder):
            if not is_ready(folder):
                shutil.rmtree(folder, ignore_errors=True)
                folder.mkdir()
                fill(folder)
                (folder / READY).touch()
    (folder / READY).touch()
    return folder
