"""The audits that the service starts by itself. They give way to any other work.

A branch is always audited from its fork. That runs only the tests of new commits, since the
others' runs are stored, and it notices a fix that was picked or undone.
"""

from sqlalchemy.orm import Session

from onnx_bisect.jobs.audit.report import AuditReport
from service.db.tables import JobRow
from service.queue import jobs


def listing(session: Session, branch: str) -> JobRow:
    """The locked job that lists what a branch lacks."""
    options = jobs.checked_options("audit", {"branch": branch, "list_only": True})
    return jobs.ensure(session, "audit", None, options, "idle")[0]


def prove_picks(session: Session, job: JobRow, report: AuditReport) -> None:
    """After the watch's listing. It is a job of its own, so that no news waits for its builds."""
    is_the_watchs = job.priority == jobs.PRIORITY["idle"] and report.list_only
    if not is_the_watchs or not any(each.commit for each in report.fixes):
        return
    options = jobs.checked_options("audit", {**job.options, "list_only": False})
    proving, created = jobs.ensure(session, "audit", None, options, "idle")
    if not created:
        jobs.ask_again(session, proving, "The branch was audited again.", "idle")
