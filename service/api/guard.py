"""What every request passes before a byte of its body is read: Host, Origin, token and size."""

import ipaddress
from collections.abc import Callable
from urllib.parse import quote, urlencode, urlsplit

from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import RedirectResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from service.api import tokens
from service.context import Service
from service.db.tables import Token
from service.storage.repros import too_large

# A browser's credential: the token itself, which the dashboard's login puts there.
TOKEN_COOKIE = "onnx_bisect_token"
LOGIN, DOCS = "/login", "/docs"
PROBES = ("/healthz", "/readyz")
PUBLIC = (*PROBES, LOGIN, DOCS, "/logout", "/openapi.json")
PUBLIC_FOLDER = "/static/"
READING = ("GET", "HEAD", "OPTIONS")
# Any body but an upload is held in memory.
MAX_BODY_BYTES = 4 << 20
FORM_OVERHEAD_BYTES = 64 << 10


class Guard:
    """Refuses bad requests. Sets `request.state.token` (or None) and `.needs_token` on others."""

    def __init__(
        self, app: ASGIApp, service: Service, explain: Callable[[Request, Exception], Response]
    ) -> None:
        self._app = app
        self._explain = explain
        self._service = service
        self._settings = settings = service.settings
        self._hosts = {name.strip().lower() for name in settings.allowed_hosts.split(",")} - {""}
        self._public_origin = None
        if settings.public_url:
            self._hosts.add(settings.public_url.host or "")
            self._public_origin = urlsplit(str(settings.public_url)).netloc

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        request = Request(scope)
        limit = self._body_limit(request)
        try:
            self._check_site(request)
            refusal = await self._check_token(request)
            if not refusal and int(request.headers.get("content-length", 0)) > limit:
                raise HTTPException(413, self._too_large(limit))
        except Exception as error:
            refusal = self._explain(request, error)
        if refusal:
            return await refusal(scope, receive, send)
        received = 0

        async def receive_within_limit() -> Message:
            nonlocal received
            message = await receive()
            received += len(message.get("body", b""))
            if received > limit:
                raise HTTPException(413, self._too_large(limit))
            return message

        async def send_with_nosniff(message: Message) -> None:
            if message["type"] == "http.response.start":
                # Logs and patches hold users' text, which a browser must never take for a page.
                message["headers"] = [*message["headers"], (b"x-content-type-options", b"nosniff")]
            await send(message)

        return await self._app(scope, receive_within_limit, send_with_nosniff)

    def _check_site(self, request: Request) -> None:
        """Keep out other sites' pages, which a browser on this machine would otherwise obey."""
        host = _host_name(request)
        # No one can rebind an address, so only names need to be listed.
        by_address = self._settings.require_tokens and _address(host)
        known = is_loopback(host) or host in self._hosts or by_address
        if not known and request.scope["path"] not in PROBES:
            raise HTTPException(
                400,
                f"This service does not answer as {host!r}. Set ONNX_BISECT_PUBLIC_URL, or list "
                "the name in ONNX_BISECT_ALLOWED_HOSTS.",
            )
        origin = request.headers.get("origin")
        ours = (request.headers.get("host"), self._public_origin)
        if origin is not None and origin.partition("://")[2] not in filter(None, ours):
            raise HTTPException(403, "Requests from the pages of another site are refused.")

    async def _check_token(self, request: Request) -> Response | None:
        """Raises a refusal, or returns the way to the login for a browser that has no token."""
        # A request that came through a proxy to a loopback port needs a token too.
        needed = self._settings.require_tokens or not is_loopback(_host_name(request))
        scheme, _, secret = request.headers.get("authorization", "").partition(" ")
        if scheme.lower() != "bearer":
            secret = request.cookies.get(TOKEN_COOKIE, "")
        # A script needs a token even where nothing else does.
        counts = secret and (needed or self._settings.allow_scripts)
        token = await run_in_threadpool(self._verify, secret) if counts else None
        request.state.token, request.state.needs_token = token, needed
        path = request.scope["path"]
        if not needed or path in PUBLIC or path.startswith(PUBLIC_FOLDER):
            return None
        if token is None:
            if wants_page(request):
                return RedirectResponse(_login_url(request), 303)
            raise HTTPException(
                401,
                "Send a token as 'Authorization: Bearer TOKEN'. `onnx-bisect tokens create` "
                "makes one.",
                {"WWW-Authenticate": "Bearer"},
            )
        if request.method not in READING and token.scope == "read":
            raise HTTPException(403, "This token may only read.")
        return None

    def _verify(self, secret: str) -> Token | None:
        with self._service.read() as session:
            return tokens.verify(session, secret.strip())

    def _body_limit(self, request: Request) -> int:
        is_form = request.headers.get("content-type", "").lower().startswith("multipart/form-data")
        if is_form and request.scope["path"] not in PUBLIC and not _takes_json(request):
            return self._settings.max_upload + FORM_OVERHEAD_BYTES
        return MAX_BODY_BYTES

    def _too_large(self, limit: int) -> str:
        return str(too_large(limit if limit == MAX_BODY_BYTES else self._settings.max_upload))


def wants_page(request: Request) -> bool:
    """Whether a person will see the answer in a browser."""
    # Some HTTP libraries accept HTML too. Only a browser that follows a link sends this header.
    is_link = "upgrade-insecure-requests" in request.headers
    is_for_people = is_link or not request.scope["path"].startswith("/api/")
    return is_for_people and "text/html" in request.headers.get("accept", "")


def path_and_query(request: Request) -> str:
    query = request.scope["query_string"].decode("latin-1")
    return quote(request.scope["path"], errors="replace") + (f"?{query}" if query else "")


def _login_url(request: Request) -> str:
    """The login, which then leads to the page that was asked for, or that held the form."""
    if request.method in READING:
        wanted = path_and_query(request)
    else:
        wanted = "/" + request.headers.get("referer", "").partition("://")[2].partition("/")[2]
    return LOGIN if wanted == "/" else f"{LOGIN}?{urlencode({'next': wanted})}"


def is_loopback(host: str) -> bool:
    address = _address(host)
    return host == "localhost" or bool(address and address.is_loopback)


def _takes_json(request: Request) -> bool:
    path: str = request.scope["path"]
    return path.startswith("/api/") and path != "/api/v1/repros"


def _address(host: str) -> ipaddress.IPv4Address | ipaddress.IPv6Address | None:
    try:
        return ipaddress.ip_address(host)
    except ValueError:
        return None


def _host_name(request: Request) -> str:
    try:
        return urlsplit(f"//{request.headers.get('host', '')}").hostname or ""
    except ValueError:
        return ""
