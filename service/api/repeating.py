"""A repeated request waits a moment, so that an answer which still holds comes back at once."""

import asyncio
import time

from sqlalchemy import select
from starlette.concurrency import run_in_threadpool

from service.context import Service
from service.db import queries
from service.db.tables import ACTIVE, JobRow, StepRow

PATIENCE_SECONDS = 5
POLL_SECONDS = 0.05


async def replanned(service: Service, job: JobRow) -> JobRow:
    """The job once its plan has been replayed: ended, or on its way to a new answer."""
    deadline = time.monotonic() + PATIENCE_SECONDS
    while True:
        job, is_planning = await run_in_threadpool(_look, service, job.id)
        if not is_planning or time.monotonic() > deadline:
            return job
        await asyncio.sleep(POLL_SECONDS)


def _look(service: Service, job_id: int) -> tuple[JobRow, bool]:
    plans = select(StepRow.id).where(
        StepRow.job_id == job_id, StepRow.state.in_(ACTIVE), StepRow.target.is_(None)
    )
    with service.read() as session:
        has_planner = any("plan" in worker.slots for worker in queries.workers(session))
        is_planning = has_planner and session.scalar(plans) is not None
        return queries.job(session, job_id), is_planning
