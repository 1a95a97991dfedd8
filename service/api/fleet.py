"""Builds, workers and the watch."""

from typing import Literal

from fastapi import APIRouter, Response

from service.api.common import Page, Paging, Reading, TheService, serves, text
from service.api.schemas import BuildOut, Fleet, WatchOut
from service.automation import watch
from service.db import queries
from service.db.tables import Timer
from service.storage.builds import log_of

router = APIRouter(tags=["fleet"])


@router.get("/builds")
def list_builds(
    session: Reading, paging: Paging, outcome: Literal["built", "unbuildable"] | None = None
) -> Page[BuildOut]:
    return Page[BuildOut].of(queries.builds(session, paging, outcome=outcome))


@router.get("/builds/{identity}/log", **serves("text/plain"))
def download_build_log(identity: str, session: Reading, service: TheService) -> Response:
    return text(log_of(service, queries.build(session, identity)))


@router.get("/workers")
def read_fleet(session: Reading) -> Fleet:
    """The live workers, and the depth of each queue."""
    fleet = {"workers": queries.workers(session), "queues": queries.queues(session)}
    return Fleet.model_validate(fleet, from_attributes=True)


@router.get("/watch")
def read_watch(session: Reading, service: TheService) -> WatchOut:
    timer = session.get(Timer, watch.TIMER)
    seen = {**timer.memo, "due_at": timer.due_at} if timer else {"due_at": None}
    return WatchOut.model_validate({**seen, "enabled": service.settings.watch_seconds > 0})


@router.post("/watch", status_code=202, response_class=Response)
def look_now(service: TheService) -> None:
    """Make the watch look for new commits and releases now, for example from a push hook."""
    watch.hurry(service)
