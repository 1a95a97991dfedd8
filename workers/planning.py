"""A planning step: replay the job's plan on what is stored, then queue runs or end the job."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache, partial

from sqlalchemy import bindparam, select, update
from sqlalchemy.orm import Session

from onnx_bisect.core.errors import BadInput, MachineError
from onnx_bisect.core.values import Value
from onnx_bisect.investigate.findings import Finding
from onnx_bisect.investigate.job import Job, Report
from onnx_bisect.investigate.options import FindOptions
from onnx_bisect.jobs.backports.report import BackportsOptions
from onnx_bisect.kinds import KINDS
from onnx_bisect.runtime.source import forget_checkouts
from onnx_bisect.search.evidence import Evidence, Progress, Wanted
from service import conclusion
from service.db.database import Columns, get, order_corrections
from service.db.errors import refuse_broken_text
from service.db.tables import JobRow
from service.queue import jobs, steps
from service.queue.jobs import LockedJob
from service.queue.steps import Claim
from service.results import findings, observations
from service.storage import stored
from workers.refs import moving_refs
from workers.slot import Slot

BUILDING_THE_RUNTIME = ("bump", "build")
IS_ASKED = JobRow.id == bindparam("job")
JOB = select(
    *(JobRow.id, JobRow.kind, JobRow.repro_id, JobRow.options, JobRow.priority, JobRow.queued_at),
    steps.LAST_CORRECTION,
).where(IS_ASKED)
PROGRESS = select(JobRow.progress).where(IS_ASKED)
PLANNED = update(JobRow).where(IS_ASKED).values(outdated=False)


def plan(slot: Slot, held: Claim) -> None:
    service = slot.service
    with service.connect() as connection:
        row = connection.execute(JOB, {"job": held.job}).one()
        runs = observations.JobRuns(service, connection, row.id)
        overruled = findings.overruled(connection, row.repro_id)
        is_asked_anew = held.job_asked_again_at and not connection.scalar(PROGRESS, {"job": row.id})

    width = cache(partial(steps.width, service, row))
    evidence, options = slot.workspace.evidence(runs.lookup, width), _options(slot, row)
    _catch_up(slot, held, options)
    if is_asked_anew and row.kind in BUILDING_THE_RUNTIME:
        forget_checkouts()
    outcome = _replay(slot, row, _skipping(slot, options, overruled), evidence)
    wanted = outcome.requests if isinstance(outcome, Wanted) else ()

    with service.write() as session:
        order_corrections(session, correcting=False)
        job = steps.close(session, held)
        runs.link(session, [request.key for request in wanted])
        is_corrected = job.last_correction != row.last_correction and (
            runs.were_corrected(session)
            or findings.overruled(session.connection(), row.repro_id) != overruled
        )
        # A commit may have landed between this plan's fetch and a later request.
        is_asked_since = job.asked_again_at != held.job_asked_again_at
        if is_corrected or (is_asked_since and not isinstance(outcome, Wanted)):
            session.connection().execute(PLANNED, {"job": job.id})
            jobs.plan_next(session, job)
        elif isinstance(outcome, Wanted):
            _ask(session, job, outcome)
        else:
            _note(session, job, evidence.progress)
            conclusion.succeed(service, session, get(session, JobRow, job.id), outcome)


def _options(slot: Slot, row: Columns) -> Value:
    if (kind := KINDS.get(row.kind)) is None:
        raise BadInput(f"The worker {slot.worker} knows no {row.kind} jobs. Upgrade it.")
    refuse_broken_text(row.options)
    return kind.options.model_validate(row.options)


def _catch_up(slot: Slot, held: Claim, options: Value) -> None:
    error = slot.catch_up(held)
    if held.job_asked_again_at is None:
        return
    if error and (moving := moving_refs(options)):
        raise MachineError(f"{error} So it is not known where {moving[0]} is now.")


def _skipping(slot: Slot, options: Value, overruled: Sequence[Finding]) -> Value:
    """The options of a search, with the fixes that were marked as wrong for its question."""
    if not isinstance(options, FindOptions | BackportsOptions):
        return options
    if isinstance(options, FindOptions) and options.releases_only:
        return options
    commits = [
        each.after_fix
        for each in overruled
        if options.action in (None, each.action, each.onnx_action)
        and options.expect == each.expect
        and each.history == slot.workspace.history.name
        and each.after_fix not in (None, options.bad)
    ]
    return options.model_copy(update={"skip": tuple(dict.fromkeys([*options.skip, *commits]))})


def _replay(slot: Slot, row: Columns, options: Value, evidence: Evidence) -> Report | Wanted:
    subject = slot.repros.get(row.repro_id) if row.repro_id else None
    known = cache(partial(findings.current, slot.service))
    try:
        started = row.queued_at.isoformat()
        job = Job(slot.workspace, evidence, subject, known, started, follows_branches=True)
        job = replace(job, edits=cache(partial(stored.edits, slot.service)), findings_where=known)
        return KINDS[row.kind].plan(job, options)
    except Wanted as wanted:
        return wanted


def _note(session: Session, job: LockedJob, progress: Progress) -> None:
    stored = progress.model_dump(mode="json", exclude_defaults=True)
    session.connection().execute(PLANNED, {"job": job.id, "progress": stored})


def _ask(session: Session, job: LockedJob, wanted: Wanted) -> None:
    _note(session, job, wanted.progress)
    jobs.tell(session, job.id, "progress", wanted.progress.step)
    steps.add(session, job, wanted.requests)
