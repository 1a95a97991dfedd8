"""A planning step: replay the job's plan on what is stored, then queue runs or end the job."""

import re
from functools import cache, partial

from sqlalchemy.orm import Session

from onnx_bisect.core.errors import BadInput
from onnx_bisect.investigate.job import Job, Report
from onnx_bisect.kinds import KINDS
from onnx_bisect.search.evidence import Evidence, Wanted
from service import conclusion
from service.db import queries
from service.db.tables import Event, JobRow
from service.queue import jobs, steps
from service.queue.steps import Claim
from service.results import findings, observations
from workers.slot import Slot

REPRO_ID = re.compile(r"\b[0-9a-f]{24}\b")


def plan(slot: Slot, held: Claim) -> None:
    service = slot.service
    with service.read() as session:
        row = queries.job(session, held.job)
        width = steps.width(session, row)
    evidence = slot.workspace.evidence(partial(observations.lookup, service), width)
    slot.catch_up(held)
    outcome = _replay(slot, row, evidence)
    wanted = outcome.requests if isinstance(outcome, Wanted) else ()
    # Other machines will run, and people download, the models that the plan has made.
    named = REPRO_ID.findall(str(outcome.model_dump())) if isinstance(outcome, Report) else []
    slot.repros.publish_made({*named, *(request.repro for request in wanted)})

    with steps.holding(service, held) as (session, job, step):
        steps.close(session, step)
        keys = [request.key for request in wanted]
        observations.link(session, job.id, [*evidence.used, *keys])
        trusted = [key for key, (_, seen) in evidence.used.items() if not seen.retracted]
        if observations.retracted(session, trusted):
            jobs.plan_next(session, job)
        elif isinstance(outcome, Report):
            job.progress = evidence.progress.model_dump(mode="json", exclude_defaults=True)
            conclusion.succeed(service, session, job, outcome)
        else:
            _ask(session, job, outcome)


def _replay(slot: Slot, row: JobRow, evidence: Evidence) -> Report | Wanted:
    if (kind := KINDS.get(row.kind)) is None:
        raise BadInput(f"The worker {slot.worker} knows no {row.kind} jobs. Upgrade it.")
    subject = slot.repros.get(row.repro_id) if row.repro_id else None
    known = cache(partial(findings.current, slot.service))
    try:
        started = row.queued_at.isoformat()
        job = Job(slot.workspace, evidence, subject, known, started, follows_branches=True)
        return kind.plan(job, kind.options.model_validate(row.options))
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
