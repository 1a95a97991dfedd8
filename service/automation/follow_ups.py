"""The jobs that the service starts by itself after a search."""

from sqlalchemy.orm import Session

from onnx_bisect.investigate.findings import Finding
from service.db.tables import ACTIVE, FindingRow, JobRow, Origin
from service.queue import jobs


def has_fix(finding: FindingRow) -> bool:
    return Finding.model_validate(finding.data).can_be_carried


def backports(
    session: Session, finding: FindingRow, origin: Origin, branch: str | None = None
) -> JobRow:
    """The locked job that judges the maintained branches, or one branch, against this finding."""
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
    is_new_to_it = job.finding_id != finding.id or origin == "follow-up"
    if not created and is_new_to_it and job.state not in ACTIVE:
        jobs.restart(session, job, "Its search has answered again.", origin)
    job.finding_id = finding.id
    return job
