"""People mark a run or an answer as wrong, or undo that, and the jobs behind it follow."""

from sqlalchemy import Select, delete, or_, select, update
from sqlalchemy.orm import Session

from onnx_bisect.find_report import FindReport
from onnx_bisect.jobs.backports.report import BackportsReport
from onnx_bisect.kinds import KINDS
from service.automation import follow_ups
from service.context import Service
from service.db.database import get, insert_new, order_corrections
from service.db.errors import Conflict
from service.db.tables import Correction, FindingRow, JobRow, JobRun, ObservationRow, Retraction
from service.queue import jobs
from service.results import candidates
from service.slack import news, outbox


def retract_observation(service: Service, key: str, reason: str) -> list[int]:
    """Mark a run as wrong, and restart the jobs that relied on it. Returns their ids."""
    with service.write() as session:
        order_corrections(session, correcting=True)
        run = get(session, ObservationRow, key)
        if not insert_new(session, Retraction, key=key, reason=reason):
            raise Conflict("This run is marked as wrong already.")
        session.add(Correction(run=key, kind="retracted", reason=reason))
        return _replan_users(session, key, f"The run on {run.label} was marked as wrong: {reason}")


def restore_observation(service: Service, key: str, reason: str) -> list[int]:
    """Let a retracted run count again, and restart the jobs that met it. Returns their ids."""
    with service.write() as session:
        order_corrections(session, correcting=True)
        run = get(session, ObservationRow, key)
        if run.retraction is None:
            raise Conflict("This run is not marked as wrong.")
        session.execute(delete(Retraction).filter_by(key=key))
        session.add(Correction(run=key, kind="restored", reason=reason))
        return _replan_users(session, key, f"The run on {run.label} counts again: {reason}")


def retract_finding(service: Service, finding_id: int, reason: str) -> list[int]:
    """Mark an answer as wrong. The jobs that found its fix go on without it; returns their ids."""
    with service.write() as session:
        finding = _locked_finding(session, finding_id)
        if finding.retracted_because is not None:
            raise Conflict(f"Finding {finding_id} is marked as wrong already.")
        finding.retracted_because, finding.current = reason, False
        session.add(Correction(finding_id=finding.id, kind="retracted", reason=reason))
        news.corrected(service, session, finding)
        if finding.after_fix is None:
            return []
        dropped = f"Its finding was marked as wrong: {reason}"
        for each in _findings_of_the_fix(session, finding):
            each.current = False
            candidates.drop(session, dropped, finding_id=each.id)
            for job in _locked(session, select(JobRow.id).filter_by(finding_id=each.id)):
                jobs.forget_report(job)
                jobs.end(session, job, "cancelled", follow_ups.FINDING_IS_WRONG, exit_status=3)
        named = [job for job in _searches(session, finding) if _fix_of(job) == finding.after_fix]
        for job in named:
            candidates.drop(session, dropped, job_id=job.id)
        return _replan(session, named, f"The answer was marked as wrong: {reason}")


def restore_finding(service: Service, finding_id: int, reason: str) -> list[int]:
    """Undo a retraction, and restart the jobs that went on without that fix. Returns their ids."""
    with service.write() as session:
        finding = _locked_finding(session, finding_id)
        if finding.retracted_because is None:
            raise Conflict(f"Finding {finding_id} is not marked as wrong.")
        finding.retracted_because = None
        session.add(Correction(finding_id=finding.id, kind="restored", reason=reason))
        news.corrected(service, session, finding)
        # Earlier versions wrote a retracted fix into the options of its job.
        own = get(session, JobRow, finding.job_id)
        skip = [ref for ref in own.options.get("skip", ()) if ref != finding.after_fix]
        own.options = jobs.checked_options(own.kind, {**own.options, "skip": skip})
        searches = _searches(session, finding) if finding.after_fix else []
        why = f"The answer is no longer marked as wrong: {reason}"
        return _replan(session, list(dict.fromkeys([own, *searches])), why)


def _locked_finding(session: Session, finding_id: int) -> FindingRow:
    order_corrections(session, correcting=True)
    get(session, JobRow, get(session, FindingRow, finding_id).job_id, lock=True)
    return get(session, FindingRow, finding_id, lock=True)


def _findings_of_the_fix(session: Session, finding: FindingRow) -> list[FindingRow]:
    """Other searches may have given the same answer."""
    same = select(FindingRow).filter_by(topic=finding.topic, after_fix=finding.after_fix)
    return list(session.scalars(same))


def _searches(session: Session, finding: FindingRow) -> list[JobRow]:
    """The jobs that have looked for the fix of this repro themselves, and were not given one."""
    searching = select(JobRow.id).where(
        JobRow.repro_id == finding.repro_id,
        JobRow.kind.in_(("find", "backports")),
        or_(JobRow.state != "cancelled", JobRow.report.is_not(None)),
    )
    found = _locked(session, searching)
    return [job for job in found if not job.options.keys() & {"fix", "releases_only"}]


def _fix_of(job: JobRow) -> str | None:
    report = job.report and KINDS[job.kind].report.model_validate(job.report)
    if isinstance(report, FindReport):
        return fix.after if (fix := report.result.answer.fix) else None
    return report.fix.id if isinstance(report, BackportsReport) and report.fix else None


def _replan_users(session: Session, key: str, why: str) -> list[int]:
    users = _locked(session, select(JobRow.id).join(JobRun).where(JobRun.key == key))
    going_on = [job for job in users if job.state != "cancelled" or job.report]
    for job in going_on:
        # The answer stands again, and is announced, if the job comes back to it.
        standing = update(FindingRow).filter_by(job_id=job.id, current=True)
        for finding in session.scalars(standing.values(current=False).returning(FindingRow.id)):
            outbox.withdraw(session, finding)
    return _replan(session, going_on, why)


def _replan(session: Session, locked: list[JobRow], why: str) -> list[int]:
    for job in locked:
        jobs.forget_report(job)
        jobs.restart(session, job, why)
    return [job.id for job in locked]


def _locked(session: Session, ids: Select[int]) -> list[JobRow]:
    in_order = session.scalars(ids.order_by(JobRow.id)).all()
    return [get(session, JobRow, each, lock=True) for each in in_order]
