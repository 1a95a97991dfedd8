"""A job's life: queued, running, then done, failed or cancelled, and perhaps queued again."""

import json
from collections.abc import Mapping, Sequence
from typing import Protocol

from pydantic import ValidationError
from sqlalchemy import func, insert, select, update
from sqlalchemy.orm import Session

from onnx_bisect.core.errors import BadInput
from onnx_bisect.core.values import digest
from onnx_bisect.investigate.job import Report
from onnx_bisect.kinds import KINDS
from service.columns import utc_now
from service.context import Service, send_on_commit
from service.db import queries
from service.db.clock import NOW, now
from service.db.database import get, insert_new
from service.db.errors import Busy, Conflict, InvalidFields
from service.db.tables import (
    ACTIVE,
    Event,
    EventKind,
    FindingRow,
    JobRow,
    JobState,
    Json,
    Origin,
    StepRow,
)

PRIORITY: dict[Origin, int] = {"request": 0, "follow-up": 1, "watch": 2, "idle": 3}
ADD_STEP = insert(StepRow).values(due_at=NOW).returning(StepRow.id, StepRow.priority, StepRow.queue)
ADD_EVENT = insert(Event).inline()


class LockedJob(Protocol):
    """A JobRow, or these columns of one."""

    @property
    def id(self) -> int: ...

    @property
    def priority(self) -> int: ...


def start(
    service: Service, kind: str, repro_id: str | None, options: Mapping[str, object]
) -> tuple[JobRow, bool]:
    """The job for this request, and whether it is new. One that is not is asked again."""
    checked = checked_options(kind, options)
    if repro_id is None and KINDS[kind].needs_repro:
        raise BadInput(f"A {kind} job needs a repro.")
    with service.write() as session:
        if repro_id is not None:
            queries.repro(session, repro_id)
        job, created = ensure(session, kind, repro_id, checked, "request")
        if created or job.state not in ACTIVE:
            check_room(service, session, counted=int(created))
        if not created:
            if _retracted_finding(session, job):
                # The request names this fix itself, so the job no longer follows that finding.
                job.finding_id = None
            ask_again(session, job, "Asked for again.")
        return job, created


def retry(service: Service, job_id: int) -> JobRow:
    """Plan an ended job again, on today's history. What was observed is not run again."""
    with service.write() as session:
        job = get(session, JobRow, job_id, lock=True)
        if job.state in ACTIVE:
            raise Conflict(f"Job {job_id} has not ended.")
        if finding := _retracted_finding(session, job):
            raise Conflict(
                f"Job {job_id} carries the fix of finding {finding.id}, which is marked as wrong: "
                f"{finding.retracted_because} Undo that first."
            )
        check_room(service, session)
        ask_again(session, job, "Retried.")
        return job


def ask_again(session: Session, job: JobRow, why: str, origin: Origin = "request") -> None:
    """Make a locked job answer for the history as it is now, whether it has ended or not.

    Only the plan knows which branches, releases and findings its answer rests on, so the plan is
    replayed. Where none has moved, it finds all its runs stored and gives the same answer.
    """
    if job.state not in ACTIVE:
        restart(session, job, why, origin)
    elif job.priority > PRIORITY[origin]:
        _set_priority(job, origin)
        its_steps = update(StepRow).where(StepRow.job_id == job.id, StepRow.state.in_(ACTIVE))
        raised = session.scalars(its_steps.values(priority=job.priority).returning(StepRow))
        send_on_commit(session, *(step for step in raised if step.state == "queued"))
    job.asked_again_at = now(session)


def report_of(job: JobRow) -> Report | None:
    """The job's last report, unless someone is waiting for a new one."""
    if job.report is None or (job.state in ACTIVE and job.priority == PRIORITY["request"]):
        return None
    return KINDS[job.kind].report.model_validate(job.report)


def forget_report(job: JobRow) -> None:
    job.report, job.headline = None, ""


def checked_options(kind: str, options: Mapping[str, object]) -> Json:
    """The options as they are stored: only what differs from the defaults."""
    if kind not in KINDS:
        raise BadInput(f"{kind!r} is not a kind of job; choose from {', '.join(KINDS)}.")
    model = KINDS[kind].options
    try:
        return model.model_validate(options).model_dump(mode="json", exclude_defaults=True)
    except ValidationError as error:
        raise InvalidFields(error.errors()) from error


def refuse_if_full(service: Service) -> None:
    """Raise Busy if the queue is full, which saves reading an upload in vain."""
    with service.read() as session:
        check_room(service, session)


def check_room(service: Service, session: Session, counted: int = 0) -> None:
    """Refuse more work when the queue is full. The watch's own jobs take no room."""
    active = session.scalar(
        select(func.count()).where(JobRow.state.in_(ACTIVE), JobRow.priority < PRIORITY["watch"])
    )
    if (active or 0) - counted >= (limit := service.settings.max_active_jobs):
        raise Busy(f"The queue is full ({limit} jobs). Try again later.")


def ensure(
    session: Session, kind: str, repro_id: str | None, options: Json, origin: Origin
) -> tuple[JobRow, bool]:
    """The locked job for these checked options, queued now if there was none."""
    key = digest(kind, repro_id or "", json.dumps(options, sort_keys=True))
    created = insert_new(
        session, JobRow, key=key, kind=kind, repro_id=repro_id, options=options, origin=origin
    )
    job_id = session.scalars(select(JobRow.id).filter_by(key=key)).one()
    job = get(session, JobRow, job_id, lock=True)
    if created:
        restart(session, job, "Queued.", origin)
    return job, created


def restart(session: Session, job: JobRow, why: str, origin: Origin = "request") -> None:
    """Queue a locked job from its start."""
    _drop_steps(session, job)
    _set_priority(job, origin)
    job.state, job.queued_at = "queued", now(session)
    job.error = job.exit_status = job.finished_at = job.asked_again_at = None
    session.add(first := Event(job_id=job.id, kind="state", message=why))
    session.flush()
    job.first_event, job.progress, job.outdated = first.id, {}, False
    plan_next(session, job)


def plan_next(session: Session, job: LockedJob) -> None:
    add_steps(session, job, [{"queue": "plan", "label": "Plan"}])


def add_steps(session: Session, job: LockedJob, steps: Sequence[Json]) -> None:
    rows = [{"job_id": job.id, "priority": job.priority, **step} for step in steps]
    send_on_commit(session, *session.connection().execute(ADD_STEP, rows))


def tell(session: Session, job_id: int, kind: EventKind, message: str) -> None:
    """Add an event to a locked job."""
    session.connection().execute(ADD_EVENT, {"job_id": job_id, "kind": kind, "message": message})


def end(session: Session, job: JobRow, state: JobState, message: str, exit_status: int) -> None:
    """End a locked job. Workers on its steps notice at their next heartbeat, and stop."""
    _drop_steps(session, job)
    job.state, job.exit_status, job.finished_at = state, exit_status, utc_now()
    job.error = None if state == "done" else message
    job.headline = (job.report or {}).get("headline", "")
    tell(session, job.id, "state", message)


def _set_priority(job: JobRow, origin: Origin) -> None:
    job.priority = PRIORITY[origin]
    if origin == "request":
        # Whoever waits must not take the earlier answer for the new one.
        job.headline = ""


def _retracted_finding(session: Session, job: JobRow) -> FindingRow | None:
    """A finding that is marked as wrong, and names the fix which this follow-up carries."""
    if job.finding_id is None:
        return None
    own = get(session, FindingRow, job.finding_id)
    same = select(FindingRow).filter_by(topic=own.topic, after_fix=own.after_fix)
    return session.scalar(same.where(FindingRow.retracted_because.is_not(None)).limit(1))


def _drop_steps(session: Session, job: JobRow) -> None:
    session.execute(
        update(StepRow)
        .where(StepRow.job_id == job.id, StepRow.state.in_(ACTIVE))
        .values(state="cancelled", lease=None, building=None, finished_at=utc_now())
    )
