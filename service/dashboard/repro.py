"""The page of a repro, and those of the jobs and runs behind it."""

import logging
from typing import Any

from fastapi import APIRouter, Request, Response
from sqlalchemy.orm import Session

from onnx_bisect.backports.report import Branch
from onnx_bisect.build.toolchain import Toolchain
from onnx_bisect.errors import BisectError
from onnx_bisect.find.markdown import certainty
from onnx_bisect.find.report import FindReport
from onnx_bisect.job import Report
from onnx_bisect.repro.sketch import sketch_of
from onnx_bisect.run.sandbox import Sandbox
from onnx_bisect.search.evidence import Progress
from onnx_bisect.search.outcomes import message_of
from onnx_bisect.search.signature import own_frames
from onnx_bisect.triage.report import TriageReport
from service import jobs, observations, queries
from service.api.common import Reading, TheService
from service.context import Service
from service.dashboard.drawing import Drawing, draw
from service.dashboard.rendering import page, see
from service.repros import SharedRepros
from service.tables import ACTIVE, JobRow

log = logging.getLogger(__name__)
router = APIRouter()


@router.get("/repros/{repro_id}")
def repro_page(
    request: Request, repro_id: str, session: Reading, service: TheService, job: int | None = None
) -> Response:
    repro = queries.repro(session, repro_id)
    its_jobs = queries.jobs(session, repro_id=repro_id).items
    searches = queries.jobs(session, repro_id=repro_id, kind="find").items
    search = next((each for each in searches if each.id == job), searches[0] if searches else None)
    report = jobs.report_of(search) if search else None
    found = report if isinstance(report, FindReport) else None
    triage = _newest(its_jobs, "triage") or (found and found.triage)
    return page(
        request,
        "repro.html",
        repro=repro,
        job=search,
        jobs=its_jobs,
        is_live=any(each.state in ACTIVE for each in its_jobs),
        progress=Progress.model_validate(search.progress if search else {}),
        report=found,
        triage=triage if isinstance(triage, TriageReport) else None,
        branches=[
            (each, Branch.model_validate(each.detail))
            for each in reversed(queries.candidates(session, repro_id=repro_id).items)
        ],
        drawing=_drawing(service, repro_id, found) if found else None,
        **_answer(session, search, found),
    )


@router.get("/jobs/{job_id}")
def job_page(request: Request, job_id: int, session: Reading) -> Response:
    job = queries.job(session, job_id)
    if job.kind == "find":
        return see(f"/repros/{job.repro_id}?job={job.id}")
    if job.kind == "bump":
        return see(f"/bumps/{job.id}")
    return page(request, "job.html", job=job, report=jobs.report_of(job))


@router.get("/runs/{key}")
def run_page(request: Request, key: str, session: Reading, service: TheService) -> Response:
    row = queries.observation(session, key)
    return page(request, "run.html", run=row, seen=observations.load(service, row))


def _newest(its_jobs: list[JobRow], kind: str) -> Report | None:
    done = (each for each in its_jobs if (each.kind, each.state) == (kind, "done"))
    return next(map(jobs.report_of, done), None)


def _answer(session: Session, job: JobRow | None, report: FindReport | None) -> dict[str, Any]:
    if job is None or report is None or report.failure is None:
        return {"finding": None, "alike": [], "frames": [], "message": None, "notes": []}
    own = queries.findings(session, job_id=job.id, current=None).items
    alike = queries.findings(session, signature=report.signature).items if report.signature else []
    return {
        "finding": next((each for each in own if each.current), own[0] if own else None),
        "alike": [each for each in alike if each.repro_id != job.repro_id],
        "frames": own_frames(report.failure),
        "message": message_of(report.failure, report.expect),
        "notes": [*certainty(report), *report.notes],
    }


def _drawing(service: Service, repro_id: str, report: FindReport) -> Drawing | None:
    sandbox = Sandbox(service.settings, Toolchain(service.settings))
    try:
        repro = SharedRepros(service, sandbox).get(repro_id)
        return draw(sketch_of(sandbox, service.settings.home, repro, report.failure, report.expect))
    except BisectError as error:
        log.warning("The graph of %s could not be drawn: %s", repro_id, error)
        return None
