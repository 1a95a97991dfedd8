"""The page where a model is dropped or pasted."""

import re
from io import BytesIO

from fastapi import APIRouter, Request, Response
from starlette.concurrency import run_in_threadpool
from starlette.datastructures import FormData, UploadFile

from examples import EXAMPLES
from onnx_bisect.core.errors import BadInput
from onnx_bisect.repro.forms.sniffing import is_python
from service.api import submitting
from service.api.common import TheService
from service.context import Service
from service.dashboard import csrf
from service.dashboard.forms import typed_options
from service.dashboard.rendering import page, see
from service.db.errors import InvalidFields
from service.db.tables import Token
from service.storage.repros import Sent

router = APIRouter()

FORM_LIMITS = {"max_files": 2, "max_fields": 40, "max_part_size": 4 << 20}
PASTED_NAME, PASTED_SCRIPT = "pasted.onnxtxt", "pasted.py"
# The refusal of a file begins with its name.
NAMES_DATA = re.compile(r"(?i)\S+\.(np[yz]|pb)\W")


@router.get("/submit")
def submit_page(request: Request, service: TheService) -> Response:
    return page(
        request,
        "submit.html",
        max_upload=service.settings.max_upload,
        examples=EXAMPLES,
        takes_scripts=service.settings.allow_scripts,
    )


@router.post("/submit")
async def submit_model(request: Request, service: TheService) -> Response:
    async with request.form(**FORM_LIMITS) as form:
        typed, token = csrf.checked_fields(request, form), request.state.token
        return see(f"/repros/{await run_in_threadpool(_submit, service, form, typed, token)}")


def _submit(service: Service, form: FormData, typed: dict[str, str], token: Token | None) -> str:
    model, inputs, pasted = _file(form, "model"), _file(form, "inputs"), typed.get("text", "")
    if model and pasted.strip():
        raise InvalidFields.of("text", "A file is chosen too. Clear this text to send the file.")
    if pasted.strip():
        model = Sent(
            PASTED_SCRIPT if is_python(pasted, "") else PASTED_NAME,
            BytesIO(pasted.encode(errors="replace")),
        )
    if model is None:
        raise InvalidFields.of("model", "Choose a file, or paste a model as text.")
    try:
        options, packages = typed_options("find", typed), typed.get("with", "").splitlines()
        model = submitting.as_script(model, typed.get("script", ""), packages, options, token)
        done = submitting.submit(service, model, inputs, "find", options)
    except InvalidFields:
        raise
    except BadInput as error:
        said, field = str(error), "text" if pasted.strip() else "model"
        is_inputs = inputs and (repr(inputs.name) in said or NAMES_DATA.match(said))
        raise InvalidFields.of(
            "inputs" if is_inputs and model.name not in said else field, service.redact(said)
        ) from error
    return f"{done.repro.id}?job={done.job.id}" if done.job else done.repro.id


def _file(form: FormData, name: str) -> Sent | None:
    file = form.get(name)
    return (
        Sent(file.filename, file.file) if isinstance(file, UploadFile) and file.filename else None
    )
