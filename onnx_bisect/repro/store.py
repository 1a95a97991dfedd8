"""Where repros are kept: HOME/repros/ID, named by content."""

import hashlib
import os
import re
import secrets
import shutil
from contextlib import AbstractContextManager, ExitStack, suppress
from pathlib import Path
from typing import Any

from onnx_bisect.core.errors import BadInput
from onnx_bisect.core.folders import lock_for
from onnx_bisect.core.records import Damaged, read_cached, read_record, write_record
from onnx_bisect.core.scratch import scratch_folder
from onnx_bisect.core.settings import Settings
from onnx_bisect.core.values import Value, digest
from onnx_bisect.repro.forms.beside import copy_with_files, split_test
from onnx_bisect.repro.forms.files import TOTAL_BYTES, copy_external, files_in, size_text
from onnx_bisect.repro.forms.links import data_folder, link_homes, without_links
from onnx_bisect.repro.forms.sniffing import is_script
from onnx_bisect.repro.repro import (
    FACTS_FILE,
    LOADED_FILE,
    MODEL_FILE,
    SCRIPT_FOLDER,
    Facts,
    Repro,
    ScriptChoice,
)
from onnx_bisect.sandbox.helpers import call
from onnx_bisect.sandbox.sandbox import Sandbox

# Change it when the same bytes would now make another repro.
INTAKE_VERSION = "3"
# Past this, hashing a file to recognise it would delay its refusal.
REMEMBERED_BYTES = 256 << 20
LOST_REPRO = "Give its model to any command again to restore it, or delete its folder."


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
        record = read_record(folder / FACTS_FILE, Record.model_validate_json, LOST_REPRO)
        return Repro(id, record.name, folder, record.facts, record.inputs_name)

    def add(
        self,
        path: Path,
        inputs: Path | None = None,
        name: str | None = None,
        script: ScriptChoice = ScriptChoice(),  # noqa: B008 (it is frozen)
    ) -> Repro:
        """Store a model or script in any of its forms. `inputs` replace those that came with it."""
        path, test = split_test(path)
        name = _as_text(name or path.absolute().name)
        script = script.model_copy(update={"test": test}) if test else script
        if os.access(path, os.R_OK) and is_script(path, name):
            return self._add_script(path, name, script, inputs)
        inputs_name = _as_text(inputs.absolute().name) if inputs else None
        given = [each for each in (path, inputs) if each]
        # What a helper wrote in a scratch folder is not the user's, so its links lead nowhere.
        homes = [[] if each.is_relative_to(self.root) else link_homes(each) for each in given]
        with ExitStack() as stack:
            view = stack.enter_context(self.scratch()) if any(homes) else self.root
            sent = [
                _readable(without_links(each, allowed, view / str(number)))
                for number, (each, allowed) in enumerate(zip(given, homes, strict=True))
            ]
            return self._add(sent, name, inputs_name, path.absolute(), homes[0], script)

    def check(self) -> None:
        """Raises Damaged for a repro whose record cannot be read."""
        for record in sorted(self.root.glob(f"[!.]*/{FACTS_FILE}")):
            read_record(record, Record.model_validate_json, LOST_REPRO)

    def _add_script(
        self, path: Path, name: str, choice: ScriptChoice, inputs: Path | None
    ) -> Repro:
        """The helper is shown the files that it names, never the folder that it lies in."""
        with self.scratch() as scratch:
            entry = _as_text(path.name)
            copy_with_files(_readable(path), entry, gathered := scratch / "gathered")
            sent = [gathered, *([_readable(inputs)] if inputs else [])]
            return self._add(sent, name, None, path, [], choice.model_copy(update={"entry": entry}))

    def _add(
        self,
        sent: list[Path],
        name: str,
        inputs_name: str | None,
        model: Path,
        homes: list[Path],
        script: ScriptChoice,
    ) -> Repro:
        receipt = self._receipt(sent, script)
        id = read_cached(receipt, bytes.decode) if receipt else None
        if id and (known := self._intact(id)):
            self.admit(known.facts)
            return Repro(known.id, name, known.folder, known.facts, inputs_name)
        with self.scratch() as scratch:
            folder = scratch / "repro"
            folder.mkdir()
            request: dict[str, object] = {
                "source": sent[0],
                "inputs": sent[1] if sent[1:] else None,
                "name": name,
                "model_file": MODEL_FILE,
                "loaded_file": LOADED_FILE,
                "reserved": [MODEL_FILE, LOADED_FILE, FACTS_FILE],
                "has_external": False,
                "script": script.model_dump(),
                "script_folder": SCRIPT_FOLDER,
            }
            answer = self._take(request, scratch, sent)
            if "external" in answer:
                # The helper is shown these files alone, never the folder that the model lies in.
                needed = answer["external"]
                copy_external(data_folder(model, homes, needed), needed, folder, homes)
                answer = self._take({**request, "has_external": True}, scratch, sent)
                receipt = None
            record = Record(name=name, facts=answer["facts"], inputs_name=inputs_name)
            self.admit(record.facts)
            repro = self._keep(folder, record)
        if receipt:
            write_record(receipt, repro.id)
        return repro

    def add_inputs(self, source: Path) -> Repro:
        """Store data sets that a helper wrote, beside a model that only declares them."""
        facts = Facts(ir_version=0, opsets={}, operators=(), functions=(), nodes=0)
        # Refuses links that lead out of it.
        files_in(source)
        with self.scratch() as scratch:
            folder = Path(shutil.copytree(source, scratch / "repro"))
            return self._keep(folder, Record(name="made-up inputs", facts=facts))

    def admit(self, facts: Facts) -> None:
        """Raises for what may not be stored here. A lone machine stores anything."""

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
        write_record(folder / FACTS_FILE, Record(name=id, facts=facts).model_dump_json())
        return self.get(id)

    def scratch(self) -> AbstractContextManager[Path]:
        """A temporary folder on the store's file system."""
        return scratch_folder(self.root)

    def _intact(self, id: str) -> Repro | None:
        """The stored repro, where its record can be read and its files still give its id."""
        with suppress(BadInput, Damaged):
            repro = self.get(id)
            if _content(repro.folder, without=FACTS_FILE) == id:
                return repro
        return None

    def _take(self, request: dict[str, object], scratch: Path, sent: list[Path]) -> dict[str, Any]:
        return call(self._sandbox, "onnx_bisect.repro.forms.intake", request, scratch, sent)

    def _receipt(self, sent: list[Path], script: ScriptChoice) -> Path | None:
        """The path of the file that records which repro these bytes made."""
        sizes = (file.stat().st_size for path in sent for file in _files(path))
        if sum(sizes) > REMEMBERED_BYTES:
            return None
        # The name of an inputs file can say which input it feeds.
        names = [path.name for path in sent[1:]]
        names += [script.model_dump_json()] if script != ScriptChoice() else []
        return self.root / ".sent" / digest(INTAKE_VERSION, *map(_content, sent), *names)

    def _keep(self, folder: Path, record: Record) -> Repro:
        id = _content(folder, without=FACTS_FILE)
        write_record(folder / FACTS_FILE, record.model_dump_json())
        with lock_for(self.root / "keeping"):
            if (self.root / id).exists() and not self._intact(id):
                shutil.rmtree(self.root / id)
            try:
                folder.rename(self.root / id)
            except OSError:
                # The same content is there already.
                self.get(id)
        return Repro(id, record.name, self.root / id, record.facts, record.inputs_name)


def _as_text(name: str) -> str:
    return name.encode(errors="replace").decode()


def _files(path: Path) -> list[Path]:
    return files_in(path) if path.is_dir() else [path]


def _content(path: Path, without: str | None = None) -> str:
    parts: list[str | bytes] = []
    for file in (each for each in _files(path) if str(each.relative_to(path)) != without):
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
