"""Put the dashboard's pages into the application."""

from pathlib import Path

from fastapi import Depends, FastAPI
from fastapi.staticfiles import StaticFiles

from service.api import problems
from service.dashboard import (
    actions,
    api_docs,
    bumps,
    checks,
    crashes,
    downloads,
    login,
    overview,
    refusals,
    repro,
    runs,
    submit,
)
from service.dashboard.csrf import checked_form


def install(app: FastAPI) -> None:
    app.mount("/static/swagger", api_docs.viewer_files())
    app.mount("/static", StaticFiles(directory=Path(__file__).with_name("static")), "static")
    for part in (overview, crashes, repro, runs, bumps, checks, submit, downloads, login, api_docs):
        app.include_router(part.router, include_in_schema=False)
    app.include_router(
        actions.router, include_in_schema=False, dependencies=[Depends(checked_form)]
    )
    problems.install(app, refusals.explain)
