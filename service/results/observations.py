"""Observations in the database. A long log lies in the shared store instead."""

from collections.abc import Iterator, Sequence
from datetime import datetime

from sqlalchemy import ColumnElement, select, update
from sqlalchemy.orm import Session

from onnx_bisect.core.observation import Observation, RunRequest
from onnx_bisect.search.evidence import Lookup
from service.columns import utc_now
from service.context import Service
from service.db.database import insert_missing, insert_new
from service.db.tables import ACTIVE, JobRow, JobRun, ObservationRow, Retraction

INLINE_LOG_CHARACTERS = 16 << 10
# Well under the number of parameters that one SQL statement may have.
BATCH = 5000
LOGS_AT_ONCE = 100
LOG_REMOVED = "This log was removed for its age (ONNX_BISECT_RETENTION_DAYS)."
# Plans read logs, so a run that has lost its log is run again for whoever needs it.
IS_WHOLE = ~ObservationRow.log_in_store | ObservationRow.log_stored_at.is_not(None)


def save(service: Service, request: RunRequest, observation: Observation, worker: str) -> None:
    """Store an observation. The first for a key stands, so a step that ran twice does no harm."""
    data = observation.model_dump(mode="json", exclude_defaults=True)
    its_log = update(ObservationRow).filter_by(key=request.key, log_in_store=True)

    def insert(session: Session, long_log: bool) -> bool:
        return insert_new(
            session,
            ObservationRow,
            key=request.key,
            repro_id=request.repro,
            action=request.action,
            target=request.target.identity,
            label=request.target.label,
            outcome=observation.outcome,
            request=request.model_dump(mode="json", exclude_defaults=True),
            data=data,
            log_in_store=long_log,
            worker=worker,
        )

    if len(observation.log) <= INLINE_LOG_CHARACTERS:
        with service.write() as session:
            if insert(session, long_log=False):
                return
    with service.read() as session:
        earlier = session.get(ObservationRow, request.key)
    if earlier and not earlier.log_was_removed:
        return
    log = data.pop("log", "")
    if not service.store.has(_log_name(request.key)):
        service.store.put_text(_log_name(request.key), log)
    with service.write() as session:
        insert(session, long_log=True)
        session.execute(its_log.values(log_stored_at=utc_now()))


def load(service: Service, row: ObservationRow) -> Observation:
    log = {}
    if row.log_in_store:
        log["log"] = LOG_REMOVED if row.log_was_removed else service.store.text(_log_name(row.key))
    return Observation.model_validate({**row.data, **log, "retracted": row.retraction is not None})


def lookup_for(service: Service, session: Session, job_id: int) -> Lookup:
    """For one plan of a job. All that its earlier plans used is read at once."""
    whole = select(ObservationRow).where(IS_WHOLE)
    its_own = whole.join(JobRun, JobRun.key == ObservationRow.key).where(JobRun.job_id == job_id)
    rows = {row.key: row for row in session.scalars(its_own)}

    def lookup(keys: Sequence[str]) -> dict[str, Observation]:
        for batch in _batches([key for key in keys if key not in rows]):
            with service.read() as later:
                found = later.scalars(whole.where(ObservationRow.key.in_(batch)))
                rows.update({row.key: row for row in found})
        return {key: load(service, rows[key]) for key in keys if key in rows}

    return lookup


def remove_logs(service: Service, before: datetime) -> int:
    """Remove some of the long logs that were stored before then. Returns how many."""
    needed = select(JobRun.id).join(JobRow).where(JobRun.key == ObservationRow.key)
    old = select(ObservationRow.key).where(
        ObservationRow.log_stored_at < before, ~needed.where(JobRow.state.in_(ACTIVE)).exists()
    )
    with service.write() as session:
        removal = update(ObservationRow).where(ObservationRow.key.in_(old.limit(LOGS_AT_ONCE)))
        keys = session.scalars(removal.values(log_stored_at=None).returning(ObservationRow.key))
        names = [_log_name(key) for key in keys]
    for name in names:
        service.store.remove(name)
    return len(names)


def stored(session: Session, keys: Sequence[str]) -> set[str]:
    return _present(session, ObservationRow, keys, IS_WHOLE)


def retracted(session: Session, keys: Sequence[str]) -> set[str]:
    return _present(session, Retraction, keys)


def link(session: Session, job_id: int, keys: Sequence[str]) -> None:
    """Record that the job asked for or relied on these runs."""
    linked = set(session.scalars(select(JobRun.key).filter_by(job_id=job_id)))
    new = [{"job_id": job_id, "key": key} for key in dict.fromkeys(keys) if key not in linked]
    insert_missing(session, JobRun, new)


def _present(
    session: Session,
    table: type[ObservationRow | Retraction],
    keys: Sequence[str],
    *tests: ColumnElement[bool],
) -> set[str]:
    queries = (select(table.key).where(table.key.in_(batch), *tests) for batch in _batches(keys))
    return {key for query in queries for key in session.scalars(query)}


def _batches(keys: Sequence[str]) -> Iterator[Sequence[str]]:
    return (keys[start : start + BATCH] for start in range(0, len(keys), BATCH))


def _log_name(key: str) -> str:
    return f"logs/{key}.txt"
