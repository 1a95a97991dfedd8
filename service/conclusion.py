"""A job ends, and in the same transaction all that follows from it is written down."""

from sqlalchemy.orm import Session

from onnx_bisect.backports.report import BackportsReport
from onnx_bisect.find.report import FindReport
from onnx_bisect.job import Report
from service import candidates, findings, follow_ups, jobs
from service.context import Service
from service.slack import news
from service.tables import JobRow


def succeed(service: Service, session: Session, job: JobRow, report: Report) -> None:
    job.report, job.headline = report.model_dump(mode="json"), report.headline
    jobs.end(session, job, "done", report.headline or "Done.", report.exit_status())
    if isinstance(report, FindReport) and (finding := findings.record(session, job, report)):
        if service.settings.backports_after_find and follow_ups.has_fix(finding):
            follow_ups.backports(session, finding, "follow-up")
        else:
            news.announce(service, session, finding)
    elif isinstance(report, BackportsReport):
        opened = candidates.record(session, job, report)
        news.after_follow_up(service, session, job, opened)


def fail(service: Service, session: Session, job: JobRow, reason: str, exit_status: int) -> None:
    jobs.end(session, job, "failed", reason, exit_status)
    news.after_follow_up(service, session, job)
