"""Links in what a user names on the command line, as in the Hugging Face cache.

A link that the user names is followed. Any other may lead only to where the model itself lies, so
a folder from a stranger cannot pull the user's other files into a repro.
"""

import os
import shutil
from collections.abc import Iterable
from contextlib import suppress
from itertools import islice
from pathlib import Path

from onnx_bisect.repro.forms.files import ENTRIES, files_in, inner_path, stays_in

# Linux follows no more.
LINK_DEPTH = 40


def link_homes(path: Path) -> list[Path]:
    """The other folders that the links at or below `path` may lead to."""
    if not path.is_dir():
        return _passed_through(path) + _blobs_of(path.parent)
    links = (each for each in islice(path.rglob("*"), ENTRIES) if each.is_symlink())
    models = [each for each in links if each.suffix.lower() in (".onnx", ".onnxtxt")]
    # With several, one could be a decoy that opens another folder to the real one.
    return (_passed_through(models[0]) if len(models) == 1 else []) + _blobs_of(path)


def data_folder(model: Path, homes: Iterable[Path], locations: Iterable[str]) -> Path:
    """Where a model's external data lies: beside the link, or else beside what it leads to."""
    wanted = [relative for each in locations if (relative := inner_path(each))]
    folders = [model.parent, *homes]
    complete = (folder for folder in folders if all((folder / each).exists() for each in wanted))
    return next(complete, model.parent)


def without_links(path: Path, homes: list[Path], view: Path) -> Path:
    """`path`, or where it has links that the sandbox could not follow, its likeness in `view`."""
    if not homes or not path.exists():
        return path
    path = path.resolve() if path.is_dir() else path
    files = files_in(path, homes) if path.is_dir() else [path]
    if all(stays_in([path if path.is_dir() else path.parent], each) for each in files):
        return path
    for file in filter(Path.is_file, files):
        copy = view / file.relative_to(path.parent)
        copy.parent.mkdir(parents=True, exist_ok=True)
        with suppress(OSError):
            copy.hardlink_to(file.resolve())
        if not copy.exists():
            shutil.copyfile(file, copy)
    return view / path.name


def _passed_through(link: Path) -> list[Path]:
    folders: list[Path] = []
    while link.is_symlink() and len(folders) < LINK_DEPTH:
        link = link.parent / link.readlink()
        folders.append(Path(os.path.realpath(link.parent)))
    return folders


def _blobs_of(folder: Path) -> list[Path]:
    """Hugging Face keeps REPO/snapshots/REVISION/FILE as a link into REPO/blobs."""
    real = Path(os.path.realpath(folder))
    blobs = (each.with_name("blobs") for each in (real, *real.parents) if each.name == "snapshots")
    return [each for each in blobs if each.is_dir() and not each.is_symlink()]
