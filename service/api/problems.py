"""Every error of the API is a problem, as RFC 9457 defines it."""

import json
import logging
from collections.abc import Callable, Mapping
from http import HTTPStatus

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from pydantic import BaseModel, Field
from sqlalchemy.exc import OperationalError
from sqlalchemy.exc import TimeoutError as PoolTimeout
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect

from onnx_bisect.core.errors import BisectError
from service.db.errors import InvalidFields, http_status

log = logging.getLogger(__name__)

MEDIA_TYPE = "application/problem+json"
RETRY_AFTER_SECONDS = {429: "30", 503: "5"}


class Problem(BaseModel):
    type: str = "about:blank"
    title: str
    status: int
    detail: str = Field(description="The cause and, where it is known, the cure.")
    errors: dict[str, str] | None = Field(None, description="What is wrong with each field.")


def problem(
    status: int,
    detail: str,
    headers: Mapping[str, str] | None = None,
    errors: dict[str, str] | None = None,
) -> Response:
    body = Problem(title=HTTPStatus(status).phrase, status=status, detail=detail, errors=errors)
    retry = {"Retry-After": RETRY_AFTER_SECONDS[status]} if status in RETRY_AFTER_SECONDS else {}
    # json.dumps, because a refusal may quote text that is not valid Unicode.
    content = json.dumps(body.model_dump(exclude_none=True))
    return Response(content, status, {**retry, **(headers or {})}, MEDIA_TYPE)


def explain(request: Request, error: Exception) -> Response:
    if isinstance(error, RequestValidationError):
        error = InvalidFields(error.errors())
    if isinstance(error, BisectError):
        fields = error.fields if isinstance(error, InvalidFields) else None
        return problem(
            http_status(error), request.app.state.service.redact(str(error)), None, fields
        )
    if isinstance(error, HTTPException):
        return problem(error.status_code, str(error.detail), error.headers)
    if isinstance(error, ClientDisconnect):
        return problem(400, "The request was cut short.")
    if isinstance(error, OperationalError | PoolTimeout):
        log.warning("The database failed: %s", error)
        return problem(503, "The database cannot be reached. Try again shortly.")
    if isinstance(error, OSError):
        log.warning("This machine failed: %s", error)
        return problem(503, f"The server's machine failed: {error.strerror}.")
    return problem(500, "This is a fault in onnx-bisect. The server's log has the details.")


def install(app: FastAPI, handler: Callable[[Request, Exception], Response]) -> None:
    expected = (BisectError, RequestValidationError, HTTPException, ClientDisconnect)
    for kind in (*expected, OperationalError, PoolTimeout, OSError, Exception):
        app.add_exception_handler(kind, handler)
