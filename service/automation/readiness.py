"""Where one branch or release candidate stands with every known fix."""

from dataclasses import dataclass

from sqlalchemy import select
from sqlalchemy.orm import Session, undefer

from service.automation import follow_ups
from service.context import Service
from service.db.tables import ACTIVE, Candidate, FindingRow, JobRow
from service.queue import jobs
from service.results.lines import line_of

MAX_FIXES = 500


@dataclass(frozen=True)
class Standing:
    finding: FindingRow
    # None where the branch has not been judged against this fix; `job` may be at it.
    candidate: Candidate | None
    job: JobRow | None

    @property
    def group(self) -> str:
        if self.candidate and self.candidate.detail["fails"]:
            return "lacks"
        return "has" if self.candidate and self.candidate.state != "unbuildable" else "unknown"

    @property
    def is_busy(self) -> bool:
        return self.job is not None and self.job.state in ACTIVE


def standings(session: Session, branch: str) -> list[Standing]:
    fixes = _fixes(session)
    ids = [each.id for each in fixes]
    judged = select(Candidate).where(
        Candidate.branch == line_of(branch), Candidate.finding_id.in_(ids)
    )
    candidates = {each.finding_id: each for each in session.scalars(judged)}
    follow_up = select(JobRow).where(JobRow.finding_id.in_(ids))
    its_jobs = {
        job.finding_id: job
        for job in session.scalars(follow_up)
        if job.options.get("branches") == [branch]
    }
    return [Standing(each, candidates.get(each.id), its_jobs.get(each.id)) for each in fixes]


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
