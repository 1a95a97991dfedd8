"""Files that we keep for later: written whole or not at all, and named when they are damaged."""

import json
import os
import secrets
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from onnx_bisect.core.errors import MachineError

T = TypeVar("T")


class Damaged(MachineError):
    """A kept file no longer holds what was written to it."""


def write_record(file: Path, content: str | bytes) -> None:
    """Replace `file` in one step, so that not even a power cut leaves half of it."""
    file.parent.mkdir(parents=True, exist_ok=True)
    draft = file.with_name(f".draft-{secrets.token_hex(8)}")
    try:
        with draft.open("xb") as out:
            out.write(content.encode() if isinstance(content, str) else content)
            out.flush()
            os.fsync(out.fileno())
        draft.replace(file)
    finally:
        draft.unlink(missing_ok=True)


def read_record(file: Path, parse: Callable[[bytes], T], cure: str) -> T:
    """Read a file that we cannot make again. `cure` tells the user how they can."""
    content = file.read_bytes()
    try:
        return parse(content)
    except ValueError as error:
        raise Damaged(f"{file} is {'damaged' if content else 'empty'}. {cure}") from error


def read_cached(file: Path, parse: Callable[[bytes], T]) -> T | None:
    """Read a file that the caller can make again. None where it is missing or damaged."""
    try:
        return parse(file.read_bytes())
    except (FileNotFoundError, ValueError):
        return None


def is_json(file: Path) -> bool:
    return bool(read_cached(file, lambda content: [json.loads(content)]))
