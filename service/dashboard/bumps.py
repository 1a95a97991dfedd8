"""The pages of ONNX bumps: start one, and read its report by cause and operator."""

from fastapi import APIRouter, Request, Response
from sqlalchemy.orm import Session

from onnx_bisect.jobs.bump import rows as words
from onnx_bisect.jobs.bump import sentences
from onnx_bisect.jobs.bump.report import BumpReport
from onnx_bisect.jobs.bump.work import SECTION_TITLES, alike
from service.api.common import Filter, Paging, Reading, TheService
from service.dashboard.csrf import Fields
from service.dashboard.forms import typed_options
from service.dashboard.rendering import page, see
from service.db import queries
from service.db.errors import NotFound
from service.db.tables import JobRow
from service.queue import jobs

router = APIRouter()

SHOWN_TESTS = 300


@router.get("/bumps")
def bumps_page(request: Request, session: Reading, paging: Paging) -> Response:
    return page(request, "bumps.html", bumps=queries.jobs(session, paging, kind="bump"))


@router.post("/bumps")
def start_bump(form: Fields, service: TheService) -> Response:
    return see(f"/bumps/{jobs.start(service, 'bump', None, typed_options('bump', form))[0].id}")


@router.post("/bumps/{job_id}/exports")
def export_test(job_id: int, form: Fields, session: Reading, service: TheService) -> Response:
    """Ask for the same bump with one more test exported. Its runs are known, so that is quick."""
    options = dict(_bump(session, job_id).options)
    options["export"] = list(dict.fromkeys([*options.get("export", ()), form.get("test", "")]))
    return see(f"/bumps/{jobs.start(service, 'bump', None, options)[0].id}#exports")


@router.get("/bumps/{job_id}")
def bump_page(
    request: Request,
    job_id: int,
    session: Reading,
    cause: Filter = None,
    operator: Filter = None,
    kernel: Filter = None,
) -> Response:
    job = _bump(session, job_id)
    report = jobs.report_of(job)
    every, schemas, replayed, exports, work = (
        (report.tests, report.schemas, report.repros, report.exports, report.work)
        if isinstance(report, BumpReport)
        else ((), (), (), (), ())
    )
    stored = [row.repro for row in replayed] + [row.repro for row in exports if row.repro]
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
        models=queries.repros_by_id(session, stored),
        work={
            title: alike(i for i in work if i.section == name)
            for name, title in SECTION_TITLES.items()
        },
        words=words,
        sentences=sentences,
        shown=SHOWN_TESTS,
    )


def _bump(session: Session, job_id: int) -> JobRow:
    job = queries.job(session, job_id)
    if job.kind != "bump":
        raise NotFound(f"Job {job_id} is not a bump.")
    return job
