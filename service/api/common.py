"""What the routes share: dependencies, pages and downloads."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Annotated, Any, Generic, Self, TypeVar
from urllib.parse import quote

from fastapi import Depends, Query, Request, Response
from fastapi.responses import JSONResponse
from pydantic import BaseModel, ConfigDict, Field, StringConstraints
from sqlalchemy.orm import Session
from starlette.datastructures import FormData, UploadFile

from service.context import Service
from service.db import queries
from service.db.errors import refuse_broken_text

Item = TypeVar("Item", bound="Out")
MAX_PAGE = 200
# The surrogates that stand for no byte.
NO_BYTE = re.compile("[\ud800-\udc7f\udd00-\udfff]")


async def _service(request: Request) -> Service:
    service: Service = request.app.state.service
    return service


TheService = Annotated[Service, Depends(_service)]


def _session(service: TheService) -> Iterator[Session]:
    with service.read() as session:
        yield session


async def _paging(
    limit: Annotated[int, Query(ge=1, le=MAX_PAGE)] = 50,
    before: Annotated[int | None, Query(description="The `next` of the page before.")] = None,
) -> queries.Paging:
    return queries.Paging(limit, before)


# Closed when the route returns, so that a slow download holds no connection.
Reading = Annotated[Session, Depends(_session, scope="function")]
Paging = Annotated[queries.Paging, Depends(_paging)]
Filter = Annotated[str | None, Query(max_length=200)]


async def check_text(request: Request) -> None:
    """For every route: refuse a path, query or JSON body whose text is not whole characters."""
    refuse_broken_text(request.path_params, "path")
    for name, value in request.query_params.multi_items():
        refuse_broken_text({name: value}, "query")
    # FastAPI has read the body of such a route already. A form is checked where it is read.
    if request.scope["route"].body_field:
        with suppress(ValueError, RecursionError):
            refuse_broken_text(await request.json(), "body")


def check_form_text(form: FormData) -> None:
    for name, value in form.multi_items():
        refuse_broken_text({name: value.filename if isinstance(value, UploadFile) else value})


class ReadableJson(JSONResponse):
    """JSON in which a stored lone surrogate becomes a question mark, and not an error."""

    def render(self, content: object) -> bytes:
        compact = json.dumps(content, ensure_ascii=False, separators=(",", ":"))
        return compact.encode(errors="replace")


class Out(BaseModel):
    model_config = ConfigDict(from_attributes=True)


class Page(Out, Generic[Item]):
    """One page of a list, newest first."""

    items: list[Item]
    next: int | None = Field(description="Pass it as `before` for the next page.")

    @classmethod
    def of(cls, page: queries.Page[Any]) -> Self:
        return cls.model_validate(page)


class Reason(BaseModel):
    model_config = ConfigDict(extra="forbid")

    reason: Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=2000)]


def serves(media_type: str) -> dict[str, Any]:
    """The arguments of a route that answers with something other than JSON."""
    return {"response_class": Response, "responses": {200: {"content": {media_type: {}}}}}


def attachment(name: str) -> dict[str, str]:
    return {
        "Content-Disposition": f"attachment; filename*=utf-8''{quote(name, '', errors='replace')}"
    }


def text(content: str, media_type: str = "text/plain", name: str | None = None) -> Response:
    """A text response. Bytes of a patch that were not UTF-8 come out as they went in."""
    headers = attachment(name) if name else None
    escaped = NO_BYTE.sub("?", content).encode(errors="surrogateescape")
    return Response(escaped, 200, headers, media_type)
