"""What the API and the dashboard read. Lists are newest first and paged by key, never by offset."""

from collections.abc import Collection
from dataclasses import dataclass
from datetime import datetime
from typing import Any, Generic, TypeVar

from sqlalchemy import Select, func, or_, select
from sqlalchemy.orm import InstrumentedAttribute, Session, defer, lazyload, undefer

from service.columns import MAX_ID
from service.db.clock import InSeconds
from service.db.database import get
from service.db.errors import NotFound
from service.db.searching import findings_matching
from service.db.tables import (
    ACTIVE,
    QUEUES,
    Build,
    Candidate,
    Correction,
    Event,
    FindingRow,
    JobRow,
    JobRun,
    Notice,
    ObservationRow,
    Queue,
    ReproOperator,
    ReproRow,
    StepRow,
    Upload,
    WorkerRow,
)

Item = TypeVar("Item")
# Workers report every few seconds.
WORKER_GONE_SECONDS = 30
IS_ALIVE = WorkerRow.seen_at > InSeconds(-WORKER_GONE_SECONDS)
BRIEF = (defer(JobRow.progress), lazyload(JobRow.repro))


@dataclass(frozen=True)
class Paging:
    limit: int = 50
    # The `next` of the page before.
    before: int | None = None


FIRST_PAGE = Paging()


@dataclass(frozen=True)
class Page(Generic[Item]):
    items: list[Item]
    next: int | None


def repro(session: Session, repro_id: str) -> ReproRow:
    if row := session.scalar(select(ReproRow).filter_by(id=repro_id)):
        return row
    raise NotFound(f"There is no repro {repro_id}.")


def repros(
    session: Session, paging: Paging = FIRST_PAGE, *, operator: str | None = None
) -> Page[ReproRow]:
    """The repros that people sent, without those that jobs made."""
    query = select(ReproRow).where(~ReproRow.derived)
    if operator:
        query = query.where(ReproRow.id.in_(_using(operator)))
    return _page(session, query, ReproRow.number, paging)


def repros_by_id(session: Session, ids: Collection[str]) -> dict[str, ReproRow]:
    return {row.id: row for row in session.scalars(select(ReproRow).where(ReproRow.id.in_(ids)))}


def uploads(session: Session, repro_id: str) -> list[Upload]:
    query = select(Upload).filter_by(repro_id=repro_id).order_by(Upload.created_at)
    return list(session.scalars(query))


def job(session: Session, job_id: int) -> JobRow:
    return get(session, JobRow, job_id)


def jobs(
    session: Session,
    paging: Paging = FIRST_PAGE,
    *,
    state: str | None = None,
    kind: str | None = None,
    repro_id: str | None = None,
    brief: bool = False,
) -> Page[JobRow]:
    """The matching jobs; `state` "active" means queued or running.

    Reports load on first use, and with `brief` so do progress and repros.
    """
    query = select(JobRow).options(defer(JobRow.report), *BRIEF * brief)
    if state == "active":
        query, state = query.where(JobRow.state.in_(ACTIVE)), None
    query = _matching(query, state=state, kind=kind, repro_id=repro_id)
    return _page(session, query, JobRow.id, paging)


def steps(session: Session, job_id: int, paging: Paging = FIRST_PAGE) -> Page[StepRow]:
    return _page(session, select(StepRow).filter_by(job_id=job_id), StepRow.id, paging)


def events(session: Session, job_id: int, after: int = 0, limit: int = 500) -> list[Event]:
    """A job's events after the id `after`, oldest first."""
    query = select(Event).where(Event.job_id == job_id, Event.id > min(after, MAX_ID))
    return list(session.scalars(query.order_by(Event.id).limit(limit)))


def observation(session: Session, key: str) -> ObservationRow:
    return get(session, ObservationRow, key)


def observations(
    session: Session, job_id: int, paging: Paging = FIRST_PAGE
) -> Page[ObservationRow]:
    """The observations that the job asked for or relied on."""
    query = select(ObservationRow).join(JobRun, JobRun.key == ObservationRow.key)
    return _page(session, query.where(JobRun.job_id == job_id), JobRun.id, paging)


def job_using(session: Session, key: str, job_id: int | None = None) -> JobRow | None:
    """A job that relied on this run: the one named if it did, and else the newest."""
    users = session.scalars(select(JobRun.job_id).filter_by(key=key)).all()
    return job(session, max(users, key=lambda each: (each == job_id, each))) if users else None


def finding(session: Session, finding_id: int) -> FindingRow:
    return get(session, FindingRow, finding_id)


def findings(
    session: Session,
    paging: Paging = FIRST_PAGE,
    *,
    current: bool | None = True,
    status: str | None = None,
    repro_id: str | None = None,
    job_id: int | None = None,
    operator: str | None = None,
    signature: str | None = None,
    commit: str | None = None,
    search: str | None = None,
    with_reports: bool = False,
) -> Page[FindingRow]:
    """The findings with any part of `signature`, the start of `commit`, every word of `search`."""
    query = _matching(
        select(FindingRow), current=current, status=status, repro_id=repro_id, job_id=job_id
    )
    if operator:
        query = query.where(FindingRow.repro_id.in_(_using(operator)))
    if signature:
        query = query.where(FindingRow.signature.icontains(signature, autoescape=True))
    if commit:
        named = (FindingRow.fix_commit, FindingRow.after_fix)
        query = query.where(or_(*(each.startswith(commit, autoescape=True) for each in named)))
    if search:
        query = query.where(findings_matching(search))
    if with_reports:
        query = query.options(undefer(FindingRow.report))
    return _page(session, query, FindingRow.id, paging)


def retracted_findings(session: Session, paging: Paging = FIRST_PAGE) -> Page[FindingRow]:
    query = select(FindingRow).filter_by(current=False)
    marked = query.where(FindingRow.retracted_because.is_not(None))
    return _page(session, marked, FindingRow.id, paging)


def corrections_of_repro(session: Session, repro_id: str) -> list[tuple[Correction, FindingRow]]:
    """The retractions of a repro's findings, and their undoing, oldest first."""
    query = select(Correction, FindingRow).join(FindingRow).where(FindingRow.repro_id == repro_id)
    return [(each, about) for each, about in session.execute(query.order_by(Correction.id))]


def corrections(
    session: Session, *, run: str | None = None, finding_id: int | None = None
) -> list[Correction]:
    """The retractions of a run or a finding, and their undoing, oldest first."""
    query = select(Correction).filter_by(run=run, finding_id=finding_id)
    return list(session.scalars(query.order_by(Correction.id)))


def candidate(session: Session, candidate_id: int) -> Candidate:
    return get(session, Candidate, candidate_id)


def candidates(
    session: Session,
    paging: Paging = FIRST_PAGE,
    *,
    decision: str | None = None,
    state: str | None = None,
    branch: str | None = None,
    repro_id: str | None = None,
    finding_id: int | None = None,
    kind: str | None = None,
) -> Page[Candidate]:
    filters = {"decision": decision, "state": state, "branch": branch, "repro_id": repro_id}
    query = _matching(select(Candidate), **filters, finding_id=finding_id, kind=kind)
    return _page(session, query, Candidate.id, paging)


def branches(session: Session) -> dict[str, int]:
    """Each branch that has been judged, and how many open candidates it has."""
    open_ones = func.count().filter(Candidate.decision == "open")
    return dict(
        session.execute(select(Candidate.branch, open_ones).group_by(Candidate.branch)).all()
    )


def build(session: Session, identity: str) -> Build:
    if row := session.scalar(select(Build).filter_by(identity=identity)):
        return row
    raise NotFound(f"There is no build {identity}.")


def builds(
    session: Session, paging: Paging = FIRST_PAGE, *, outcome: str | None = None
) -> Page[Build]:
    return _page(session, _matching(select(Build), outcome=outcome), Build.id, paging)


@dataclass(frozen=True)
class BuildTotals:
    builds: int
    unbuildable: int
    size: int
    hits: int
    seconds: float


def build_totals(session: Session) -> BuildTotals:
    sums = [func.coalesce(func.sum(each), 0) for each in (Build.size, Build.hits, Build.seconds)]
    failed = func.count().filter(Build.outcome == "unbuildable")
    count, unbuildable, size, hits, seconds = session.execute(
        select(func.count(), failed, sums[0], sums[1], sums[2])
    ).one()
    return BuildTotals(count, unbuildable, int(size), int(hits), float(seconds))


def notices(
    session: Session,
    paging: Paging = FIRST_PAGE,
    *,
    state: str | None = None,
    finding_id: int | None = None,
) -> Page[Notice]:
    query = _matching(select(Notice), state=state, finding_id=finding_id)
    return _page(session, query, Notice.id, paging)


@dataclass(frozen=True)
class WorkerStatus:
    name: str
    slots: dict[Queue, int]
    # What it is doing now.
    running: list[StepRow]
    seen_at: datetime


@dataclass(frozen=True)
class QueueStatus:
    queue: Queue
    slots: int
    queued: int
    running: int


def workers(session: Session) -> list[WorkerStatus]:
    """The workers that have reported lately, and the steps that they are running."""
    running = session.scalars(select(StepRow).filter_by(state="running").order_by(StepRow.id)).all()
    found: dict[str, WorkerStatus] = {}
    for row in session.scalars(select(WorkerRow).where(IS_ALIVE).order_by(WorkerRow.name)):
        its_steps = [step for step in running if step.worker == row.name]
        status = found.setdefault(row.name, WorkerStatus(row.name, {}, its_steps, row.seen_at))
        status.slots[row.queue] = row.slots
    return list(found.values())


def queues(session: Session) -> list[QueueStatus]:
    alive = session.scalars(select(WorkerRow).where(IS_ALIVE)).all()
    rows = session.execute(
        select(StepRow.queue, StepRow.state, func.count())
        .where(StepRow.state.in_(ACTIVE))
        .group_by(StepRow.queue, StepRow.state)
    )
    counts = {(queue, state): count for queue, state, count in rows}
    return [
        QueueStatus(
            queue,
            slots=sum(row.slots for row in alive if row.queue == queue),
            queued=counts.get((queue, "queued"), 0),
            running=counts.get((queue, "running"), 0),
        )
        for queue in QUEUES
    ]


def _using(operator: str) -> Select[str]:
    return select(ReproOperator.repro_id).filter_by(operator=operator.lower())


def _matching(query: Select[Item], **filters: Any) -> Select[Item]:
    return query.filter_by(**{name: value for name, value in filters.items() if value is not None})


def _page(
    session: Session, query: Select[Item], order: InstrumentedAttribute[int], paging: Paging
) -> Page[Item]:
    if paging.before is not None:
        query = query.where(order < max(0, min(paging.before, MAX_ID)))
    query = query.order_by(order.desc()).limit(paging.limit + 1)
    rows = session.execute(query.add_columns(order)).all()
    shown = rows[: paging.limit]
    return Page([row[0] for row in shown], shown[-1][1] if len(rows) > len(shown) else None)
