"""The pages of ONNX bumps: start one, and read its report by cause and operator."""

from fastapi import APIRouter, Request, Response

from onnx_bisect.jobs.bump import report as words
from onnx_bisect.jobs.bump.report import BumpReport
from service.api.common import Filter, Paging, Reading, TheService
from service.dashboard.csrf import Fields
from service.dashboard.forms import typed_options
from service.dashboard.rendering import page, see
from service.db import queries
from service.db.errors import NotFound
from service.queue import jobs

router = APIRouter()

SHOWN_TESTS = 300


@router.get("/bumps")
def bumps_page(request: Request, session: Reading, paging: Paging) -> Response:
    return page(request, "bumps.html", bumps=queries.jobs(session, paging, kind="bump"))


@router.post("/bumps")
def start_bump(form: Fields, service: TheService) -> Response:
    return see(f"/bumps/{jobs.start(service, 'bump', None, typed_options('bump', form))[0].id}")


@router.get("/bumps/{job_id}")
def bump_page(
    request: Request,
    job_id: int,
    session: Reading,
    cause: Filter = None,
    operator: Filter = None,
    kernel: Filter = None,
) -> Response:
    job = queries.job(session, job_id)
    if job.kind != "bump":
        raise NotFound(f"Job {job_id} is not a bump.")
    report = jobs.report_of(job)
    every, schemas, replayed = (
        (report.tests, report.schemas, report.repros)
        if isinstance(report, BumpReport)
        else ((), (), ())
    )
    lacking = {name for row in schemas if row.operator == kernel for name in row.tests}
    wanted = (operator or "").strip().lower()
    tests = [
        row
        for row in every
        if not cause or row.cause == cause
        if not kernel or row.name in lacking
        if not wanted or wanted in (each.lower() for each in row.operators)
    ]
    groups = {name: [row for row in tests if row.group == name] for name in words.GROUP_TITLES}
    return page(
        request,
        "bump.html",
        job=job,
        report=report,
        groups={name: rows for name, rows in groups.items() if rows},
        cause=cause or "",
        operator=operator or "",
        operators=sorted({name for row in every if row.cause for name in row.operators}),
        kernel=kernel,
        models=queries.repros_by_id(session, [row.repro for row in replayed]),
        words=words,
        shown=SHOWN_TESTS,
    )
