"""Where one branch or release candidate stands with every known fix, and with its audit."""

from dataclasses import dataclass

from sqlalchemy import select
from sqlalchemy.orm import Session, defer, undefer

from onnx_bisect.jobs.audit.report import KINDS, AuditReport
from onnx_bisect.jobs.backports.report import BackportsReport, Branch
from service.automation import follow_ups
from service.context import Service
from service.db.tables import ACTIVE, Candidate, FindingRow, JobRow
from service.queue import jobs
from service.results.audited import Lack
from service.results.lines import is_same_place, line_of

MAX_FIXES = 500


@dataclass(frozen=True)
class Standing:
    finding: FindingRow
    # The pick of the branch's release line. It may have been judged elsewhere on that line.
    candidate: Candidate | None
    # The job that judges this very branch, and what is known of it: None until it is judged.
    job: JobRow | None
    judged: Branch | None
    # The job whose report has the files of `judged`.
    judged_by: int | None

    @property
    def group(self) -> str:
        if self.judged and self.judged.fails:
            return "lacks"
        return "has" if self.judged and self.judged.state != "unbuildable" else "unknown"

    @property
    def is_busy(self) -> bool:
        return self.job is not None and self.job.state in ACTIVE


@dataclass(frozen=True)
class Audited:
    """What audits have found of one branch."""

    # The audit that was asked for last, and the last report of any.
    job: JobRow | None
    report: AuditReport | None
    reported_by: int | None
    # Open and dismissed candidates, the gravest first.
    lacks: list[tuple[Candidate, Lack]]
    closed: int


def audited(session: Session, branch: str) -> Audited:
    every = select(JobRow).filter_by(kind="audit").options(defer(JobRow.report))
    its_jobs = [
        job
        for job in session.scalars(every.order_by(JobRow.queued_at.desc()))
        if is_same_place(job.options["branch"], branch)
    ]
    # An audit of some of the commits says little of the whole branch.
    whole = (job for job in its_jobs if not {"since", "until"} & set(job.options))
    reported = next((job for job in whole if job.report), None)
    found = select(Candidate).where(
        Candidate.branch == line_of(branch), Candidate.kind.is_not(None)
    )
    rows = [
        (row, Lack.model_validate(row.detail))
        for row in session.scalars(found.order_by(Candidate.id))
        if is_same_place(row.detail["branch"], branch)
    ]
    lacks = [each for each in rows if each[0].decision in ("open", "dismissed")]
    lacks.sort(key=lambda each: (each[0].decision != "open", list(KINDS).index(each[1].fix.kind)))
    return Audited(
        job=its_jobs[0] if its_jobs else None,
        report=AuditReport.model_validate(reported.report) if reported else None,
        reported_by=reported.id if reported else None,
        lacks=lacks,
        closed=sum(row.decision == "closed" for row, _ in rows),
    )


def standings(session: Session, branch: str) -> list[Standing]:
    fixes = _fixes(session)
    ids = [each.id for each in fixes]
    judged = select(Candidate).where(
        Candidate.branch == line_of(branch), Candidate.finding_id.in_(ids)
    )
    candidates = {each.finding_id: each for each in session.scalars(judged)}
    following = select(JobRow).where(JobRow.finding_id.in_(ids)).options(defer(JobRow.report))
    its_jobs = {
        job.finding_id: job
        for job in session.scalars(following.order_by(JobRow.queued_at))
        if len(names := job.options.get("branches", ())) == 1 and is_same_place(names[0], branch)
    }
    return [
        _standing(branch, each, candidates.get(each.id), its_jobs.get(each.id)) for each in fixes
    ]


def _standing(
    branch: str, finding: FindingRow, pick: Candidate | None, job: JobRow | None
) -> Standing:
    """That the tip of 1.17 has a fix says nothing of 1.17.0, so only the same place counts."""
    if pick and is_same_place(pick.detail["branch"], branch):
        return Standing(finding, pick, job, Branch.model_validate(pick.detail), pick.job_id)
    report = jobs.report_of(job) if job else None
    if job and isinstance(report, BackportsReport) and report.branches:
        return Standing(finding, pick, job, report.branches[0], job.id)
    return Standing(finding, pick, job, None, None)


def judge(service: Service, branch: str) -> None:
    """Start a job for each known fix, on the branch as it is now."""
    jobs.checked_options("backports", {"branches": [branch]})
    with service.write() as session:
        jobs.check_room(service, session)
        for finding in _fixes(session):
            follow_ups.backports(session, finding, "follow-up", branch, again=True)


def _fixes(session: Session) -> list[FindingRow]:
    query = select(FindingRow).filter_by(current=True, confirmed=True)
    newest = query.options(undefer(FindingRow.data)).order_by(FindingRow.id.desc()).limit(MAX_FIXES)
    return [each for each in session.scalars(newest) if follow_ups.has_fix(each)]
