"""The page where a model is dropped or pasted."""

from io import BytesIO

from fastapi import APIRouter, Request, Response
from starlette.concurrency import run_in_threadpool
from starlette.datastructures import FormData, UploadFile

from onnx_bisect.core.actions import ONNX_ACTIONS, RUNTIME_ACTIONS
from onnx_bisect.core.errors import BadInput, BisectError
from service.api import submitting
from service.api.common import TheService, check_form_text
from service.context import Service
from service.dashboard import csrf
from service.dashboard.rendering import page, see
from service.db.errors import InvalidFields, http_status
from service.storage.repros import Sent

router = APIRouter()

OPTIONS = ("action", "expect", "bad", "good", "runtime", "introduced")
FORM_LIMITS = {"max_files": 2, "max_fields": 20, "max_part_size": 4 << 20}
PASTED_NAME = "pasted.onnxtxt"


@router.get("/submit")
def submit_page(request: Request, service: TheService) -> Response:
    return _form(request, service, {}, {})


@router.post("/submit")
async def submit_model(request: Request, service: TheService) -> Response:
    async with request.form(**FORM_LIMITS) as form:
        csrf.check(request, form)
        typed = {name: value for name, value in form.items() if isinstance(value, str)}
        try:
            return see(f"/repros/{await run_in_threadpool(_submit, service, form, typed)}")
        except InvalidFields as error:
            faults = {name.partition(".")[0]: fault for name, fault in error.fields.items()}
            return _form(request, service, typed, faults, 422)
        except BisectError as error:
            field = "text" if typed.get("text", "").strip() else "model"
            faults = {field: service.redact(str(error))}
            return _form(request, service, typed, faults, http_status(error))


def _submit(service: Service, form: FormData, typed: dict[str, str]) -> str:
    check_form_text(form)
    model, pasted = _file(form, "model"), typed.get("text", "")
    if model and pasted.strip():
        raise BadInput("Both a file and text were given. Send one of them.")
    if pasted.strip():
        model = Sent(PASTED_NAME, BytesIO(pasted.encode(errors="replace")))
    if model is None:
        raise BadInput("Choose a file, or paste a model as text.")
    lines = [(name, line) for name in OPTIONS for line in typed.get(name, "").splitlines()]
    options = submitting.options_from("find", lines)
    done = submitting.submit(service, model, _file(form, "inputs"), "find", options)
    return f"{done.repro.id}?job={done.job.id}" if done.job else done.repro.id


def _file(form: FormData, name: str) -> Sent | None:
    file = form.get(name)
    return (
        Sent(file.filename, file.file) if isinstance(file, UploadFile) and file.filename else None
    )


def _form(
    request: Request,
    service: Service,
    typed: dict[str, str],
    faults: dict[str, str],
    status: int = 200,
) -> Response:
    return page(
        request,
        "submit.html",
        status,
        typed=typed,
        faults=faults,
        has_options=any(typed.get(name) for name in OPTIONS),
        actions=(*ONNX_ACTIONS, "convert:18", *RUNTIME_ACTIONS),
        max_upload=service.settings.max_upload,
    )
