"""The hash of an archive of ONNX's sources, as its git host serves it."""

import hashlib

from onnx_bisect.core.lazy import httpx
from onnx_bisect.core.observation import Observation, RunRequest
from onnx_bisect.runners.bench import Bench

# A proxy or a portal may answer with a page of its own, whose hash is of no use to anyone.
FIRST_BYTES = {".zip": b"PK\x03\x04", ".gz": b"\x1f\x8b"}
ANSWER_SECONDS, CONNECT_SECONDS = 30, 5


def hash_archive(bench: Bench, request: RunRequest) -> Observation:
    """Hash the option `url` with the option `algorithm`. Answers with `hash`, or `why_none`."""
    url, algorithm = request.options["url"], request.options["algorithm"]
    if not bench.settings.runtime_downloads:
        return _none("ONNX_BISECT_RUNTIME_DOWNLOADS is off")
    from onnx_bisect.core.network import http_client

    timeout = httpx.Timeout(ANSWER_SECONDS, connect=CONNECT_SECONDS)
    try:
        with http_client(follow_redirects=True, timeout=timeout) as client:
            response = client.get(url)
    except httpx.HTTPError as error:
        return _none(f"its host could not be reached ({error})")
    if not response.is_success:
        return _none(f"its host answered {response.status_code}")
    if not response.content.startswith(FIRST_BYTES[url[url.rindex(".") :]]):
        return _none("what came back is no such archive")
    found = hashlib.new(algorithm, response.content).hexdigest()
    return Observation(outcome="ok", answer={"hash": found})


def _none(why: str) -> Observation:
    return Observation(outcome="ok", answer={"why_none": why})
