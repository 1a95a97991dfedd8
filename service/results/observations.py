"""Observations in the database. A long log lies in the shared store instead."""

from collections.abc import Sequence
from datetime import datetime
from typing import Any

from sqlalchemy import Connection, bindparam, select, update
from sqlalchemy.orm import Session

from onnx_bisect.core.observation import Observation, RunRequest
from service.columns import utc_now
from service.context import Service
from service.db.among import Among
from service.db.database import insert_missing, insert_new, inserting
from service.db.tables import ACTIVE, JobRow, JobRun, ObservationRow, Retraction

INLINE_LOG_CHARACTERS = 16 << 10
LOGS_AT_ONCE = 100
LOG_REMOVED = "This log was removed for its age (ONNX_BISECT_RETENTION_DAYS)."
# Plans read logs, so a run that has lost its log is run again for whoever needs it.
IS_WHOLE = ~ObservationRow.log_in_store | ObservationRow.log_stored_at.is_not(None)
IS_ASKED = Among(ObservationRow.key, "keys")
IS_LINKED = JobRun.job_id == bindparam("job")
READ = (
    *(ObservationRow.key, ObservationRow.data, ObservationRow.log_in_store),
    Retraction.key.label("retracted"),
)
STORED = select(ObservationRow.key).where(IS_ASKED, IS_WHOLE)
BY_KEYS = select(*READ).outerjoin_from(ObservationRow, Retraction).where(IS_ASKED, IS_WHOLE)
OF_JOB = (
    select(JobRun.key.label("linked"), *READ)
    .outerjoin_from(JobRun, ObservationRow, (ObservationRow.key == JobRun.key) & IS_WHOLE)
    .outerjoin(Retraction, Retraction.key == ObservationRow.key)
    .where(IS_LINKED)
)
RETRACTED_OF_JOB = (
    select(Retraction.key).join(JobRun, JobRun.key == Retraction.key).where(IS_LINKED)
)


def save(service: Service, request: RunRequest, observation: Observation, worker: str) -> None:
    """Store an observation. The first for a key stands, so a step that ran twice does no harm."""
    data = observation.model_dump(mode="json", exclude_defaults=True)
    row = {
        "key": request.key,
        "repro_id": request.repro,
        "action": request.action,
        "target": request.target.identity,
        "label": request.target.label,
        "outcome": observation.outcome,
        "request": request.model_dump(mode="json", exclude_defaults=True),
        "data": data,
        "worker": worker,
    }
    insert = inserting(service.engine.name, ObservationRow, returning=True)
    if len(observation.log) <= INLINE_LOG_CHARACTERS and service.change(insert, **row):
        return
    with service.read() as session:
        earlier = session.get(ObservationRow, request.key)
    if earlier and not earlier.log_was_removed:
        return
    log = data.pop("log", "")
    if not service.store.has(_log_name(request.key)):
        service.store.put_text(_log_name(request.key), log)
    with service.write() as session:
        insert_new(session, ObservationRow, **row, log_in_store=True)
        its_log = update(ObservationRow).filter_by(key=request.key, log_in_store=True)
        session.execute(its_log.values(log_stored_at=utc_now()))


def load(service: Service, row: ObservationRow) -> Observation:
    return _observation(service, row, row.retraction is not None, row.log_was_removed)


def _observation(
    service: Service, row: Any, retracted: bool, lost_log: bool = False
) -> Observation:
    """`row` is an ObservationRow, or the columns of READ."""
    log = {}
    if row.log_in_store:
        log["log"] = LOG_REMOVED if lost_log else service.store.text(_log_name(row.key))
    return Observation.model_validate({**row.data, **log, "retracted": retracted})


class JobRuns:
    """For one plan of a job. All that its earlier plans used is read at once."""

    def __init__(self, service: Service, connection: Connection, job_id: int) -> None:
        self._service, self._job_id = service, job_id
        rows = connection.execute(OF_JOB, {"job": job_id}).all()
        self._linked = {row.linked for row in rows}
        self._rows = {row.key: row for row in rows if row.key}
        # Whether each run that the plan looked up was marked as wrong.
        self._marked: dict[str, bool] = {}

    def lookup(self, keys: Sequence[str]) -> dict[str, Observation]:
        if new := [key for key in keys if key not in self._rows]:
            with self._service.connect() as connection:
                rows = connection.execute(BY_KEYS, {"keys": new})
                self._rows.update({row.key: row for row in rows})
        known = (self._rows[key] for key in keys if key in self._rows)
        found = {row.key: _observation(self._service, row, bool(row.retracted)) for row in known}
        self._marked.update({key: seen.retracted for key, seen in found.items()})
        return found

    def link(self, session: Session, wanted: Sequence[str]) -> None:
        """Record that the job relied on the runs that were looked up, and asked for these."""
        new = [key for key in dict.fromkeys([*self._marked, *wanted]) if key not in self._linked]
        insert_missing(session, JobRun, [{"job_id": self._job_id, "key": key} for key in new])

    def were_corrected(self, session: Session) -> bool:
        """Whether one was marked as wrong, or restored, since it was looked up. After `link`."""
        wrong = set(session.connection().scalars(RETRACTED_OF_JOB, {"job": self._job_id}))
        return any((key in wrong) != was for key, was in self._marked.items())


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


def stored(connection: Connection, keys: Sequence[str]) -> set[str]:
    return set(connection.scalars(STORED, {"keys": keys}))


def _log_name(key: str) -> str:
    return f"logs/{key}.txt"
