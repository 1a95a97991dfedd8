"""The candidates that audits find: one for each fix that a release line lacks."""

from sqlalchemy import select
from sqlalchemy.orm import Session

from onnx_bisect.core.values import Value, digest
from onnx_bisect.jobs.audit.report import AuditReport, Missing
from service.columns import utc_now
from service.db.database import timer
from service.db.tables import Candidate, JobRow
from service.results.lines import line_of, reach

# The state of a candidate whose tests fail on the branch, and whose pick has not been tried.
NOT_TRIED = "fails"


class Lack(Value):
    """A candidate's detail. All but `fix` are named as in a branch of `backports`."""

    branch: str
    # The branch's newest commit, which was tested.
    commit: str
    label: str
    reason: str
    fails: bool = True
    fix: Missing


def record(session: Session, job: JobRow, report: AuditReport) -> list[Candidate]:
    """Store what an audit found, and close what it saw pass. Returns the candidates it opens."""
    if report.failure:
        return []
    line = line_of(report.branch)
    # Also the lock that keeps two audits of one line apart.
    turn = timer(session, f"audit {line}")
    is_first, turn.memo = not turn.memo, {"audited": True}
    its = select(Candidate).where(Candidate.branch == line, Candidate.kind.is_not(None))
    rows = {row.topic: row for row in session.scalars(its.order_by(Candidate.id).with_for_update())}
    # 1.17.0 lacks a fix for good, which says nothing once the tip of 1.17 has been audited.
    if any(reach(report.branch) < reach(row.detail["branch"]) for row in rows.values()):
        return []
    opened = []
    for fix in report.fixes:
        topic = digest("audit", report.history, fix.key)
        row = rows.pop(topic, None) or Candidate(topic=topic, branch=line, decision="clear")
        _describe(row, job, report, fix)
        session.add(row)
        if row.decision in ("clear", "closed"):
            again = row.decision == "closed"
            row.decision, row.untold = "open", "first" if is_first else "later"
            row.reason = f"Its tests fail again at {report.label}." if again else None
            opened.append(row)
    for row in rows.values():
        _settle(row, job, report)
    session.flush()
    return opened


def _describe(row: Candidate, job: JobRow, report: AuditReport, fix: Missing) -> None:
    is_tried_here = row.state not in (None, NOT_TRIED) and row.detail["commit"] == report.commit
    if fix.state is None and is_tried_here and row.decision != "closed":
        return
    place = report.model_dump(include={"branch", "commit", "label"})
    detail = Lack(**place, reason=fix.reason, fix=fix).model_dump(mode="json")
    if detail != row.detail:
        row.detail, row.updated_at = detail, utc_now()
    row.job_id, row.kind, row.state = job.id, fix.kind, fix.state or NOT_TRIED


def _settle(row: Candidate, job: JobRow, report: AuditReport) -> None:
    """A candidate that this audit does not list. Only tests that pass close it."""
    lack = Lack.model_validate(row.detail)
    is_whole = not {"since", "until"} & set(job.options)
    if lack.fix.key in report.passing and row.decision != "closed":
        row.decision, row.reason = "closed", f"Its tests pass at {report.label}."
        place = report.model_dump(include={"branch", "commit", "label"})
        row.detail = {**row.detail, **place, "fails": False, "reason": row.reason}
        row.job_id, row.state = job.id, "already_fixed"
    elif is_whole and row.decision == "open":
        why = next((each.reason for each in report.unproven if each.commit == lack.fix.key), "")
        row.decision, row.reason = "clear", f"The last audit no longer shows it. {why}".strip()
    else:
        return
    row.untold, row.updated_at = None, utc_now()
