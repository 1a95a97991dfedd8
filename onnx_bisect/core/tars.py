"""Unpack a tar archive. Python's own safe way, its `data` filter, is missing before 3.11.4."""

import shutil
import stat
import tarfile
from collections.abc import Callable
from pathlib import Path, PurePosixPath


def extract_files(
    archive: tarfile.TarFile,
    folder: Path,
    wanted: Callable[[tarfile.TarInfo], bool] = lambda _: True,
) -> None:
    """Write the wanted regular files below `folder`. Links and devices are left out."""
    for member in archive:
        if not wanted(member) or not member.isfile():
            continue
        name = PurePosixPath(member.name.lstrip("/"))
        if ".." in name.parts or not (content := archive.extractfile(member)):
            raise tarfile.ExtractError(f"{member.name!r} leads out of the archive's folder")
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.unlink(missing_ok=True)
        path.touch(0o777 if member.mode & stat.S_IXUSR else 0o666)
        with path.open("wb") as file:
            shutil.copyfileobj(content, file)
