"""Repros in the service: uploads come in here, and every machine finds their folders here."""

import hashlib
import threading
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import IO

from sqlalchemy import bindparam, select, update

from onnx_bisect.core.errors import BadInput
from onnx_bisect.core.values import digest
from onnx_bisect.repro.repro import Facts, Repro, ScriptChoice
from onnx_bisect.repro.store import ReproStore
from onnx_bisect.sandbox.sandbox import Sandbox
from service.context import Service
from service.db import queries
from service.db.database import insert_missing, insert_new
from service.db.errors import Forbidden, TooLarge
from service.db.tables import ReproOperator, ReproRow, Scope, Upload
from service.store import CHUNK_BYTES

MAX_NAME_CHARACTERS = 200
# What a database index takes; no real operator comes near it.
MAX_OPERATOR_CHARACTERS = 200
KEPT_NAMES = 10_000
NAME = select(ReproRow.name, ReproRow.derived).where(ReproRow.id == bindparam("id"))
# Reading a model can take gigabytes in the sandbox, so a burst of uploads takes turns.
_reading = threading.Semaphore(4)


@dataclass(frozen=True)
class Sent:
    """A file as it arrives. `name` is the sender's text."""

    name: str
    content: IO[bytes]
    # Both matter only if it is a script: what the sender says of it, and their token's scope.
    script: ScriptChoice = field(default_factory=ScriptChoice)
    scope: Scope | None = None


class SharedRepros(ReproStore):
    """A repro store that fetches from the shared store what this machine lacks."""

    def __init__(self, service: Service, sandbox: Sandbox | None = None) -> None:
        super().__init__(service.settings, sandbox or service.sandbox)
        self._service = service
        self._sent: dict[str, str] = {}

    def get(self, id: str) -> Repro:
        name = self._name_of(id)
        if name is not None and not (self.root / id).exists():
            with self.scratch() as scratch:
                self._service.store.get_folder(f"repros/{id}.tar.zst", scratch / id)
                # Another process may have fetched it meanwhile.
                with suppress(OSError):
                    (scratch / id).rename(self.root / id)
        local = super().get(id)
        return Repro(id, name or local.name, local.folder, local.facts, local.inputs_name)

    def _name_of(self, id: str) -> str | None:
        """The name of a repro that a job made changes if someone sends it. No other does."""
        if name := self._sent.get(id):
            return name
        with self._service.connect() as connection:
            row = connection.execute(NAME, {"id": id}).first()
        if row and not row.derived:
            if len(self._sent) >= KEPT_NAMES:
                self._sent.clear()
            self._sent[id] = row.name
        return row.name if row else None

    def publish(self, repro: Repro, derived: bool = True) -> None:
        """Make a repro known to the whole service."""
        if not self._service.store.has(archive := f"repros/{repro.id}.tar.zst"):
            self._service.store.put_folder(archive, repro.folder)
        row = {"name": repro.name, "facts": repro.facts.model_dump(mode="json"), "derived": derived}
        operators = {each.lower()[:MAX_OPERATOR_CHARACTERS] for each in repro.facts.operators}
        with self._service.write() as session:
            if insert_new(session, ReproRow, id=repro.id, **row):
                uses = [{"operator": each, "repro_id": repro.id} for each in sorted(operators)]
                insert_missing(session, ReproOperator, uses)
            elif not derived:
                session.execute(update(ReproRow).filter_by(id=repro.id, derived=True).values(row))


class _Intake(SharedRepros):
    def __init__(self, service: Service, scope: Scope | None) -> None:
        super().__init__(service)
        self._scope = scope

    def admit(self, facts: Facts) -> None:
        if not facts.script:
            return
        if not self._service.settings.allow_scripts:
            raise Forbidden(
                "This is a script, and this service takes none. Its operator can set "
                "ONNX_BISECT_ALLOW_SCRIPTS, or you can run it with `onnx-bisect find`."
            )
        if self._scope != "script":
            raise Forbidden(
                "A script needs a token with the scope `script`. Send one, or sign in with it at "
                "/login. `onnx-bisect tokens create NAME --scope script` makes one."
            )
        if not self._sandbox.bwrap:
            raise Forbidden("This service has no sandbox, so it takes no scripts.")


def receive(service: Service, model: Sent, inputs: Sent | None = None) -> ReproRow:
    """Store an upload and the repro in it. Raises BadInput where it holds nothing usable."""
    repros = _Intake(service, model.scope)
    with TemporaryDirectory(dir=service.store.scratch) as scratch:
        saved = _save(service, model, Path(scratch, "model"))
        fed = _save(service, inputs, Path(scratch, "inputs")) if inputs else None
        name = Path(model.script.entry or "").name[-MAX_NAME_CHARACTERS:] or saved.name
        with _reading:
            try:
                repro = repros.add(saved.path, fed.path if fed else None, name, model.script)
            except BadInput as refusal:
                raise type(refusal)(str(refusal).replace(f"{scratch}/", "")) from refusal
        for file in filter(None, (saved, fed)):
            if not service.store.has(stored := f"uploads/{file.sha256}"):
                service.store.put(stored, file.path)
    repros.publish(repro, derived=False)
    with service.write() as session:
        insert_new(
            session,
            Upload,
            id=digest(repro.id, saved.name, saved.sha256, fed.sha256 if fed else ""),
            repro_id=repro.id,
            name=saved.name,
            sha256=saved.sha256,
            size=saved.size,
            inputs_name=fed.name if fed else None,
            inputs_sha256=fed.sha256 if fed else None,
        )
        return queries.repro(session, repro.id)


def too_large(limit: int) -> TooLarge:
    return TooLarge(f"The request is larger than the limit of {limit:,} bytes.")


@dataclass(frozen=True)
class _Saved:
    name: str
    path: Path
    sha256: str
    size: int


def _save(service: Service, sent: Sent, folder: Path) -> _Saved:
    name = sent.name[-MAX_NAME_CHARACTERS:] or folder.name
    # The name of an inputs file can say which input it feeds, so it is kept as far as is safe.
    on_disk = name.encode(errors="replace").replace(b"\0", b"").rpartition(b"/")[2][-200:]
    path = folder / (on_disk.decode(errors="ignore").lstrip(".") or folder.name)
    folder.mkdir()
    hasher = hashlib.sha256()
    with path.open("wb") as file:
        while chunk := sent.content.read(CHUNK_BYTES):
            hasher.update(chunk)
            file.write(chunk)
            if file.tell() > service.settings.max_upload:
                raise too_large(service.settings.max_upload)
        return _Saved(name, path, hasher.hexdigest(), file.tell())
