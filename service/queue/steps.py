"""The queue of steps: claimed under a lease, renewed by heartbeats, taken back when it ends.

queued --claim--> running --finish--> done
   ^                 |
   +-- give_back, fail, reap (until `step_attempts` are used up, which fails the job)
"""

import secrets
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import datetime, timedelta
from itertools import chain

from sqlalchemy import Float, and_, bindparam, case, exists, func, or_, select, update
from sqlalchemy.exc import IntegrityError
from sqlalchemy.orm import Session, aliased

from onnx_bisect.core.errors import Cancelled
from onnx_bisect.core.observation import RunRequest, Target, TargetKind
from service.brokers import Task
from service.columns import MAX_ID
from service.context import Service, send_on_commit
from service.db import queries
from service.db.among import Among
from service.db.clock import NOW, InSeconds, now
from service.db.database import Columns, get, order_corrections
from service.db.tables import ACTIVE, Build, Correction, JobRow, Json, Queue, StepRow, WorkerRow
from service.queue import jobs
from service.queue.jobs import LockedJob

BUILD_QUEUES: dict[TargetKind, Queue] = {
    "build": "build",
    "package": "build",
    "runtime-build": "runtime",
}
COMPILING = tuple(BUILD_QUEUES.values())
# A step that has been claimed this often may be what kills its workers.
SUSPECT_AFTER = 2
# By then, a step's task should be in the broker, or taken.
DELIVERY_SECONDS = 1
# The most targets in one quick step, so that others do not wait long for its slot.
SHARING_A_STEP = 8
LEASE_GONE = "The step was cancelled, or given to another worker."
# Ends a locked job as failed, with a reason and an exit status.
FailJob = Callable[[Service, Session, JobRow, str, int], None]

# Not `in_`, whose list is written into the statement anew each time that it runs.
IS_COMPILING = or_(*(StepRow.queue == queue for queue in COMPILING))
IS_UNBLOCKED = and_(
    StepRow.state == "queued", ~exists().where(aliased(StepRow).building == StepRow.target)
)
IS_OVERDUE = and_(IS_UNBLOCKED, StepRow.due_at <= InSeconds(-DELIVERY_SECONDS))
IS_HELD = and_(StepRow.id == bindparam("step"), StepRow.lease == bindparam("held"))
LEASE_END = InSeconds(bindparam("seconds", type_=Float))
JOB_OF_STEP = [
    select(column).where(JobRow.id == StepRow.job_id).scalar_subquery().label(f"job_{column.key}")
    for column in (JobRow.state, JobRow.queued_at, JobRow.asked_again_at)
]
TAKE = (
    update(StepRow)
    .where(StepRow.id == bindparam("step"), StepRow.queue == bindparam("asked_queue"))
    .where(IS_UNBLOCKED, StepRow.due_at <= NOW, StepRow.attempts < bindparam("most"))
    .values(
        state="running",
        started_at=NOW,
        due_at=LEASE_END,
        attempts=StepRow.attempts + 1,
        building=case((IS_COMPILING, StepRow.target)),
    )
    .returning(StepRow.job_id, StepRow.label, StepRow.requests, StepRow.attempts)
    .returning(StepRow.building, StepRow.started_at, *JOB_OF_STEP)
)
RENEW = update(StepRow).where(IS_HELD).values(due_at=LEASE_END).returning(StepRow.priority)
LAST_CORRECTION = select(func.max(Correction.id)).scalar_subquery().label("last_correction")
LOCK_JOB = (
    select(JobRow.id, JobRow.priority, JobRow.asked_again_at, LAST_CORRECTION)
    .where(JobRow.id == bindparam("job"))
    .with_for_update(key_share=True)
)
OTHER = aliased(StepRow)
IS_LAST = ~exists().where(
    OTHER.job_id == bindparam("job"), OTHER.id != bindparam("step"), OTHER.finished_at.is_(None)
)
CLOSE = (
    update(StepRow)
    .where(IS_HELD)
    .values(state="done", finished_at=NOW, error=None, lease=None, building=None)
    .returning(StepRow.target, IS_LAST.label("is_last"))
)
LAST_COMPILED = (
    select(StepRow.queue)
    .where(StepRow.job_id == bindparam("job"), IS_COMPILING)
    .order_by(StepRow.id.desc())
    .limit(1)
)
SLOTS = select(func.sum(WorkerRow.slots)).where(
    WorkerRow.queue == bindparam("of"), queries.IS_ALIVE
)
TAKEN = select(func.count()).where(
    StepRow.queue == bindparam("of"),
    StepRow.state.in_(ACTIVE),
    or_(StepRow.state == "running", StepRow.priority <= bindparam("as_urgent")),
)
FREE_SLOTS = select(SLOTS.scalar_subquery() - TAKEN.scalar_subquery())
SHARED = select(Build.identity).where(Among(Build.identity, "targets"), Build.size > 0)
IS_BEHIND = select(
    exists().where(
        IS_OVERDUE,
        or_(StepRow.queue == "plan", StepRow.queue == "quick"),
        StepRow.priority <= bindparam("as_urgent"),
    )
)
OVERLOOKED = (
    select(StepRow.queue, func.min(StepRow.priority)).where(IS_OVERDUE).group_by(StepRow.queue)
)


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
    job_asked_again_at: datetime | None


def add(session: Session, job: LockedJob, requests: Sequence[RunRequest]) -> None:
    """Queue one step for each target among the requests.

    While the job would wait in line anyway, targets that need no compiler share steps instead,
    since a step can cost more than its runs.
    """
    connection, groups = session.connection(), by_target(requests)
    builds = [runs[0].target.identity for runs in groups if runs[0].target.is_build]
    built = set(connection.scalars(SHARED, {"targets": builds})) if builds else set()
    queued: dict[Queue, list[list[RunRequest]]] = defaultdict(list)
    for runs in groups:
        target = runs[0].target
        queued["quick" if target.identity in built else queue_for(target)].append(runs)
    quick = queued["quick"]
    if len(quick) > 1 and connection.scalar(IS_BEHIND, {"as_urgent": job.priority}):
        starts = range(0, len(quick), SHARING_A_STEP)
        queued["quick"] = [list(chain(*quick[at : at + SHARING_A_STEP])) for at in starts]
    steps = [
        {
            "queue": queue,
            "label": ", ".join(each[0].target.label for each in by_target(runs)),
            "target": runs[0].target.identity,
            "requests": [run.model_dump(mode="json", exclude_defaults=True) for run in runs],
        }
        for queue, its_steps in queued.items()
        for runs in its_steps
    ]
    jobs.add_steps(session, job, steps)


def by_target(requests: Sequence[RunRequest]) -> list[list[RunRequest]]:
    groups = defaultdict(list)
    for request in requests:
        groups[request.target.identity].append(request)
    return list(groups.values())


def width(service: Service, job: LockedJob) -> int:
    """How many builds this job could start now without delaying an equally urgent one."""
    with service.connect() as connection:
        queue = connection.scalar(LAST_COMPILED, {"job": job.id}) or "build"
        free = connection.scalar(FREE_SLOTS, {"of": queue, "as_urgent": job.priority})
    return max(1, int(free or 0))


def overlooked(service: Service) -> dict[Queue, int]:
    """The queues where a step has been ready for a while, and the most urgent priority in each."""
    with service.connect() as connection:
        return dict(connection.execute(OVERLOOKED).all())


def resend_lost(service: Service) -> None:
    """Where more steps are ready than a queue has tasks, send the most urgent ones again.

    Those may not be the lost ones. But a second task of a step is dropped when its turn comes,
    and then the gap shows again, until the lost steps are the most urgent.
    """
    for queue in overlooked(service):
        # Before the steps are counted, so that one which is taken meanwhile does not look lost.
        length = service.broker.length(queue)
        with service.read() as session:
            ready = StepRow.queue == queue, IS_OVERDUE
            gap = session.scalars(select(func.count()).where(*ready)).one() - length
            order = StepRow.priority, StepRow.id
            first = select(*order).where(*ready).order_by(*order).limit(gap)
            for priority, step_id in session.execute(first) if gap > 0 else ():
                service.broker.send(Task(priority, step_id, queue))


def claim(
    service: Service, step_id: int, queue: Queue, worker: str, suspects: bool = True
) -> Claim | None:
    """The step, if it can start now. No two workers get one step or one build."""
    asked = {"step": step_id, "asked_queue": queue, "most": MAX_ID if suspects else SUSPECT_AFTER}
    lease, seconds = secrets.token_hex(12), service.settings.lease_seconds
    try:
        step = service.change(TAKE, **asked, worker=worker, lease=lease, seconds=seconds)
    except IntegrityError:
        return None  # Another worker has just begun the same build.
    if step is None:
        return None
    if step.building or step.job_state == "queued":
        _announce(service, step.job_id, step_id, lease)
    return Claim(
        step=step_id,
        lease=lease,
        job=step.job_id,
        queue=queue,
        label=step.label,
        requests=step.requests,
        suspect=step.attempts > SUSPECT_AFTER,
        started_at=step.started_at,
        job_queued_at=step.job_queued_at,
        job_asked_again_at=step.job_asked_again_at,
    )


def renew(service: Service, held: Sequence[Claim]) -> dict[int, int]:
    """Extend the leases, and return the priority of each step kept. The others must stop."""
    kept, seconds = {}, service.settings.lease_seconds
    for claim in held:
        # One row a transaction, so that it cannot deadlock with one that ends a whole job.
        if step := service.change(RENEW, step=claim.step, held=claim.lease, seconds=seconds):
            kept[claim.step] = step.priority
    return kept


def close(session: Session, held: Claim) -> Columns:
    """End a step, and give LOCK_JOB's columns of its job. Cancelled where the lease is gone."""
    return _close(session, held)[0]


def finish(service: Service, held: Claim, summary: str) -> None:
    """Close a step whose runs are stored, and plan the job again if that was its last."""
    with service.write() as session:
        job, was_last = _close(session, held)
        jobs.tell(session, job.id, "step", f"{held.label}: {summary}")
        if was_last:
            jobs.plan_next(session, job)


def built(session: Session, identity: str) -> None:
    """Move the steps that waited for this build to the quick queue, now that it is shared."""
    waiting = select(StepRow.id).filter_by(state="queued", target=identity)
    moved = update(StepRow).where(StepRow.id.in_(waiting.with_for_update(skip_locked=True)))
    send_on_commit(session, *session.scalars(moved.values(queue="quick").returning(StepRow)))
    session.execute(update(StepRow).filter_by(building=identity).values(building=None))


def give_back(service: Service, held: Claim) -> None:
    """Queue a step again, without counting it as an attempt."""
    with _holding(service, held) as (session, _, step):
        step.attempts -= 1
        _requeue(session, step, timedelta())


def fail(
    service: Service, held: Claim, reason: str, exit_status: int, again: bool, fail_job: FailJob
) -> None:
    with _holding(service, held) as (session, job, step):
        reason = service.redact(reason)
        if again and step.attempts < service.settings.step_attempts:
            # At the default lease: 5, 20 and 80 seconds.
            pause = service.settings.lease_seconds / 12 * 4 ** min(step.attempts - 1, 4)
            _retry(session, step, reason, timedelta(seconds=pause))
        else:
            _give_up(session, step, reason)
            fail_job(service, session, job, reason, exit_status)


def reap(service: Service, fail_job: FailJob) -> None:
    """Take back the steps of workers that have fallen silent."""
    with service.read() as session:
        overdue = StepRow.state == "running", StepRow.due_at < now(session)
        lost = session.execute(select(StepRow.id, StepRow.job_id).where(*overdue)).all()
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
                _give_up(session, step, reason)
                fail_job(service, session, job, reason, 3)


def queue_for(target: Target) -> Queue:
    return BUILD_QUEUES.get(target.kind, "quick")


def _close(session: Session, held: Claim) -> tuple[Columns, bool]:
    """The locked job, and whether it has no other step."""
    connection = session.connection()
    job = connection.execute(LOCK_JOB, {"job": held.job}).one()
    asked = {"step": held.step, "held": held.lease, "job": held.job}
    if not (step := connection.execute(CLOSE, asked).first()):
        raise Cancelled(LEASE_GONE)
    if held.queue in COMPILING:
        _wake(session, step.target)
    return job, step.is_last


def _announce(service: Service, job_id: int, step_id: int, lease: str) -> None:
    with service.write() as session:
        job, step = _locked(session, step_id, job_id)
        if step.lease != lease:
            return
        if step.building:
            jobs.tell(session, job.id, "step", f"{step.label}: building")
        if job.state == "queued":
            job.state = "running"
            jobs.tell(session, job.id, "state", "Running.")


@contextmanager
def _holding(service: Service, held: Claim) -> Iterator[tuple[Session, JobRow, StepRow]]:
    """A transaction with the job locked. Raises Cancelled where the lease is gone."""
    with service.write() as session:
        order_corrections(session, correcting=False)
        job, step = _locked(session, held.step, held.job)
        if step.lease != held.lease:
            raise Cancelled(LEASE_GONE)
        yield session, job, step


def _locked(session: Session, step_id: int, job_id: int) -> tuple[JobRow, StepRow]:
    job = get(session, JobRow, job_id, lock=True)
    return job, get(session, StepRow, step_id, lock=True)


def _release(session: Session, step: StepRow) -> None:
    if step.building:
        _wake(session, step.building)
    step.lease = step.building = None


def _wake(session: Session, target: str) -> None:
    """Send the steps that waited while another was building this."""
    waiting = select(StepRow).filter_by(state="queued", target=target)
    send_on_commit(session, *session.scalars(waiting))


def _requeue(session: Session, step: StepRow, pause: timedelta) -> None:
    _release(session, step)
    step.state, step.due_at = "queued", now(session) + pause
    # After a pause, `resend_lost` sends it.
    if not pause:
        send_on_commit(session, step)


def _retry(session: Session, step: StepRow, reason: str, pause: timedelta) -> None:
    step.error = reason
    _requeue(session, step, pause)
    message = f"{step.label}: {reason} It will be tried again."
    jobs.tell(session, step.job_id, "step", message)


def _give_up(session: Session, step: StepRow, reason: str) -> None:
    _release(session, step)
    step.state, step.error, step.finished_at = "failed", reason, now(session)
