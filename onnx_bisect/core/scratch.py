"""Temporary folders. One that a killed process left is removed by the next process."""

import os
import secrets
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from functools import cache
from pathlib import Path

from filelock import Timeout

from onnx_bisect.core.errors import MachineError
from onnx_bisect.core.folders import lock_for

PREFIX = ".scratch-"
# The system's temporary folder is shared with other programs.
SHARED_PREFIX = "onnx-bisect-scratch-"


@contextmanager
def scratch_folder(parent: Path | None = None) -> Iterator[Path]:
    """A private folder in `parent`, or else in the system's temporary folder.

    Its lock says that it is in use. The system releases that however the process ends.
    """
    place, prefix = _place(parent)
    folder = place / f"{prefix}{secrets.token_hex(8)}"
    _sweep_once(parent)
    with ExitStack() as held:
        try:
            held.enter_context(lock_for(folder))
            held.callback(_remove, folder)
            folder.mkdir(mode=0o700)
        except OSError as error:
            raise MachineError(f"Cannot write to {place}: {error.strerror}.") from error
        yield folder


def sweep_scratch(parent: Path | None = None) -> None:
    """Remove this user's scratch folders that no living process holds."""
    place, prefix = _place(parent)
    for folder in place.glob(f"{prefix}*"):
        with suppress(Timeout, OSError):
            if folder.lstat().st_uid == os.getuid():
                with lock_for(folder).acquire(timeout=0):
                    _remove(folder)


_sweep_once = cache(sweep_scratch)


def _place(parent: Path | None) -> tuple[Path, str]:
    return (parent, PREFIX) if parent else (Path(tempfile.gettempdir()), SHARED_PREFIX)


def _remove(folder: Path) -> None:
    shutil.rmtree(folder, ignore_errors=True)
    Path(lock_for(folder).lock_file).unlink(missing_ok=True)
