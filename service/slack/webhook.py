"""One call of Slack's incoming webhook, and what its answer means."""

from dataclasses import dataclass
from http.client import HTTPException
from typing import Literal

from slack_sdk.webhook import WebhookClient

from service.db.tables import Json

TIMEOUT_SECONDS = 10
DEFAULT_RETRY_AFTER = 30
MAX_RETRY_AFTER = 3600


@dataclass(frozen=True)
class Delivery:
    outcome: Literal["sent", "later", "refused"]
    error: str | None = None
    # How long Slack wants to hear nothing from this webhook.
    retry_after: float = 0


def post(url: str, payload: Json) -> Delivery:
    # The outbox does the retrying, since only it survives a restart.
    client = WebhookClient(url, timeout=TIMEOUT_SECONDS, retry_handlers=[])
    try:
        response = client.send_dict(payload)
    except (OSError, HTTPException, ValueError) as error:
        return Delivery("later", f"Slack could not be reached: {error}")
    status, body = response.status_code, response.body.strip()
    if status == 200:
        # Slack redirects an address that is no webhook to a web page.
        is_page = body.startswith("<")
        return Delivery("refused", "The URL is not a webhook.") if is_page else Delivery("sent")
    error_text = f"Slack answered {status}: {body[:200]}"
    if status == 429:
        headers = {name.lower(): value for name, value in response.headers.items()}
        asked = str(headers.get("retry-after", "")).strip()
        pause = int(asked) if asked.isdecimal() else DEFAULT_RETRY_AFTER
        return Delivery("later", error_text, min(pause, MAX_RETRY_AFTER))
    return Delivery("later" if status >= 500 or status == 408 else "refused", error_text)
