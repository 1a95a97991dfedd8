"""The pages of ONNX bumps: start one, and read its report by cause and operator."""

from fastapi import APIRouter, Request, Response

from onnx_bisect.jobs.bump import report as words
from onnx_bisect.jobs.bump.report import BumpReport
from service.api import submitting
from service.api.common import Filter, Reading, TheService
from service.dashboard.csrf import Fields
from service.dashboard.rendering import page, see
from service.db import queries
from service.db.errors import InvalidFields, NotFound
from service.queue import jobs

router = APIRouter()

FIELDS = ("from_ref", "to_ref", "runtime", "new_runtime", "filters", "tolerances")
SHOWN_TESTS = 300


@router.get("/bumps")
def bumps_page(request: Request, session: Reading) -> Response:
    return page(
        request, "bumps.html", bumps=queries.jobs(session, kind="bump").items, typed={}, faults={}
    )


@router.post("/bumps")
def start_bump(request: Request, form: Fields, session: Reading, service: TheService) -> Response:
    options = submitting.options_from("bump", [(name, form.get(name, "")) for name in FIELDS])
    try:
        return see(f"/bumps/{jobs.start(service, 'bump', None, options)[0].id}")
    except InvalidFields as error:
        earlier = queries.jobs(session, kind="bump").items
        return page(request, "bumps.html", 422, bumps=earlier, typed=form, faults=error.fields)


@router.get("/bumps/{job_id}")
def bump_page(
    request: Request, job_id: int, session: Reading, cause: Filter = None, operator: Filter = None
) -> Response:
    job = queries.job(session, job_id)
    if job.kind != "bump":
        raise NotFound(f"Job {job_id} is not a bump.")
    report = jobs.report_of(job)
    every = report.tests if isinstance(report, BumpReport) else ()
    wanted = (operator or "").strip().lower()
    tests = [
        row
        for row in every
        if not cause or row.cause == cause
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
        words=words,
        shown=SHOWN_TESTS,
    )
