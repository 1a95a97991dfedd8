"""The pages of checks: start one, see which repros it will run, and read its results."""

from fastapi import APIRouter, Request, Response

from service.api.common import Paging, Reading, TheService
from service.dashboard.csrf import Fields
from service.dashboard.forms import typed_options
from service.dashboard.rendering import page, see
from service.db import queries
from service.db.errors import NotFound
from service.queue import jobs
from service.storage import stored

router = APIRouter()


@router.get("/checks")
def checks_page(
    request: Request, session: Reading, paging: Paging, service: TheService
) -> Response:
    checks = queries.jobs(session, paging, kind="check")
    return page(request, "checks.html", checks=checks, cases=stored.cases(service))


@router.post("/checks")
def start_check(form: Fields, service: TheService) -> Response:
    return see(f"/checks/{jobs.start(service, 'check', None, typed_options('check', form))[0].id}")


@router.post("/checks/remove")
def press_remove(form: Fields, service: TheService) -> Response:
    stored.remove(service, form.get("name", ""))
    return see("/checks#stored")


@router.get("/checks/{job_id}")
def check_page(request: Request, job_id: int, session: Reading) -> Response:
    job = queries.job(session, job_id)
    if job.kind != "check":
        raise NotFound(f"Job {job_id} is not a check.")
    return page(request, "check.html", job=job, report=jobs.report_of(job))
