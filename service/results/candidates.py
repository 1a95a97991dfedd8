"""Cherry-pick candidates: a branch that lacks a fix is open until it passes or is dismissed."""

from sqlalchemy import select, update
from sqlalchemy.orm import Session

from onnx_bisect.core.values import digest
from onnx_bisect.jobs.backports.report import BackportsReport, Branch
from service.columns import utc_now
from service.context import Service
from service.db.database import get, insert_new
from service.db.errors import Conflict
from service.db.tables import Candidate, FindingRow, JobRow

PASSING = ("not_affected", "already_fixed")


def record(session: Session, job: JobRow, report: BackportsReport) -> list[Candidate]:
    """Store each branch's state from a report. Returns the candidates that this opens."""
    if report.fix is None:
        return []
    finding = _finding_of(session, job, report.fix.id)
    if finding and not finding.current:
        return []
    topic = finding.topic if finding else digest(report.repro, report.fix.id)
    opened = []
    for branch in report.branches:
        judged = {
            "job_id": job.id,
            "finding_id": finding.id if finding else None,
            "state": branch.state,
            "detail": branch.model_dump(mode="json"),
            "updated_at": utc_now(),
        }
        key = {"topic": topic, "branch": branch.branch}
        insert_new(session, Candidate, **key, **judged, repro_id=report.repro, decision="clear")
        number = session.scalars(select(Candidate.id).filter_by(**key)).one()
        row = get(session, Candidate, number, lock=True)
        for name, value in judged.items():
            setattr(row, name, value)
        opened += [row] if _decide(row, branch) else []
    return opened


def drop(session: Session, finding: FindingRow, reason: str) -> None:
    its = update(Candidate).filter_by(finding_id=finding.id, decision="open")
    session.execute(its.values(decision="clear", reason=reason, updated_at=utc_now()))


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
        row.decision, row.reason, row.updated_at = "open", None, utc_now()
        return row


def _finding_of(session: Session, job: JobRow, fix: str) -> FindingRow | None:
    """The finding that the job follows up, or else the one that names the same fix."""
    if job.finding_id is not None:
        return get(session, FindingRow, job.finding_id)
    same = select(FindingRow).filter_by(repro_id=job.repro_id, after_fix=fix, current=True)
    return session.scalar(same.order_by(FindingRow.id.desc()).limit(1))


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
