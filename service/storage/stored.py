"""The service's list of stored repros. What people decided for each lies in the shared store."""

from collections.abc import Iterator
from contextlib import contextmanager

from sqlalchemy import select

from onnx_bisect.investigate.cases import stored
from onnx_bisect.investigate.cases.case import Case
from onnx_bisect.investigate.cases.stored import Edits
from service.context import Service
from service.db import queries
from service.db.errors import NotFound
from service.db.tables import ReproRow
from service.results import findings
from service.storage.repros import SharedRepros

FOLDER = "stored"


def edits(service: Service) -> list[Edits]:
    store = service.store
    return [Edits.model_validate_json(store.text(name)) for name in store.names(FOLDER)]


def cases(service: Service) -> list[Case]:
    return stored.stored_cases(findings.current(service), edits(service))


def add(service: Service, case: Case) -> Case:
    with service.read() as session:
        queries.repro(session, case.repro)
    repro, known = SharedRepros(service).get(case.repro), findings.current(service)
    with _editing(service, case.repro):
        added, changed = stored.adding(case, repro, known, edits(service))
        _write(service, changed)
    return added


def remove(service: Service, name: str) -> Case:
    known = findings.current(service)
    if not (case := stored.named(cases(service), name)):
        raise NotFound(f"No stored repro is called {name!r}.")
    with _editing(service, case.repro):
        removed, changed = stored.removing(case.name, known, edits(service))
        _write(service, changed)
    return removed


@contextmanager
def _editing(service: Service, repro_id: str) -> Iterator[None]:
    """The store has no locks, so the repro's row is one."""
    with service.write() as session:
        session.execute(select(ReproRow.id).filter_by(id=repro_id).with_for_update(key_share=True))
        yield


def _write(service: Service, changed: Edits) -> None:
    service.store.put_text(f"{FOLDER}/{changed.repro}.json", changed.model_dump_json())
