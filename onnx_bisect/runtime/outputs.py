"""The outputs of recent runs, kept by content so that a comparison need not make them again."""

import hashlib
import shutil
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from onnx_bisect.core.errors import BadInput
from onnx_bisect.core.folders import is_plain_file
from onnx_bisect.core.scratch import scratch_folder

KEPT_BYTES = 512 << 20


def plain_file(file: Path) -> Path:
    if not is_plain_file(file):
        raise BadInput(f"A run did not write its file {file.name}.")
    return file


def content_of(file: Path) -> str:
    with plain_file(file).open("rb") as content:
        return hashlib.file_digest(content, "sha256").hexdigest()[:24]


class Outputs:
    def __init__(self, home: Path) -> None:
        self._folder = home / "runtime" / "outputs"

    def keep(self, files: Sequence[Path]) -> tuple[str, ...]:
        """Their digests, by which `fetch` finds them."""
        names = tuple(map(content_of, files))
        self._folder.mkdir(parents=True, exist_ok=True)
        for file, name in zip(files, names, strict=True):
            if not (self._folder / name).exists():
                self._make_room()
                with scratch_folder(self._folder.parent) as drafts:
                    Path(shutil.copy(file, drafts)).replace(self._folder / name)
        return names

    def fetch(self, names: Sequence[str], to: Path) -> list[Path] | None:
        """Copies in the folder `to`. None unless this machine has them all, undamaged."""
        copies = []
        for name in names:
            kept = self._folder / Path(name).name
            try:
                copies.append(Path(shutil.copy(kept, to)))
            except FileNotFoundError:
                return None
            if content_of(copies[-1]) != name:
                kept.unlink(missing_ok=True)
                return None
        return copies

    def _make_room(self) -> None:
        # Another process may be doing the same.
        with suppress(FileNotFoundError):
            files = [(file.stat(), file) for file in self._folder.iterdir()]
            total = 0
            for about, file in sorted(files, key=lambda each: -each[0].st_mtime):
                total += about.st_size
                if total > KEPT_BYTES:
                    file.unlink()
