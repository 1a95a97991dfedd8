"""Signing in: an API token, kept in a cookie that scripts and other sites cannot use."""

import secrets

from fastapi import APIRouter, Request, Response

from service.api import tokens
from service.api.common import Reading, TheService
from service.api.guard import LOGIN, TOKEN_COOKIE
from service.context import Service
from service.dashboard import csrf
from service.dashboard.forms import local_path
from service.dashboard.rendering import page, see
from service.db.errors import InvalidFields

router = APIRouter()


@router.get(LOGIN)
def login_page(request: Request, service: TheService) -> Response:
    wanted = local_path(request.query_params.get("next")) or "/"
    if not (request.state.needs_token or service.settings.allow_scripts):
        return see(wanted)
    visit = request.cookies.get(csrf.VISIT_COOKIE) or secrets.token_urlsafe(24)
    response = page(request, "login.html", wanted=wanted, csrf=csrf.value_for(request, visit))
    return _with_cookie(response, request, service, csrf.VISIT_COOKIE, visit)


@router.post(LOGIN)
def log_in(request: Request, form: csrf.Fields, session: Reading, service: TheService) -> Response:
    secret = form.get("token", "").strip()
    if tokens.verify(session, secret) is None:
        raise InvalidFields.of("token", "That token is unknown or revoked.")
    wanted = local_path(form.get("next")) or "/"
    return _with_cookie(see(wanted), request, service, TOKEN_COOKIE, secret)


@router.post("/logout")
def log_out(_: csrf.Fields) -> Response:
    response = see(LOGIN)
    response.delete_cookie(TOKEN_COOKIE)
    return response


def _with_cookie(
    response: Response, request: Request, service: Service, name: str, value: str
) -> Response:
    is_https = "https" in (request.url.scheme, getattr(service.settings.public_url, "scheme", ""))
    # Lax, so that a link from Slack opens the page and not the login.
    response.set_cookie(name, value, httponly=True, samesite="lax", secure=is_https)
    return response
