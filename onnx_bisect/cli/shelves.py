"""The two places whose stored repros the command line manages: the home, and a service."""

import tempfile
import zipfile
from pathlib import Path
from typing import Protocol

from onnx_bisect.cli.common import open_workspace
from onnx_bisect.cli.sending import upload
from onnx_bisect.core.folders import lock_for
from onnx_bisect.investigate.cases import folders, stored
from onnx_bisect.investigate.cases.case import Case
from onnx_bisect.journal import Journal
from service.api.client import Client


class Shelf(Protocol):
    def cases(self) -> list[Case]: ...

    def store(self, sent: folders.Sent) -> str:
        """Take the repro's files, without listing it. Gives its id."""

    def add(self, case: Case) -> Case: ...

    def remove(self, name: str) -> None: ...

    def export(self, folder: Path) -> None: ...


def open_shelf(server: str | None, token: str | None, home: Path | None) -> Shelf:
    return OnServer(Client(server, token)) if server is not None else InHome(home)


class InHome:
    def __init__(self, home: Path | None) -> None:
        workspace = open_workspace(home=home)
        self._repros = workspace.repros
        self._journal = Journal(workspace.settings.home)
        self._lock = lock_for(workspace.settings.home / "stored")

    def cases(self) -> list[Case]:
        return stored.stored_cases(self._journal.findings(), self._journal.edits())

    def store(self, sent: folders.Sent) -> str:
        return sent.store_in(self._repros).id

    def add(self, case: Case) -> Case:
        repro, journal = self._repros.get(case.repro), self._journal
        with self._lock:
            added, edits = stored.adding(case, repro, journal.findings(), journal.edits())
            journal.write_edits(edits)
        return added

    def remove(self, name: str) -> None:
        journal = self._journal
        with self._lock:
            journal.write_edits(stored.removing(name, journal.findings(), journal.edits())[1])

    def export(self, folder: Path) -> None:
        folders.write(self.cases(), self._repros, folder)


class OnServer:
    def __init__(self, client: Client) -> None:
        self._client = client

    def cases(self) -> list[Case]:
        return list(map(Case.model_validate, self._client.stored_repros()))

    def store(self, sent: folders.Sent) -> str:
        return upload(self._client, sent)

    def add(self, case: Case) -> Case:
        return Case.model_validate(self._client.add_stored_repro(case.model_dump(mode="json")))

    def remove(self, name: str) -> None:
        self._client.remove_stored_repro(name)

    def export(self, folder: Path) -> None:
        with tempfile.TemporaryDirectory() as scratch:
            self._client.download_stored_repros(archive := Path(scratch, "repros.zip"))
            with zipfile.ZipFile(archive) as packed:
                packed.extractall(folder)
