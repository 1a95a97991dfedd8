"""The watch: look for new commits and releases, and plan again the jobs that they bear on.

It keeps only when each thing last changed. Every look restarts the jobs that are older than
that, so a look that was cut short, or a change that came while a job ran, is made up for.
"""

import logging
from collections.abc import Iterator
from datetime import datetime

from sqlalchemy import select
from sqlalchemy.orm import Session

from onnx_bisect.core.errors import BadInput, MachineError
from onnx_bisect.find_report import FindReport
from onnx_bisect.jobs.backports.branches import maintained
from onnx_bisect.workspace import Workspace
from service.automation import auditing, follow_ups, warming
from service.context import Service
from service.db.clock import now
from service.db.database import get, take_turn, timer
from service.db.errors import Conflict
from service.db.tables import ACTIVE, Candidate, FindingRow, JobRow, Json, Origin, Timer
from service.queue import jobs

log = logging.getLogger(__name__)

TIMER = "watch"
MEMO = select(Timer.memo).filter_by(name=TIMER)
MAIN = "main"
Changes = dict[str, datetime]


def hurry(service: Service) -> None:
    if not service.settings.watch_seconds:
        raise Conflict("The watch is off: ONNX_BISECT_WATCH_SECONDS is 0.")
    with service.write() as session:
        timer(session, TIMER).due_at = now(session)


def last_change(service: Service) -> datetime | None:
    with service.connect() as connection:
        memo = connection.scalar(MEMO)
    return max(_changes(memo).values(), default=None) if memo else None


def look_if_due(service: Service, workspace: Workspace) -> None:
    if not (seconds := service.settings.watch_seconds):
        return
    with service.read() as session:
        if (turn := session.get(Timer, TIMER)) and turn.due_at > now(session):
            return
    with service.write() as session:
        if not take_turn(session, TIMER, seconds):
            return
    look(service, workspace)


def look(service: Service, workspace: Workspace) -> None:
    _renew_outdated(service)
    with service.read() as session:
        standing = session.scalars(select(FindingRow.id).filter_by(current=True)).all()
    settings = service.settings
    if not (standing or settings.watch_audits or settings.warm_new_commits):
        return
    audited: list[str] = []
    try:
        seen = {**_current_refs(workspace), "error": None}
        audited = maintained(workspace) if settings.watch_audits else []
    except (BadInput, MachineError) as error:
        log.warning("The watch could not look: %s", error)
        seen = {"error": service.redact(str(error))}
    with service.write() as session:
        turn, moment = timer(session, TIMER), now(session).isoformat()
        news = {k: moment for k in seen if k != "error" and seen[k] != turn.memo.get(k)}
        changed = {**turn.memo.get("changed", {}), **news}
        turn.memo = memo = {**turn.memo, **seen, "changed": changed, "looked_at": moment}
    if not changed:
        return
    for finding_id in standing:
        with service.write() as session:
            _revisit(service, session, get(session, FindingRow, finding_id), _changes(memo))
    for branch in audited:
        with service.write() as session:
            listing = auditing.listing(session, branch)
            _renew(session, listing, (MAIN, "branches", "releases"), _changes(memo), "idle")
    if settings.warm_new_commits and not seen["error"]:
        warming.queue_new_commits(service, workspace)


def _renew_outdated(service: Service) -> None:
    """Plan again what an earlier version found and people still rely on.

    Picks wait for a later look while their repro is searched, since they rest on its answer.
    """
    searches = select(FindingRow.job_id).filter_by(current=True)
    searched = select(JobRow.repro_id).where(JobRow.kind == "find", JobRow.state.in_(ACTIVE))
    picks = select(Candidate.job_id).where(
        Candidate.decision == "open", Candidate.repro_id.not_in(searched)
    )
    for relied_on in (searches, picks):
        outdated = select(JobRow.id).where(JobRow.outdated, JobRow.id.in_(relied_on))
        with service.read() as session:
            ids = session.scalars(outdated.order_by(JobRow.id.desc())).all()
        for job_id in ids:
            with service.write() as session:
                job = get(session, JobRow, job_id, lock=True)
                if job.outdated and job.state not in ACTIVE:
                    jobs.restart(session, job, "This version checks the earlier answer.", "watch")


def _current_refs(workspace: Workspace) -> Json:
    history = workspace.history
    workspace.wheels.refresh()
    history.refresh()
    return {
        MAIN: history.main(),
        "branches": history.release_branches(),
        "releases": {
            each: workspace.wheels.releases(each)[-10:] for each in ("onnx", "onnxruntime")
        },
    }


def _changes(memo: Json) -> Changes:
    return {what: datetime.fromisoformat(at) for what, at in memo.get("changed", {}).items()}


def _revisit(service: Service, session: Session, finding: FindingRow, changes: Changes) -> None:
    for job, causes in _watched(service, session, finding):
        _renew(session, job, causes, changes, "watch")


def _renew(
    session: Session, job: JobRow, causes: tuple[str, ...], changes: Changes, origin: Origin
) -> None:
    """Restart a locked job that has ended, if one of `causes` has changed since it was queued."""
    if job.state in ACTIVE:
        return
    if fresh := [what for what in causes if changes[what] > job.queued_at]:
        jobs.restart(session, job, f"The watch saw a change in: {', '.join(fresh)}.", origin)
    elif job.state == "failed" and job.exit_status != BadInput.exit_status:
        jobs.restart(session, job, "The watch tries again.", origin)


def _watched(
    service: Service, session: Session, finding: FindingRow
) -> Iterator[tuple[JobRow, tuple[str, ...]]]:
    """Lock and yield the jobs that keep a finding current, each with what makes it stale."""
    search = get(session, JobRow, finding.job_id, lock=True)
    session.refresh(finding)
    if not finding.current:
        return
    answer = FindReport.model_validate(finding.report).result.answer
    if answer.status == "still_failing":
        yield search, (MAIN, "releases")
    elif answer.awaits_release:
        yield search, ("releases",)
    if follow_ups.has_fix(finding):
        yield follow_ups.backports(session, finding, "watch", branch=MAIN), (MAIN,)
        if service.settings.backports_after_find:
            yield follow_ups.backports(session, finding, "watch"), ("branches", "releases")
