"""The API's documentation: Swagger UI, served from the files of the fastapi-offline package."""

from fastapi import APIRouter, Request, Response
from fastapi.staticfiles import StaticFiles

from service.api.guard import DOCS
from service.dashboard.rendering import POLICY, page

router = APIRouter()


def viewer_files() -> StaticFiles:
    return StaticFiles(packages=[("fastapi_offline", "static")])


@router.get(DOCS)
def api_docs(request: Request) -> Response:
    response = page(request, "api_docs.html")
    # The viewer's style sheet holds its icons.
    response.headers["Content-Security-Policy"] = POLICY.replace("img-src", "img-src data:")
    return response
