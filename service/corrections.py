"""People overrule a run or an answer, and the jobs behind it go on without it."""

from sqlalchemy import select, update
from sqlalchemy.orm import Session

from service.context import Service
from service.db.database import get, insert_new, order_corrections
from service.db.errors import Conflict
from service.db.tables import ACTIVE, FindingRow, JobRow, JobRun, ObservationRow, Retraction
from service.queue import jobs
from service.results import candidates
from service.slack import news, outbox


def retract_observation(service: Service, key: str, reason: str) -> list[int]:
    """Mark a run as wrong, and restart the jobs that relied on it. Returns their ids."""
    with service.write() as session:
        order_corrections(session, correcting=True)
        run = get(session, ObservationRow, key)
        if not insert_new(session, Retraction, key=key, reason=reason):
            raise Conflict(f"The observation {key} is marked as wrong already.")
        users = select(JobRun.job_id).filter_by(key=key).order_by(JobRun.job_id)
        relying = [get(session, JobRow, each, lock=True) for each in session.scalars(users).all()]
        going_on = [job for job in relying if job.state != "cancelled"]
        for job in going_on:
            # The answer stands again, and is announced, if the job comes back to it.
            standing = update(FindingRow).filter_by(job_id=job.id, current=True)
            for finding in session.scalars(standing.values(current=False).returning(FindingRow.id)):
                outbox.withdraw(session, finding)
            jobs.restart(session, job, f"The run on {run.label} was marked as wrong: {reason}")
        return [job.id for job in going_on]


def retract_finding(service: Service, finding_id: int, reason: str) -> list[int]:
    """Mark an answer as wrong. If it named a fix, restart its job without it; returns that id."""
    with service.write() as session:
        order_corrections(session, correcting=True)
        job = get(session, JobRow, get(session, FindingRow, finding_id).job_id, lock=True)
        finding = get(session, FindingRow, finding_id, lock=True)
        if finding.retracted_because is not None:
            raise Conflict(f"Finding {finding_id} is marked as wrong already.")
        finding.retracted_because, finding.current = reason, False
        _stop_follow_ups(session, finding)
        candidates.drop(session, finding, f"Its finding was marked as wrong: {reason}")
        news.retracted(service, session, finding)
        skipped = job.options.get("skip", [])
        if finding.after_fix is None or finding.after_fix in skipped:
            return []
        # The job keeps its key, so the same submission now gets the corrected answer.
        job.options = {**job.options, "skip": [*skipped, finding.after_fix]}
        jobs.restart(session, job, f"The answer was marked as wrong: {reason}")
        return [job.id]


def _stop_follow_ups(session: Session, finding: FindingRow) -> None:
    active = select(JobRow.id).where(JobRow.finding_id == finding.id, JobRow.state.in_(ACTIVE))
    for job_id in session.scalars(active.order_by(JobRow.id)).all():
        job = get(session, JobRow, job_id, lock=True)
        jobs.end(session, job, "cancelled", "Its finding was marked as wrong.", exit_status=3)
