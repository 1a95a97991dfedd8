"""Submitting and reading repros."""

import shutil
from dataclasses import replace
from typing import Any

from fastapi import APIRouter, Request, Response
from fastapi.responses import FileResponse, StreamingResponse
from starlette.concurrency import run_in_threadpool

from onnx_bisect.core.folders import make_once
from onnx_bisect.investigate.options import FindOptions
from onnx_bisect.kinds import KINDS
from service.api.common import Filter, Page, Paging, Reading, TheService, attachment, serves
from service.api.repeating import replanned
from service.api.schemas import ReproDetail, ReproOut, Submission, UploadOut
from service.api.submitting import FORM_LIMITS, NO_JOB, submit_form
from service.db import queries
from service.db.database import get
from service.db.errors import NotFound
from service.db.tables import Upload
from service.queue import jobs
from service.storage.repros import SharedRepros

router = APIRouter(tags=["repros"])

BYTES = "application/octet-stream"
ZIP = "application/zip"


def _form_schema() -> dict[str, Any]:
    file = {"type": "string", "format": "binary"}
    kinds = [*(name for name, kind in KINDS.items() if kind.needs_repro), NO_JOB]
    properties = {
        "model": {**file, "description": "A model or script, or a zip or tar that holds one."},
        "script": {"type": "string", "description": "What to run: FILE, FILE::TEST or ::TEST."},
        "with": {"type": "array", "items": {"type": "string"}, "description": "Its packages."},
        "inputs": {**file, "description": "Inputs for ort-run."},
        "kind": {"enum": kinds, "default": "find", "description": "The job to start."},
        **FindOptions.model_json_schema()["properties"],
    }
    schema = {"type": "object", "required": ["model"], "properties": properties}
    return {"required": True, "content": {"multipart/form-data": {"schema": schema}}}


@router.post(
    "/repros",
    status_code=201,
    responses={200: {"model": Submission, "description": "The same job was there already."}},
    openapi_extra={"requestBody": _form_schema()},
)
async def submit_repro(request: Request, response: Response, service: TheService) -> Submission:
    """Store a model and start a job on it. The other fields are the options of that `kind`."""
    await run_in_threadpool(jobs.refuse_if_full, service)
    async with request.form(**FORM_LIMITS) as form:
        submitted = await run_in_threadpool(submit_form, service, form, request.state.token)
    if submitted.job and not submitted.created:
        submitted = replace(submitted, job=await replanned(service, submitted.job))
    response.status_code = 201 if submitted.created else 200
    where = f"jobs/{submitted.job.id}" if submitted.job else f"repros/{submitted.repro.id}"
    response.headers["Location"] = f"/api/v1/{where}"
    return Submission.model_validate(submitted)


@router.get("/repros")
def list_repros(session: Reading, paging: Paging, operator: Filter = None) -> Page[ReproOut]:
    return Page[ReproOut].of(queries.repros(session, paging, operator=operator))


@router.get("/repros/{repro_id}")
def read_repro(repro_id: str, session: Reading) -> ReproDetail:
    repro = ReproOut.model_validate(queries.repro(session, repro_id))
    uploads = [UploadOut.model_validate(each) for each in queries.uploads(session, repro_id)]
    return ReproDetail(**dict(repro), uploads=uploads)


@router.get("/repros/{repro_id}/model", **serves(BYTES))
def download_model(repro_id: str, session: Reading, service: TheService) -> Response:
    """The binary model that is run. For a script, a zip of it and its files."""
    repro = SharedRepros(service).get(queries.repro(session, repro_id).id)
    if repro.script:
        kept = make_once(
            service.settings.home / "zipped" / repro.id,
            lambda to: shutil.make_archive(str(to / "script"), "zip", repro.files),
        )
        return FileResponse(kept / "script.zip", media_type=BYTES, filename="script.zip")
    return FileResponse(repro.model, media_type=BYTES, filename=repro.model.name)


@router.get("/repros/{repro_id}/inputs", **serves(ZIP))
def download_inputs(repro_id: str, session: Reading, service: TheService) -> Response:
    """Its data sets, as an archive that `--inputs` takes."""
    repro = SharedRepros(service).get(queries.repro(session, repro_id).id)
    if (content := repro.zipped_inputs()) is None:
        raise NotFound(f"The repro {repro_id} holds no inputs.")
    return Response(content, media_type=ZIP, headers=attachment("inputs.zip"))


@router.get("/uploads/{upload_id}", **serves(BYTES))
def download_upload(
    upload_id: str, session: Reading, service: TheService, inputs: bool = False
) -> Response:
    """The bytes as they were sent: the model's, or those of its inputs."""
    upload = get(session, Upload, upload_id)
    name = upload.inputs_name if inputs else upload.name
    if name is None:
        raise NotFound(f"The upload {upload_id} came without inputs.")
    chunks = service.store.chunks(f"uploads/{upload.inputs_sha256 if inputs else upload.sha256}")
    return StreamingResponse(chunks, media_type=BYTES, headers=attachment(name))
