"""The API's files, under names that stay apart in a folder of downloads."""

from fastapi import APIRouter, Response

from service.api import jobs, repros
from service.api.common import Reading, TheService, attachment
from service.dashboard.labels import job_file_name, model_file_name
from service.db import queries

router = APIRouter(prefix="/downloads")

REPORT = "report.md"


@router.get("/models/{repro_id}")
def save_model(repro_id: str, session: Reading, service: TheService) -> Response:
    response = repros.download_model(repro_id, session, service)
    response.headers.update(attachment(model_file_name(queries.repro(session, repro_id))))
    return response


@router.get("/inputs/{repro_id}/{name}")
def save_inputs(repro_id: str, name: str, session: Reading, service: TheService) -> Response:
    response = repros.download_inputs(repro_id, session, service)
    response.headers.update(attachment(name))
    return response


@router.get("/jobs/{job_id}/{name:path}")
def save_file(job_id: int, name: str, session: Reading) -> Response:
    if name == REPORT:
        response = jobs.download_report(job_id, session)
    else:
        response = jobs.download_file(job_id, name, session)
    response.headers.update(attachment(job_file_name(job_id, name)))
    return response
