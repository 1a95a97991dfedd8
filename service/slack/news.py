"""What is worth a message. A confirmed finding is told once, when its branches are known."""

from collections.abc import Sequence

from sqlalchemy import select
from sqlalchemy.orm import Session

from onnx_bisect.core.values import digest
from onnx_bisect.find_report import FindReport
from onnx_bisect.jobs.backports.report import Branch
from service.context import Service
from service.db import queries
from service.db.database import get
from service.db.tables import Candidate, FindingRow, JobRow
from service.slack import messages, outbox


def announce(service: Service, session: Session, finding: FindingRow, trouble: str = "") -> bool:
    """Queue the message about a current finding that is proven. False if none was queued."""
    # A fault of the runtime needs no commit: the runs of its releases are the proof.
    is_the_runtimes = finding.owner == "onnxruntime" and finding.report.get("culprit")
    is_proven = finding.confirmed or is_the_runtimes or finding.report.get("runtime_commit")
    if not (finding.current and is_proven):
        return False
    its = select(Candidate).filter_by(finding_id=finding.id).order_by(Candidate.id)
    branches = [Branch.model_validate(each.detail) for each in session.scalars(its)]
    report = FindReport.model_validate(finding.report).result
    payload = messages.finding(service.settings, report, branches, trouble)
    fixed = finding.after_fix or report.answer.runtime.first_fixed or ""
    key = digest("finding", finding.topic, fixed, *(c.after for c in report.answer.runtime_changes))
    return outbox.add(service, session, key, finding.id, payload)


def after_follow_up(
    service: Service, session: Session, job: JobRow, opened: Sequence[Candidate] = ()
) -> None:
    """Announce the finding of a backports job that has ended, whether or not it succeeded."""
    if job.finding_id is None:
        return
    finding = get(session, FindingRow, job.finding_id)
    trouble = "" if job.state == "done" else f"The branches were not judged: {job.error}"
    is_of_all_branches = not job.options.get("branches")
    if is_of_all_branches and announce(service, session, finding, trouble):
        return
    # Later, only a branch that newly lacks the fix is news.
    for candidate in opened:
        branch = Branch.model_validate(candidate.detail)
        payload = messages.lacking(
            service.settings, FindReport.model_validate(finding.report).result, branch
        )
        key = digest("lacking", finding.topic, candidate.branch, branch.commit)
        outbox.add(service, session, key, finding.id, payload)


def corrected(service: Service, session: Session, finding: FindingRow) -> None:
    """Tell those who were told of a finding that it is wrong, or that it stands again."""
    history = queries.corrections(session, finding_id=finding.id)
    # The first has the key that earlier versions gave their only one.
    keys = [
        digest(each.kind, str(finding.id), *([str(each.id)] if place else []))
        for place, each in enumerate(history)
    ]
    retractions = {key for key, each in zip(keys, history, strict=True) if each.kind == "retracted"}
    last_sent = outbox.withdraw(session, finding.id)
    is_wrong = finding.retracted_because is not None
    if last_sent and is_wrong != (last_sent in retractions):
        report = FindReport.model_validate(finding.report).result
        write = messages.correction if is_wrong else messages.restoration
        payload = write(service.settings, report, history[-1].reason)
        outbox.add(service, session, keys[-1], finding.id, payload)
