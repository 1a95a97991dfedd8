"""Serve the web application until a signal says stop."""

import contextlib
import logging
import signal
import socket

import uvicorn

from onnx_bisect.core.errors import BadInput
from service.api import tokens
from service.app import create_app
from service.context import Service

log = logging.getLogger(__name__)

# Event streams never end by themselves. Their clients reconnect.
CLOSING_SECONDS = 2


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        # asyncio turns Nagle's delay off only on sockets that name their protocol.
        bound = socket.create_server((host, port), family=family, backlog=2048)
        return socket.socket(family, socket.SOCK_STREAM, socket.IPPROTO_TCP, bound.detach())
    except OSError as error:
        raise BadInput(
            f"Cannot listen on {host}, port {port}: {error.strerror}. Choose another with --host "
            "or --port."
        ) from None


def serve(service: Service, listener: socket.socket) -> None:
    if service.settings.require_tokens:
        with service.read() as session:
            if all(token.revoked_at for token in tokens.every(session)):
                log.warning("Requests need a token. Make one: onnx-bisect tokens create NAME")
    host, port = listener.getsockname()[:2]
    log.info("Serving on http://%s:%d", f"[{host}]" if ":" in host else host, port)
    config = uvicorn.Config(
        create_app(service),
        log_config=None,
        access_log=False,
        server_header=False,
        timeout_graceful_shutdown=CLOSING_SECONDS,
    )
    # uvicorn raises the signal again once it has stopped, and the caller still has to tidy up.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with contextlib.suppress(KeyboardInterrupt):
        uvicorn.Server(config).run([listener])
