"""Remove old steps, events and logs. Reports, findings and the results of runs always stay."""

from datetime import timedelta

from sqlalchemy import ColumnElement, delete, select

from service.columns import utc_now
from service.context import Service
from service.db.tables import ACTIVE, Event, JobRow, StepRow
from service.results import observations
from service.storage import builds

# Each batch is a transaction, so that no other writer waits long.
ROWS_AT_ONCE = 2000


def remove_old(service: Service) -> None:
    if (days := service.settings.retention_days) is None:
        return
    before = utc_now() - timedelta(days=days)
    _delete(service, StepRow, StepRow.finished_at < before)
    _delete(service, Event, Event.created_at < before)
    while observations.remove_logs(service, before):
        pass
    builds.forget_removed(service, before)


def _delete(service: Service, table: type[StepRow | Event], is_old: ColumnElement[bool]) -> None:
    of_ended_jobs = select(table.id).join(JobRow).where(is_old, JobRow.state.not_in(ACTIVE))
    batch = delete(table).where(table.id.in_(of_ended_jobs.limit(ROWS_AT_ONCE)))
    while True:
        with service.write() as session:
            if len(session.scalars(batch.returning(table.id)).all()) < ROWS_AT_ONCE:
                return
