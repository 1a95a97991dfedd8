"""A planning step: replay the job's plan on what is stored, then queue runs or end the job."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache, partial

from sqlalchemy.orm import Session

from onnx_bisect.core.errors import BadInput, MachineError
from onnx_bisect.core.values import Value
from onnx_bisect.investigate.findings import Finding
from onnx_bisect.investigate.job import Job, Report
from onnx_bisect.investigate.options import FindOptions
from onnx_bisect.jobs.backports.report import BackportsOptions
from onnx_bisect.kinds import KINDS
from onnx_bisect.runtime.source import forget_checkouts
from onnx_bisect.search.evidence import Evidence, Wanted
from service import conclusion
from service.db.database import get
from service.db.errors import refuse_broken_text
from service.db.tables import Event, JobRow
from service.queue import jobs, steps
from service.queue.steps import Claim
from service.results import findings, observations
from service.storage import stored
from workers.refs import moving_refs
from workers.slot import Slot

BUILDING_THE_RUNTIME = ("bump", "build")


def plan(slot: Slot, held: Claim) -> None:
    service = slot.service
    with service.read() as session:
        row = get(session, JobRow, held.job, bare=True)
        runs = observations.JobRuns(service, session, row.id)
        overruled = findings.overruled(session, row.repro_id)
        is_asked_anew = held.job_asked_again_at is not None and not row.progress

    @cache
    def width() -> int:
        with service.read() as session:
            return steps.width(session, row)

    evidence, options = slot.workspace.evidence(runs.lookup, width), _options(slot, row)
    _catch_up(slot, held, options)
    if is_asked_anew and row.kind in BUILDING_THE_RUNTIME:
        forget_checkouts()
    outcome = _replay(slot, row, _skipping(slot, options, overruled), evidence)
    wanted = outcome.requests if isinstance(outcome, Wanted) else ()

    with steps.holding(service, held) as (session, job, step):
        steps.close(session, step)
        job.outdated = False
        runs.link(session, [request.key for request in wanted])
        if runs.were_corrected(session) or findings.overruled(session, job.repro_id) != overruled:
            jobs.plan_next(session, job)
        elif isinstance(outcome, Wanted):
            _ask(session, job, outcome)
        elif job.asked_again_at != held.job_asked_again_at:
            # A commit may have landed between this plan's fetch and that request.
            jobs.plan_next(session, job)
        else:
            job.progress = evidence.progress.model_dump(mode="json", exclude_defaults=True)
            conclusion.succeed(service, session, job, outcome)


def _options(slot: Slot, row: JobRow) -> Value:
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


def _replay(slot: Slot, row: JobRow, options: Value, evidence: Evidence) -> Report | Wanted:
    subject = slot.repros.get(row.repro_id) if row.repro_id else None
    known = cache(partial(findings.current, slot.service))
    try:
        started = row.queued_at.isoformat()
        job = Job(slot.workspace, evidence, subject, known, started, follows_branches=True)
        job = replace(job, edits=cache(partial(stored.edits, slot.service)), findings_where=known)
        return KINDS[row.kind].plan(job, options)
    except Wanted as wanted:
        return wanted


def _ask(session: Session, job: JobRow, wanted: Wanted) -> None:
    job.progress = wanted.progress.model_dump(mode="json", exclude_defaults=True)
    session.add(Event(job_id=job.id, kind="progress", message=wanted.progress.step))
    # Another job may have made some of these runs while this one was planned.
    stored = observations.stored(session, [request.key for request in wanted.requests])
    if missing := [request for request in wanted.requests if request.key not in stored]:
        steps.add(session, job, missing)
    else:
        jobs.plan_next(session, job)
