"""Put the dashboard's pages into the application."""

import json
from pathlib import Path

from fastapi import Depends, FastAPI, Request, Response
from fastapi.staticfiles import StaticFiles

from service.api import problems
from service.dashboard import actions, bumps, login, overview, repro, submit
from service.dashboard.csrf import checked_form
from service.dashboard.rendering import page


def install(app: FastAPI) -> None:
    app.mount("/static", StaticFiles(directory=Path(__file__).with_name("static")), "static")
    for part in (overview, repro, bumps, submit, login):
        app.include_router(part.router, include_in_schema=False)
    app.include_router(
        actions.router, include_in_schema=False, dependencies=[Depends(checked_form)]
    )
    problems.install(app, _explain)


def _explain(request: Request, error: Exception) -> Response:
    """The API's problem; for a browser outside the API, as a page."""
    answer = problems.explain(request, error)
    if request.url.path.startswith("/api/") or "text/html" not in request.headers.get("accept", ""):
        return answer
    return page(request, "problem.html", answer.status_code, problem=json.loads(bytes(answer.body)))
