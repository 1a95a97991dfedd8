"""How a browser is told no: on the page of the form that it sent, or else on a page of its own."""

import json
from urllib.parse import unquote

from fastapi import Request, Response
from starlette.types import Message, Receive, Scope, Send

from service.api import problems
from service.api.guard import wants_page
from service.dashboard.forms import BACK, WHOLE, Form, local_path
from service.dashboard.rendering import page

NO_PAGE = "There is no such page"
TITLES = {
    400: "This request cannot be answered",
    403: "You may not do that",
    404: NO_PAGE,
    409: "That cannot be done now",
    413: "That is too large",
    422: "That cannot be used",
    429: "The service is busy",
    503: "A part of the service is down",
}
# What a request for another page has in common with the one that was refused.
CONNECTION = ("type", "asgi", "http_version", "server", "client", "scheme", "root_path")


def explain(request: Request, error: Exception) -> Response:
    """The API's problem; for a browser, as a page."""
    answer = problems.explain(request, error)
    if not wants_page(request):
        return answer
    problem = problems.Problem(**json.loads(bytes(answer.body)))
    typed = getattr(request.state, "typed", {})
    if problem.status != 500 and (back := local_path(typed.get(BACK))):
        form = Form.refused(request.url.path, typed, problem.errors or {WHOLE: problem.detail})
        return PageWithRefusal(back, form, problem.status)
    is_mistyped = any(name.startswith("path.") for name in problem.errors or ())
    if is_mistyped or problem.status == 405 or problem.detail == "Not Found":
        return page(request, "problem.html", 404, title=NO_PAGE, detail="Check its address.")
    title = TITLES.get(problem.status, "Something went wrong")
    return page(request, "problem.html", problem.status, title=title, detail=problem.detail)


class PageWithRefusal(Response):
    """The page at `url` as it is now, with the refused form filled in as it was sent."""

    def __init__(self, url: str, form: Form, status: int) -> None:
        super().__init__(status_code=status)
        self._url, self._form = url, form

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        path, _, query = self._url.partition("?")
        reading = {
            **{key: scope[key] for key in CONNECTION if key in scope},
            "method": "GET",
            "path": unquote(path),
            "raw_path": path.encode(),
            "query_string": query.encode(),
            "headers": [each for each in scope["headers"] if not each[0].startswith(b"content-")],
            "state": {"refused": self._form},
        }

        async def send_as_refusal(message: Message) -> None:
            if message["type"] == "http.response.start" and message["status"] == 200:
                message["status"] = self.status_code
            await send(message)

        await scope["app"](reading, receive, send_as_refusal)
