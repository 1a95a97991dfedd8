"""The limits on what is sent, and file handling that stays inside a folder. Parses nothing."""

import os
import shutil
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path, PurePosixPath

from onnx_bisect.core.errors import BadInput

# Protobuf's own limit.
MODEL_BYTES = (2 << 30) - 1
TEXT_BYTES = 16 << 20
TOTAL_BYTES = 4 << 30
ENTRIES = 10_000
FOLDER_DEPTH = 16
# Weights hardly compress; a large archive that grows more than this is taken for a bomb.
EXPANSION = 100
FREE_EXPANSION_BYTES = 128 << 20

LITTER = {"__MACOSX", "__pycache__", "Thumbs.db", "desktop.ini"}


def size_text(size: int) -> str:
    return f"{size / (1 << 30):.3g} GiB" if size >= 1000 << 20 else f"{size / (1 << 20):.3g} MiB"


def listing(names: Iterable[object], most: int = 8) -> str:
    """Users' names for a message: quoted, so that no control character reaches a terminal."""
    quoted = [repr(str(name)[:100]) for name in names]
    more = f" and {len(quoted) - most} more" if len(quoted) > most else ""
    return ", ".join(quoted[:most]) + more or "none"


def is_litter(name: str) -> bool:
    return name in LITTER or name.startswith("._") or name in (".DS_Store", ".git")


def inner_path(location: str) -> PurePosixPath | None:
    """`location` as a path below some folder, or None where it would lead out of it."""
    path = PurePosixPath(location.replace("\\", "/"))
    leaves = path.is_absolute() or ".." in path.parts or location[1:3] in (":/", ":\\")
    return None if leaves or "\0" in location else path


class Budget:
    """Counts what a folder or archive holds, and refuses as soon as it is too much."""

    def __init__(self, what: str, packed_bytes: int | None = None) -> None:
        self._what = what
        self._packed_bytes = packed_bytes
        self._entries = 0
        self._bytes = 0

    def count(self, path: PurePosixPath, size: int) -> None:
        self._entries += 1
        if self._entries > ENTRIES:
            raise self._over(f"more than {ENTRIES:,} entries")
        if len(path.parts) > FOLDER_DEPTH:
            raise self._over(f"folders nested more than {FOLDER_DEPTH} deep")
        self.grow(size)

    def grow(self, size: int) -> None:
        self._bytes += size
        if self._bytes > TOTAL_BYTES:
            raise self._over(f"more than {size_text(TOTAL_BYTES)}")
        if self._packed_bytes is None:
            return
        if self._bytes > max(FREE_EXPANSION_BYTES, EXPANSION * self._packed_bytes):
            raise BadInput(
                f"{self._what} unpacks to more than {size_text(FREE_EXPANSION_BYTES)} and more "
                f"than {EXPANSION} times its size, which is the limit. Send it uncompressed."
            )

    def _over(self, excess: str) -> BadInput:
        return BadInput(
            f"{self._what} holds {excess}, which is the limit. "
            "Send only the model, its data and its inputs."
        )


def files_in(folder: Path, homes: Sequence[Path] = ()) -> list[Path]:
    """The regular files below `folder`, sorted, without litter. Links may also lead to `homes`."""
    budget = Budget(f"The folder {folder.name!r}")

    def below(parent: Path) -> Iterator[Path]:
        with os.scandir(parent) as entries:
            for path in (Path(entry) for entry in entries if not is_litter(entry.name)):
                relative = PurePosixPath(path.relative_to(folder))
                budget.count(
                    relative, (path.stat() if homes and path.is_file() else path.lstat()).st_size
                )
                if path.is_symlink() and not stays_in([folder, *homes], path):
                    raise BadInput(
                        f"{str(relative)!r} is a link that leads out of its folder. "
                        "Put the file itself there (cp -L)."
                    )
                if path.is_file():
                    yield path
                elif path.is_dir() and not path.is_symlink():
                    yield from below(path)

    return sorted(below(folder))


def stays_in(folders: Sequence[Path], path: Path) -> bool:
    target = Path(os.path.realpath(path))
    return any(target.is_relative_to(os.path.realpath(folder)) for folder in folders)


def external_file(
    folder: Path, location: str, needed_bytes: int, homes: Sequence[Path] = ()
) -> Path:
    """The file that a model in `folder` names as its external data."""
    relative = inner_path(location)
    if relative is None or not stays_in([folder, *homes], folder / relative):
        raise BadInput(
            f"The model's external data {location!r} lies outside the model's folder. Save it "
            "with a plain relative location, and put the file itself, not a link, beside the model."
        )
    path = folder / relative
    if not path.is_file():
        raise BadInput(
            f"The model's external data {location!r} is missing. Put it beside the model, or send "
            "both in one zip."
        )
    if (size := path.stat().st_size) < needed_bytes:
        with path.open("rb") as file:
            is_pointer = file.read(64).startswith(b"version https://git-lfs")
        raise BadInput(
            f"The model's external data {location!r} is a Git LFS pointer. Run `git lfs pull`."
            if is_pointer
            else f"The model's external data {location!r} is truncated: it has {size:,} bytes and "
            f"the model reads {needed_bytes:,}. Copy it again."
        )
    return path


def copy_external(
    folder: Path, needed: Mapping[str, int], destination: Path, homes: Sequence[Path] = ()
) -> None:
    """Copy the external data of a model in `folder`; `needed` is the size of each location."""
    budget = Budget("The model's external data")
    sources = {external_file(folder, location, size, homes) for location, size in needed.items()}
    for source in sorted(sources):
        budget.count(PurePosixPath(source.relative_to(folder)), source.stat().st_size)
    for source in sorted(sources):
        copy = destination / source.relative_to(folder)
        copy.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(source, copy)
