"""Where repros are kept: HOME/repros/ID, named by content."""

import hashlib
import re
import secrets
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from onnx_bisect.core.errors import BadInput, MachineError
from onnx_bisect.core.settings import Settings
from onnx_bisect.core.values import Value, digest
from onnx_bisect.repro.forms.files import TOTAL_BYTES, copy_external, files_in, size_text
from onnx_bisect.repro.repro import FACTS_FILE, LOADED_FILE, MODEL_FILE, Facts, Repro
from onnx_bisect.sandbox.helpers import call
from onnx_bisect.sandbox.sandbox import Sandbox

# Change it when the same bytes would now make another repro.
INTAKE_VERSION = "2"
# Past this, hashing a file to recognise it would delay its refusal.
REMEMBERED_BYTES = 256 << 20


class Record(Value):
    """What FACTS_FILE holds."""

    name: str
    facts: Facts
    inputs_name: str | None = None


class ReproStore:
    def __init__(self, settings: Settings, sandbox: Sandbox) -> None:
        self.root = settings.home / "repros"
        self._sandbox = sandbox

    def get(self, id: str) -> Repro:
        folder = self.root / id
        if not re.fullmatch(r"[0-9a-f]{24}", id) or not (folder / FACTS_FILE).is_file():
            raise BadInput(f"No repro has the id {id!r}.")
        record = Record.model_validate_json((folder / FACTS_FILE).read_bytes())
        return Repro(id, record.name, folder, record.facts, record.inputs_name)

    def add(self, path: Path, inputs: Path | None = None, name: str | None = None) -> Repro:
        """Store a model in any of its forms. `inputs` replace those that came with it."""
        name = _as_text(name or path.absolute().name)
        inputs_name = _as_text(inputs.absolute().name) if inputs else None
        sent = [_readable(each) for each in (path, inputs) if each]
        receipt = self._receipt(sent)
        if receipt:
            with suppress(FileNotFoundError, BadInput):
                known = self.get(receipt.read_text())
                return Repro(known.id, name, known.folder, known.facts, inputs_name)
        with self.scratch() as scratch:
            folder = scratch / "repro"
            folder.mkdir()
            request: dict[str, object] = {
                "source": sent[0],
                "inputs": sent[1] if inputs else None,
                "name": name,
                "model_file": MODEL_FILE,
                "loaded_file": LOADED_FILE,
                "reserved": [MODEL_FILE, LOADED_FILE, FACTS_FILE],
                "has_external": False,
            }
            answer = self._take(request, scratch, sent)
            if "external" in answer:
                # The helper is shown these files alone, never the folder that the model lies in.
                copy_external(path.absolute().parent, answer["external"], folder)
                answer = self._take({**request, "has_external": True}, scratch, sent)
                receipt = None
            record = Record(name=name, facts=answer["facts"], inputs_name=inputs_name)
            repro = self._keep(folder, record)
        if receipt:
            receipt.parent.mkdir(exist_ok=True)
            receipt.write_text(repro.id)
        return repro

    def publish(self, repro: Repro) -> None:
        """Let other machines find a repro that a run made. A lone machine has nothing to do."""

    def adopt(self, source: Path, facts: Facts) -> Repro:
        """Move in a folder that a helper wrote, without the second reading that `add` costs."""
        self.root.mkdir(parents=True, exist_ok=True)
        id = secrets.token_hex(12)
        folder = source.rename(self.root / id)
        if folder.is_symlink():
            raise BadInput("A helper left a link in place of a model.")
        # Refuses links that lead out of it.
        files_in(folder)
        (folder / FACTS_FILE).unlink(missing_ok=True)
        (folder / FACTS_FILE).write_text(Record(name=id, facts=facts).model_dump_json())
        return self.get(id)

    @contextmanager
    def scratch(self) -> Iterator[Path]:
        """A temporary folder on the store's file system."""
        try:
            self.root.mkdir(parents=True, exist_ok=True)
            folder = tempfile.TemporaryDirectory(prefix=".scratch-", dir=self.root)
        except OSError as error:
            raise MachineError(f"Cannot write to {self.root}: {error.strerror}.") from error
        with folder as name:
            yield Path(name)

    def _take(self, request: dict[str, object], scratch: Path, sent: list[Path]) -> dict[str, Any]:
        return call(self._sandbox, "onnx_bisect.repro.forms.intake", request, scratch, sent)

    def _receipt(self, sent: list[Path]) -> Path | None:
        """The path of the file that records which repro these bytes made."""
        sizes = (file.stat().st_size for path in sent for file in _files(path))
        if sum(sizes) > REMEMBERED_BYTES:
            return None
        # The name of an inputs file can say which input it feeds.
        names = [path.name for path in sent[1:]]
        return self.root / ".sent" / digest(INTAKE_VERSION, *map(_content, sent), *names)

    def _keep(self, folder: Path, record: Record) -> Repro:
        id = _content(folder)
        (folder / FACTS_FILE).unlink(missing_ok=True)
        (folder / FACTS_FILE).write_text(record.model_dump_json())
        try:
            folder.rename(self.root / id)
        except OSError:
            # The same content is there already, or another process has just put it there.
            self.get(id)
        return Repro(id, record.name, self.root / id, record.facts, record.inputs_name)


def _as_text(name: str) -> str:
    return name.encode(errors="replace").decode()


def _files(path: Path) -> list[Path]:
    return files_in(path) if path.is_dir() else [path]


def _content(path: Path) -> str:
    parts: list[str | bytes] = []
    for file in _files(path):
        with file.open("rb") as content:
            parts += [str(file.relative_to(path)), hashlib.file_digest(content, "sha256").digest()]
    return digest(*parts)


def _readable(path: Path) -> Path:
    try:
        path.stat()
        if not path.is_dir() and not path.is_file():
            raise BadInput(f"{str(path)!r} is not a regular file. Save it to one first.")
        for file in _files(path):
            file.open("rb").close()
            if file.stat().st_size > TOTAL_BYTES:
                raise BadInput(f"{file.name!r} is larger than {size_text(TOTAL_BYTES)}, the limit.")
    except OSError as error:
        raise BadInput(f"Cannot read {str(error.filename)!r}: {error.strerror}.") from error
    return path.resolve()
