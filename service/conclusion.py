"""End a job, and store its findings, follow-ups and notices in the same transaction."""

from sqlalchemy.orm import Session

from onnx_bisect.find_report import FindReport
from onnx_bisect.investigate.job import Report
from onnx_bisect.jobs.audit.report import AuditReport
from onnx_bisect.jobs.backports.report import BackportsReport
from service.automation import auditing, follow_ups
from service.context import Service
from service.db.database import get
from service.db.errors import Conflict
from service.db.tables import ACTIVE, JobRow, Origin
from service.queue import jobs
from service.results import audited, candidates, findings
from service.slack import audit_news, news


def succeed(service: Service, session: Session, job: JobRow, report: Report) -> None:
    job.report = report.model_dump(mode="json")
    jobs.end(session, job, "done", report.headline or "Done.", report.exit_status())
    if isinstance(report, FindReport):
        finding = findings.record(session, job, report)
        candidates.drop_superseded(session, job)
        if finding and finding.confirmed:
            follow_ups.resume(session, finding)
        if finding and service.settings.backports_after_find and follow_ups.has_fix(finding):
            # What the watch began stays as little urgent as the watch.
            origin: Origin = "watch" if job.priority >= jobs.PRIORITY["watch"] else "follow-up"
            follow_ups.backports(session, finding, origin, again=True)
        elif finding:
            news.announce(service, session, finding)
    elif isinstance(report, BackportsReport):
        opened = candidates.record(session, job, report)
        news.after_follow_up(service, session, job, opened)
    elif isinstance(report, AuditReport):
        audit_news.after_audit(service, session, audited.record(session, job, report))
        auditing.prove_picks(session, job, report)


def fail(service: Service, session: Session, job: JobRow, reason: str, exit_status: int) -> None:
    jobs.end(session, job, "failed", reason, exit_status)
    news.after_follow_up(service, session, job)


def cancel(service: Service, job_id: int) -> JobRow:
    with service.write() as session:
        job = get(session, JobRow, job_id, lock=True)
        if job.state in ACTIVE:
            jobs.end(session, job, "cancelled", "Cancelled.", exit_status=3)
            news.after_follow_up(service, session, job)
        elif job.state != "cancelled":
            raise Conflict(f"Job {job_id} has ended already.")
        return job
