"""Cherry-pick candidates: a branch that lacks a fix is open until it passes or is dismissed."""

from sqlalchemy import select, update
from sqlalchemy.orm import Session

from onnx_bisect.core.values import digest
from onnx_bisect.jobs.backports.report import BackportsReport, Branch
from service.columns import utc_now
from service.context import Service
from service.db.database import get, insert_new
from service.db.errors import Conflict
from service.db.tables import ACTIVE, Candidate, FindingRow, JobRow
from service.results.lines import line_of, reach

PASSING = ("not_affected", "already_fixed")


def record(session: Session, job: JobRow, report: BackportsReport) -> list[Candidate]:
    """Store each branch's state from a report. Returns the candidates that this opens."""
    if report.fix is None:
        return []
    finding = _finding_of(session, job, report.fix.id)
    if finding and not finding.current:
        return []
    topic = digest(report.repro, report.fix.id)
    if finding:
        _move(session, topic, finding)
        topic = finding.topic
    opened = []
    for branch in report.branches:
        judged = {
            "job_id": job.id,
            "finding_id": finding.id if finding else None,
            "state": branch.state,
            "detail": branch.model_dump(mode="json"),
            "updated_at": utc_now(),
        }
        key = {"topic": topic, "branch": line_of(branch.branch)}
        insert_new(session, Candidate, **key, **judged, repro_id=report.repro, decision="clear")
        number = session.scalars(select(Candidate.id).filter_by(**key)).one()
        row = get(session, Candidate, number, lock=True)
        # 1.17.0 lacks the fix for good, which says nothing once the tip of 1.17 has been judged.
        is_behind = reach(branch.branch) < reach(row.detail["branch"])
        if is_behind and row.finding_id == judged["finding_id"]:
            continue
        for name, value in judged.items():
            setattr(row, name, value)
        opened += [row] if _decide(row, branch) else []
    return opened


def drop(session: Session, reason: str, **which: int) -> None:
    its = update(Candidate).filter_by(decision="open", **which)
    session.execute(its.values(decision="clear", reason=reason, updated_at=utc_now()))


def drop_superseded(session: Session, job: JobRow) -> None:
    """Close the open picks of this search's earlier fixes, where no finding names them now."""
    standing = select(FindingRow.after_fix).where(
        FindingRow.repro_id == job.repro_id, FindingRow.current, FindingRow.confirmed
    )
    named = set(session.scalars(standing))
    for earlier in session.scalars(select(FindingRow).filter_by(job_id=job.id)).all():
        if earlier.after_fix not in named:
            drop(session, "Its search no longer names this fix.", finding_id=earlier.id)


def bring_back(session: Session, finding: FindingRow) -> None:
    """Open again the picks that `drop` closed."""
    dropped = select(Candidate).filter_by(finding_id=finding.id, decision="clear")
    for row in session.scalars(dropped.with_for_update()).all():
        if row.detail["fails"]:
            row.decision, row.reason, row.updated_at = "open", None, utc_now()


def dismiss(service: Service, candidate_id: int, reason: str) -> Candidate:
    with service.write() as session:
        row = get(session, Candidate, candidate_id, lock=True)
        if row.decision != "open":
            raise Conflict(f"Candidate {candidate_id} is {row.decision}, and awaits no decision.")
        row.decision, row.reason, row.updated_at = "dismissed", reason, utc_now()
        return row


def reopen(service: Service, candidate_id: int) -> Candidate:
    with service.write() as session:
        row = get(session, Candidate, candidate_id, lock=True)
        if row.decision != "dismissed":
            raise Conflict(f"Candidate {candidate_id} is {row.decision}, and not dismissed.")
        if row.finding and row.finding.retracted_because is not None:
            raise Conflict(f"The finding of candidate {candidate_id} is marked as wrong.")
        row.decision, row.reason, row.updated_at = "open", None, utc_now()
        return row


def _finding_of(session: Session, job: JobRow, fix: str) -> FindingRow | None:
    """The finding that the job follows up, or else the one that names the same fix."""
    if job.finding_id is not None:
        return get(session, FindingRow, job.finding_id)
    same = select(FindingRow).filter_by(repro_id=job.repro_id, after_fix=fix)
    # One that is being searched for again may be about to stand again.
    live = same.join(JobRow).where(FindingRow.current | JobRow.state.in_(ACTIVE))
    order = FindingRow.current.desc(), FindingRow.id.desc()
    return session.scalar(live.order_by(*order).limit(1))


def _move(session: Session, topic: str, finding: FindingRow) -> None:
    """Picks that were judged before any search had answered become those of its finding."""
    taken = set(session.scalars(select(Candidate.branch).filter_by(topic=finding.topic)))
    early = update(Candidate).where(Candidate.topic == topic, Candidate.branch.not_in(taken))
    session.execute(early.values(topic=finding.topic, finding_id=finding.id))


def _decide(row: Candidate, branch: Branch) -> bool:
    """Open or close a candidate; True if it opens. An untestable branch changes nothing."""
    if branch.state in PASSING and row.decision in ("open", "dismissed"):
        row.decision, row.reason = "closed", f"The model passes at {branch.label}."
    elif branch.fails and row.decision in ("clear", "closed"):
        again = row.decision == "closed"
        row.decision = "open"
        row.reason = f"The model fails again at {branch.label}." if again else None
        return True
    return False
