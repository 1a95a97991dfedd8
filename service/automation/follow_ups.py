"""The jobs that the service starts by itself after a search."""

from sqlalchemy import select
from sqlalchemy.orm import Session

from onnx_bisect.investigate.findings import Finding
from service.db.database import get
from service.db.tables import FindingRow, JobRow, Origin
from service.queue import jobs
from service.results import candidates

FINDING_IS_WRONG = "Its finding was marked as wrong."


def has_fix(finding: FindingRow) -> bool:
    return Finding.model_validate(finding.data).can_be_carried


def backports(
    session: Session,
    finding: FindingRow,
    origin: Origin,
    branch: str | None = None,
    again: bool = False,
) -> JobRow:
    """The locked job that judges the maintained branches, or one branch, against this finding.

    With `again`, a job that has judged them before does so anew.
    """
    known = Finding.model_validate(finding.data)
    asked = {
        "fix": known.after_fix,
        "action": known.onnx_action or known.action,
        "expect": known.expect,
        "flavour": known.flavour,
        "branches": [branch] if branch else [],
    }
    options = jobs.checked_options("backports", asked)
    job, created = jobs.ensure(session, "backports", finding.repro_id, options, origin)
    if not created and (again or job.finding_id != finding.id):
        jobs.ask_again(session, job, "The branches are judged again.", origin)
    job.finding_id = finding.id
    return job


def resume(session: Session, finding: FindingRow) -> None:
    """A finding stands again, and so do the picks and the jobs that fell with it."""
    candidates.bring_back(session, finding)
    stopped = select(JobRow.id).filter_by(finding_id=finding.id, error=FINDING_IS_WRONG)
    for job_id in session.scalars(stopped.order_by(JobRow.id)).all():
        job = get(session, JobRow, job_id, lock=True)
        jobs.restart(session, job, "Its finding stands again.", "follow-up")
