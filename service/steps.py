"""The queue of steps: claimed under a lease, renewed by heartbeats, taken back when it ends.

queued --claim--> running --finish--> done
   ^                 |
   +-- give_back, fail, reap (until `step_attempts` are used up, which fails the job)
"""

import secrets
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import datetime, timedelta

from sqlalchemy import ColumnElement, and_, exists, func, select, update
from sqlalchemy.exc import IntegrityError
from sqlalchemy.orm import Session, aliased

from onnx_bisect.errors import Cancelled
from onnx_bisect.run.observation import RunRequest, Target
from service import conclusion, jobs, queries
from service.context import Service, ring_on_commit
from service.database import get, now, order_corrections
from service.tables import ACTIVE, Build, Event, JobRow, Json, Queue, Step

COMPILING: tuple[Queue, ...] = ("build", "runtime")
# A step that has been claimed this often may be what kills its workers.
SUSPECT_AFTER = 2
RING_ARRIVES = timedelta(seconds=1)


@dataclass(frozen=True)
class Claim:
    """A worker's hold on a step."""

    step: int
    lease: str
    job: int
    queue: Queue
    label: str
    requests: list[Json]
    suspect: bool
    # By the database's clock.
    started_at: datetime
    job_queued_at: datetime


def add(session: Session, job: JobRow, requests: Sequence[RunRequest]) -> None:
    """Queue one step for each target among the requests."""
    by_target = defaultdict(list)
    for request in requests:
        by_target[request.target.identity].append(request)
    shared = select(Build.identity).where(Build.identity.in_(by_target), Build.size > 0)
    built, moment = set(session.scalars(shared)), now(session)
    for identity, runs in by_target.items():
        queue: Queue = "quick" if identity in built else queue_for(runs[0].target)
        session.add(
            Step(
                job_id=job.id,
                queue=queue,
                priority=job.priority,
                label=runs[0].target.label,
                target=identity,
                requests=[run.model_dump(mode="json", exclude_defaults=True) for run in runs],
                due_at=moment,
            )
        )
        ring_on_commit(session, queue)


def width(session: Session, job: JobRow) -> int:
    """How many builds this job could start now without making an equal wait."""
    compiled = select(Step.queue).where(Step.job_id == job.id, Step.queue.in_(COMPILING))
    queue = session.scalar(compiled.order_by(Step.id.desc()).limit(1)) or "build"
    (status,) = (each for each in queries.queues(session, job.priority) if each.queue == queue)
    return max(1, status.slots - status.running - status.queued)


def overlooked(service: Service) -> dict[Queue, int]:
    """The queues where a step has been ready for a while, and the most urgent priority in each."""
    with service.read() as session:
        query = select(Step.queue, func.min(Step.priority)).group_by(Step.queue)
        return dict(session.execute(query.where(_ready(now(session) - RING_ARRIVES))).all())


def claim(service: Service, queue: Queue, worker: str, suspects: bool = True) -> Claim | None:
    """The most urgent step that can start, or None. No two workers get one step or one build."""
    while True:
        with service.read() as session:
            query = select(Step.id, Step.job_id).where(Step.queue == queue, _ready(now(session)))
            if not suspects:
                query = query.where(Step.attempts < SUSPECT_AFTER)
            first = session.execute(query.order_by(Step.priority, Step.id).limit(1)).first()
        if first is None:
            return None
        try:
            with service.write() as session:
                job, step = _locked(session, *first)
                if (step.state, step.queue) == ("queued", queue) and step.due_at <= now(session):
                    return _start(service, session, job, step, worker)
        except IntegrityError:
            continue  # Another worker has just begun the same build.


def renew(service: Service, held: Sequence[Claim]) -> dict[int, int]:
    """The steps that are still this worker's, and their priorities. It must stop the others."""
    kept = {}
    for claim in held:
        # One row a transaction, so that it cannot deadlock with one that ends a whole job.
        with service.write() as session:
            mine = update(Step).filter_by(id=claim.step, lease=claim.lease).returning(Step.priority)
            until = now(session) + timedelta(seconds=service.settings.lease_seconds)
            if (priority := session.scalar(mine.values(due_at=until))) is not None:
                kept[claim.step] = priority
    return kept


@contextmanager
def holding(service: Service, held: Claim) -> Iterator[tuple[Session, JobRow, Step]]:
    """A transaction with the job locked. Raises Cancelled where the lease is gone."""
    with service.write() as session:
        order_corrections(session, correcting=False)
        job, step = _locked(session, held.step, held.job)
        if step.lease != held.lease:
            raise Cancelled("The step was cancelled, or given to another worker.")
        yield session, job, step


def close(session: Session, step: Step) -> None:
    _release(session, step)
    step.state, step.finished_at, step.error = "done", now(session), None


def finish(service: Service, held: Claim, summary: str) -> None:
    """A target's runs are stored. The job is planned again once its last such step is done."""
    with holding(service, held) as (session, job, step):
        close(session, step)
        session.add(Event(job_id=job.id, kind="step", message=f"{step.label}: {summary}"))
        others = select(Step.id).where(Step.job_id == job.id, Step.state.in_(ACTIVE))
        if session.scalar(others.limit(1)) is None:
            jobs.plan_next(session, job)


def built(session: Session, identity: str) -> None:
    """A build is in the shared store, so the steps that waited for it are quick ones now."""
    waiting = select(Step.id).filter_by(state="queued", target=identity)
    moved = update(Step).where(Step.id.in_(waiting.with_for_update(skip_locked=True)))
    for _ in session.scalars(moved.values(queue="quick").returning(Step.id)).all():
        ring_on_commit(session, "quick")
    session.execute(update(Step).filter_by(building=identity).values(building=None))


def give_back(service: Service, held: Claim, to: Queue | None = None) -> None:
    """The worker stops, or the step belongs in another queue. That is not held against it."""
    with holding(service, held) as (session, _, step):
        step.attempts -= 1
        step.queue = to or step.queue
        _requeue(session, step, timedelta())


def fail(service: Service, held: Claim, reason: str, exit_status: int, again: bool) -> None:
    with holding(service, held) as (session, job, step):
        reason = service.redact(reason)
        if again and step.attempts < service.settings.step_attempts:
            # At the default lease: 5, 20 and 80 seconds.
            pause = service.settings.lease_seconds / 12 * 4 ** min(step.attempts - 1, 4)
            _retry(session, step, reason, timedelta(seconds=pause))
        else:
            _give_up(service, session, job, step, reason, exit_status)


def reap(service: Service) -> None:
    """Take back the steps of workers that have fallen silent."""
    with service.read() as session:
        overdue = Step.state == "running", Step.due_at < now(session)
        lost = session.execute(select(Step.id, Step.job_id).where(*overdue)).all()
    for step_id, job_id in lost:
        with service.write() as session:
            job, step = _locked(session, step_id, job_id)
            if step.state != "running" or step.due_at >= now(session):
                continue
            if step.attempts < service.settings.step_attempts:
                _retry(session, step, f"The worker {step.worker} was lost.", timedelta())
            else:
                reason = (
                    f"The step '{step.label}' was started {step.attempts} times and never ended; "
                    f"its last worker, {step.worker}, died or fell silent. It may need more "
                    "memory than the workers have."
                )
                _give_up(service, session, job, step, reason, exit_status=3)


def queue_for(target: Target) -> Queue:
    return "build" if target.kind == "build" else "runtime" if "build" in target.kind else "quick"


def _ready(moment: datetime) -> ColumnElement[bool]:
    being_built = exists().where(aliased(Step).building == Step.target)
    return and_(Step.state == "queued", Step.due_at <= moment, ~being_built)


def _locked(session: Session, step_id: int, job_id: int) -> tuple[JobRow, Step]:
    return get(session, JobRow, job_id, lock=True), get(session, Step, step_id, lock=True)


def _start(service: Service, session: Session, job: JobRow, step: Step, worker: str) -> Claim:
    moment, lease, suspect = now(session), secrets.token_hex(12), step.attempts >= SUSPECT_AFTER
    step.state, step.worker, step.lease, step.started_at = "running", worker, lease, moment
    step.due_at = moment + timedelta(seconds=service.settings.lease_seconds)
    step.attempts += 1
    if step.queue in COMPILING and step.target:
        step.building = step.target
        session.add(Event(job_id=job.id, kind="step", message=f"{step.label}: building"))
    if job.state == "queued":
        job.state = "running"
        session.add(Event(job_id=job.id, kind="state", message="Running."))
    return Claim(
        step=step.id,
        lease=lease,
        job=job.id,
        queue=step.queue,
        label=step.label,
        requests=step.requests,
        suspect=suspect,
        started_at=moment,
        job_queued_at=job.queued_at,
    )


def _release(session: Session, step: Step) -> None:
    if step.building:
        ring_on_commit(session, step.queue)
    step.lease = step.building = None


def _requeue(session: Session, step: Step, pause: timedelta) -> None:
    _release(session, step)
    step.state, step.due_at = "queued", now(session) + pause
    ring_on_commit(session, step.queue)


def _retry(session: Session, step: Step, reason: str, pause: timedelta) -> None:
    step.error = reason
    _requeue(session, step, pause)
    message = f"{step.label}: {reason} It will be tried again."
    session.add(Event(job_id=step.job_id, kind="step", message=message))


def _give_up(
    service: Service, session: Session, job: JobRow, step: Step, reason: str, exit_status: int
) -> None:
    _release(session, step)
    step.state, step.error, step.finished_at = "failed", reason, now(session)
    conclusion.fail(service, session, job, reason, exit_status)
