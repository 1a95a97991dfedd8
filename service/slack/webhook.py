"""One call of Slack's incoming webhook, and what its answer means."""

import json
from dataclasses import dataclass
from typing import Literal

import httpx

from onnx_bisect.core.network import http_client
from service.db.tables import Json

TIMEOUT_SECONDS = 10
DEFAULT_RETRY_AFTER = 30
MAX_RETRY_AFTER = 3600
JSON_TYPE = {"Content-Type": "application/json"}


@dataclass(frozen=True)
class Delivery:
    outcome: Literal["sent", "later", "refused"]
    error: str | None = None
    # How long Slack wants to hear nothing from this webhook.
    retry_after: float = 0


def post(url: str, payload: Json) -> Delivery:
    # Not slack_sdk's client, which cannot use a SOCKS proxy. The outbox does the retrying.
    try:
        with http_client(timeout=TIMEOUT_SECONDS, follow_redirects=True) as client:
            response = client.post(url, content=json.dumps(payload), headers=JSON_TYPE)
    except (httpx.HTTPError, httpx.InvalidURL, ValueError) as error:
        return Delivery("later", f"Slack could not be reached: {error}")
    status, body = response.status_code, response.text.strip()
    if status == 200:
        # Slack redirects an address that is no webhook to a web page.
        is_page = body.startswith("<")
        return Delivery("refused", "The URL is not a webhook.") if is_page else Delivery("sent")
    error_text = f"Slack answered {status}: {body[:200]}"
    if status == 429:
        asked = response.headers.get("Retry-After", "").strip()
        pause = int(asked) if asked.isdecimal() else DEFAULT_RETRY_AFTER
        return Delivery("later", error_text, min(pause, MAX_RETRY_AFTER))
    return Delivery("later" if status >= 500 or status == 408 else "refused", error_text)
