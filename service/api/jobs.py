"""Starting, following and stopping jobs, and the runs behind them."""

import asyncio
import json
import time
from collections.abc import AsyncIterator
from typing import TYPE_CHECKING, Annotated, Any, Literal, Union, cast

from fastapi import APIRouter, Header, Response
from fastapi.responses import StreamingResponse
from pydantic import BaseModel, ConfigDict, Field, create_model
from sqlalchemy import select
from starlette.concurrency import run_in_threadpool

from onnx_bisect.investigate.job import Report
from onnx_bisect.kinds import KINDS, Kind, markdown
from service import conclusion, corrections
from service.api.common import Filter, Page, Paging, Reading, Reason, TheService, serves, text
from service.api.repeating import replanned
from service.api.schemas import (
    CorrectionOut,
    JobDetail,
    JobOut,
    ObservationDetail,
    ObservationOut,
    Replanned,
    StepOut,
)
from service.context import Service
from service.db import queries
from service.db.errors import Conflict, NotFound
from service.db.tables import ACTIVE, Event, JobRow, JobState
from service.queue import jobs
from service.results import observations

router = APIRouter(tags=["jobs"])

POLL_SECONDS = 0.4
KEEP_ALIVE_SECONDS = 15


class JobRequest(BaseModel):
    model_config = ConfigDict(extra="forbid")

    kind: str
    repro_id: str | None = None
    options: BaseModel


def _request_for(name: str, kind: Kind) -> type[JobRequest]:
    required = any(field.is_required() for field in kind.options.model_fields.values())
    return create_model(
        f"{name.title()}Request",
        __base__=JobRequest,
        kind=(cast(Any, Literal)[name], ...),
        repro_id=(str, ...) if kind.needs_repro else (str | None, None),
        options=(kind.options, ... if required else Field(default_factory=kind.options)),
    )


if TYPE_CHECKING:
    AnyRequest = JobRequest
else:
    _requests = tuple(_request_for(*each) for each in KINDS.items())
    AnyRequest = Annotated[Union[_requests], Field(discriminator="kind")]  # noqa: UP007


@router.post(
    "/jobs",
    status_code=201,
    responses={200: {"model": JobOut, "description": "The same job was there already."}},
)
async def start_job(request: AnyRequest, response: Response, service: TheService) -> JobOut:
    """Start any kind of job. The same request twice is one job.

    A repeated request is answered for the branches and releases as they are now. Where none has
    moved, nothing is run again, and the job is usually `done` in this very response.
    """
    options = request.options.model_dump(mode="json", exclude_unset=True)
    job, created = await run_in_threadpool(
        jobs.start, service, request.kind, request.repro_id, options
    )
    job = job if created else await replanned(service, job)
    response.status_code = 201 if created else 200
    response.headers["Location"] = f"/api/v1/jobs/{job.id}"
    return JobOut.model_validate(job)


@router.get("/jobs")
def list_jobs(
    session: Reading,
    paging: Paging,
    state: Literal[JobState, "active"] | None = None,
    kind: Filter = None,
    repro_id: Filter = None,
) -> Page[JobOut]:
    found = queries.jobs(session, paging, state=state, kind=kind, repro_id=repro_id, brief=True)
    return Page[JobOut].of(found)


@router.get("/jobs/{job_id}")
def read_job(job_id: int, session: Reading) -> JobDetail:
    return JobDetail.of(session, queries.job(session, job_id))


@router.post("/jobs/{job_id}/cancel")
def cancel_job(job_id: int, service: TheService) -> JobOut:
    """Cancel a job. Its compilers stop within a second or two."""
    return JobOut.model_validate(conclusion.cancel(service, job_id))


@router.post("/jobs/{job_id}/retry")
def retry_job(job_id: int, service: TheService) -> JobOut:
    """Plan an ended job again, on today's history. What was observed is not run again."""
    return JobOut.model_validate(jobs.retry(service, job_id))


@router.get("/jobs/{job_id}/steps")
def list_steps(job_id: int, session: Reading, paging: Paging) -> Page[StepOut]:
    return Page[StepOut].of(queries.steps(session, queries.job(session, job_id).id, paging))


@router.get("/jobs/{job_id}/observations")
def list_observations(job_id: int, session: Reading, paging: Paging) -> Page[ObservationOut]:
    """The runs that the job asked for or relied on."""
    job = queries.job(session, job_id)
    return Page[ObservationOut].of(queries.observations(session, job.id, paging))


@router.get("/jobs/{job_id}/report.md", **serves("text/markdown"))
def download_report(job_id: int, session: Reading) -> Response:
    return text(markdown(_report(queries.job(session, job_id))), "text/markdown")


@router.get("/jobs/{job_id}/files/{name:path}", **serves("text/plain"))
def download_file(job_id: int, name: str, session: Reading) -> Response:
    """One of the job's `files`, such as fix.patch."""
    files = _report(queries.job(session, job_id)).files()
    if name not in files:
        raise NotFound(f"Job {job_id} has no file {name!r}. It has: {', '.join(files) or 'none'}.")
    return text(files[name], name=name.replace("/", "-"))


@router.get("/jobs/{job_id}/events", **serves("text/event-stream"))
def follow_job(
    job_id: int,
    session: Reading,
    service: TheService,
    last_event_id: Annotated[int, Header(ge=0)] = 0,
) -> Response:
    """Server-sent events: `state`, `progress` and `step`, then `end` when the job has ended."""
    job = queries.job(session, job_id)
    stream = _stream(service, job.id, last_event_id or job.first_event - 1)
    headers = {"Cache-Control": "no-store", "X-Accel-Buffering": "no"}
    return StreamingResponse(stream, media_type="text/event-stream", headers=headers)


@router.get("/observations/{key}")
def read_observation(key: str, session: Reading, service: TheService) -> ObservationDetail:
    row = queries.observation(session, key)
    summary = ObservationOut.model_validate(row)
    history = [CorrectionOut.model_validate(each) for each in queries.corrections(session, run=key)]
    return ObservationDetail(
        **dict(summary), observation=observations.load(service, row), corrections=history
    )


@router.get("/observations/{key}/log", **serves("text/plain"))
def download_log(key: str, session: Reading, service: TheService) -> Response:
    return text(observations.load(service, queries.observation(session, key)).log)


@router.post("/observations/{key}/retract")
def retract_observation(key: str, body: Reason, service: TheService) -> Replanned:
    """Mark a run as wrong. Every job that relied on it runs it again."""
    return Replanned(jobs=corrections.retract_observation(service, key, body.reason))


@router.post("/observations/{key}/restore")
def restore_observation(key: str, body: Reason, service: TheService) -> Replanned:
    """Undo a retraction, so that the run counts again. Both stay in its `corrections`."""
    return Replanned(jobs=corrections.restore_observation(service, key, body.reason))


def _report(job: JobRow) -> Report:
    if report := jobs.report_of(job):
        return report
    raise Conflict(f"Job {job.id} has no report; it is {job.state}.")


async def _stream(service: Service, job_id: int, after: int) -> AsyncIterator[str]:
    last_word = time.monotonic()
    while True:
        state, events = await run_in_threadpool(_news, service, job_id, after)
        for event in events:
            data = json.dumps({"message": event.message, "at": event.created_at.isoformat()})
            yield f"id: {event.id}\nevent: {event.kind}\ndata: {data}\n\n"
            after, last_word = event.id, time.monotonic()
        if events:
            continue
        if state not in ACTIVE:
            yield f"event: end\ndata: {json.dumps({'state': state})}\n\n"
            return
        if time.monotonic() - last_word > KEEP_ALIVE_SECONDS:
            yield ": waiting\n\n"
            last_word = time.monotonic()
        await asyncio.sleep(POLL_SECONDS)


def _news(service: Service, job_id: int, after: int) -> tuple[JobState, list[Event]]:
    """The job's state and new events, read in that order so that no last event is missed."""
    with service.read() as session:
        state = session.scalars(select(JobRow.state).filter_by(id=job_id)).one()
        return state, queries.events(session, job_id, after)
