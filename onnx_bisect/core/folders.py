"""Cache folders that are made once, whole or not at all, by whichever process gets there first."""

import logging
import os
import shutil
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from pathlib import Path

from filelock import FileLock
from pydantic import TypeAdapter

from onnx_bisect.core.records import is_json, read_cached, write_record

log = logging.getLogger(__name__)

# The marker of a finished folder. It lists the folder's entries; its time is the last use.
READY = ".ready"
# File sizes by path. None for an entry that only has to exist.
SIZES = TypeAdapter(dict[str, int | None])

# Gives a damaged file of a folder, if there is one.
Inspection = Callable[[Path], Path | None]


def lock_for(path: Path) -> FileLock:
    path.parent.mkdir(parents=True, exist_ok=True)
    return FileLock(path.with_name(f".{path.name}.lock"))


def is_plain_file(path: Path) -> bool:
    """For a file that a sandboxed program wrote, where a link could point anywhere."""
    return path.is_file() and not path.is_symlink()


def sizes_of(folder: Path, paths: Iterable[Path]) -> dict[str, int | None]:
    return {
        str(path.relative_to(folder)): path.stat().st_size if path.is_file() else None
        for path in paths
        if path.exists()
    }


def first_changed(folder: Path, sizes: Mapping[str, int | None]) -> Path | None:
    """The first of these files that is missing or has another size."""
    for name, size in sizes.items():
        try:
            # A wheel has thousands, and pathlib would triple the time.
            if size not in (os.stat(f"{folder}/{name}").st_size, None):  # noqa: PTH116
                return folder / name
        except (FileNotFoundError, NotADirectoryError):
            return folder / name
    return None


def damage_in(folder: Path) -> Path | None:
    """An entry that is not as the folder's maker left it. Subfolders are not entered."""
    # Version 0.1.0 left its markers empty.
    listed = read_cached(folder / READY, SIZES.validate_json) or {}
    unreadable = (file for file in folder.glob("*.json") if not is_json(file))
    return first_changed(folder, listed) or next(unreadable, None)


def is_ready(folder: Path, inspect: Inspection = damage_in) -> bool:
    return (folder / READY).exists() and not inspect(folder)


def make_once(
    folder: Path, fill: Callable[[Path], object], inspect: Inspection = damage_in
) -> Path:
    """Return `folder`, filled in place if it is new, or if `inspect` finds it damaged."""
    if not is_ready(folder, inspect):
        with lock_for(folder):
            if not is_ready(folder, inspect):
                if (folder / READY).exists():
                    log.warning("%s is damaged or missing, so it is made again", inspect(folder))
                    (folder / READY).unlink()
                shutil.rmtree(folder, ignore_errors=True)
                folder.mkdir()
                fill(folder)
                write_record(folder / READY, SIZES.dump_json(sizes_of(folder, folder.iterdir())))
    # Unlike touch(), this cannot mark a folder that another process has begun to make again.
    with suppress(FileNotFoundError):
        os.utime(folder / READY)
    return folder
