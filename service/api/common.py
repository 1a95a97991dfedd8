"""What the routes share: dependencies, pages and downloads."""

from collections.abc import Iterator
from typing import Annotated, Any, Generic, Self, TypeVar
from urllib.parse import quote

from fastapi import Depends, Query, Request, Response
from pydantic import BaseModel, ConfigDict, Field, StringConstraints
from sqlalchemy.orm import Session

from service.context import Service
from service.db import queries

Item = TypeVar("Item", bound="Out")
MAX_PAGE = 200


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
    return Response(content.encode(errors="surrogateescape"), 200, headers, media_type)
