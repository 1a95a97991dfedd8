"""Where tokens are on, a form must carry a value that only our own pages can know."""

import secrets
from typing import Annotated

from fastapi import Depends, HTTPException, Request
from starlette.datastructures import FormData

from onnx_bisect.core.values import digest
from service.api.common import check_form_text
from service.api.guard import TOKEN_COOKIE

# Stands in for the token on the login page.
VISIT_COOKIE = "onnx_bisect_visit"
FIELD = "csrf"
SMALL_FORM = {"max_files": 2, "max_fields": 20, "max_part_size": 1 << 20}


def value_for(request: Request, visit: str = "") -> str:
    secret = request.cookies.get(TOKEN_COOKIE) or visit or request.cookies.get(VISIT_COOKIE)
    return digest(FIELD, secret) if secret else ""


def check(request: Request, form: FormData) -> None:
    if not request.state.needs_token:
        return
    expected, sent = value_for(request), str(form.get(FIELD, ""))
    if not (expected and secrets.compare_digest(expected.encode(), sent.encode(errors="replace"))):
        raise HTTPException(403, "This form has expired. Go back, reload the page and try again.")


async def checked_form(request: Request) -> dict[str, str]:
    """The text fields of a form that holds no large upload."""
    async with request.form(**SMALL_FORM) as form:
        check(request, form)
        check_form_text(form)
        return {name: value for name, value in form.items() if isinstance(value, str)}


Fields = Annotated[dict[str, str], Depends(checked_form)]
