"""Where tokens are on, a form must carry a value that only our own pages can know."""

import secrets
from typing import Annotated

from fastapi import Depends, HTTPException, Request
from starlette.datastructures import FormData

from onnx_bisect.core.values import digest
from service.api.common import check_form_text
from service.api.guard import TOKEN_COOKIE
from service.dashboard.forms import CSRF

# Stands in for the token on the login page.
VISIT_COOKIE = "onnx_bisect_visit"
SMALL_FORM = {"max_files": 2, "max_fields": 40, "max_part_size": 1 << 20}


def value_for(request: Request, visit: str = "") -> str:
    secret = request.cookies.get(TOKEN_COOKIE) or visit or request.cookies.get(VISIT_COOKIE)
    return digest(CSRF, secret) if secret else ""


def _check(request: Request, form: FormData) -> None:
    if not request.state.needs_token:
        return
    expected, sent = value_for(request), str(form.get(CSRF, ""))
    if not (expected and secrets.compare_digest(expected.encode(), sent.encode(errors="replace"))):
        raise HTTPException(403, "This form had expired, so nothing was done. Send it again.")


def checked_fields(request: Request, form: FormData) -> dict[str, str]:
    """A form's text fields. They are kept with the request, so that a refusal can show them."""
    typed = {name: value for name, value in form.items() if isinstance(value, str)}
    request.state.typed = typed
    _check(request, form)
    check_form_text(form)
    return typed


async def checked_form(request: Request) -> dict[str, str]:
    """The text fields of a form that holds no large upload."""
    async with request.form(**SMALL_FORM) as form:
        return checked_fields(request, form)


Fields = Annotated[dict[str, str], Depends(checked_form)]
