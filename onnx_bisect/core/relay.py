"""A loopback copy of one remote folder, for a library that cannot use the machine's proxy."""

import secrets
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import httpx

from onnx_bisect.core.network import http_client

ANSWER_SECONDS = 120


@contextmanager
def relayed(folder_url: str) -> Iterator[str]:
    """A URL on this machine that serves what `folder_url` does. Both end in a slash."""
    # Other users of this machine can reach the port, but cannot guess the path.
    prefix = f"/{secrets.token_hex(16)}/"
    plain = {"Accept-Encoding": "identity"}
    client = http_client(headers=plain, follow_redirects=True, timeout=ANSWER_SECONDS)

    class Relay(BaseHTTPRequestHandler):
        def do_GET(self) -> None:
            if not self.path.startswith(prefix):
                self.send_error(httpx.codes.NOT_FOUND)
                return
            try:
                answer = client.request(self.command, folder_url + self.path.removeprefix(prefix))
            except httpx.HTTPError:
                self.send_error(httpx.codes.BAD_GATEWAY)
                return
            self.send_response(answer.status_code)
            self.send_header("Content-Length", str(len(answer.content)))
            self.end_headers()
            self.wfile.write(answer.content)

        do_HEAD = do_GET

        def log_message(self, format: str, *args: object) -> None:
            pass

    with client, ThreadingHTTPServer(("127.0.0.1", 0), Relay) as server:
        threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}{prefix}"
        finally:
            server.shutdown()
