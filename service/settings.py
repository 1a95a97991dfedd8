"""The service's settings, on top of the engine's. Each is also an ONNX_BISECT_* variable."""

import re
from typing import Literal

from pydantic import (
    AnyHttpUrl,
    ByteSize,
    Field,
    NonNegativeFloat,
    PositiveFloat,
    PositiveInt,
    SecretStr,
    field_validator,
)
from pydantic_settings import SettingsConfigDict

from onnx_bisect.core.settings import Settings


class ServiceSettings(Settings):
    model_config = SettingsConfigDict(hide_input_in_errors=True)

    # A service runs other people's models, so it does not start without the sandbox.
    sandbox: Literal["auto", "require", "off"] = "require"
    # Nor does it run other people's code, unless it is told to.
    allow_scripts: bool = False

    # Default: SQLite in HOME/service.
    database_url: SecretStr | None = None
    # Redis or RabbitMQ. Without it, `serve` does the work itself.
    broker_url: SecretStr | None = None
    # A folder or s3://BUCKET/PREFIX. Default: HOME/service/store.
    store_url: SecretStr | None = None

    # Where people reach the service: for links, and allowed as Host and Origin.
    public_url: AnyHttpUrl | None = None
    # Further host names, separated by commas.
    allowed_hosts: str = ""
    # `serve` turns this on for any address but loopback.
    require_tokens: bool = False
    max_upload: ByteSize = ByteSize(2 << 30)
    max_active_jobs: PositiveInt = 1000

    lease_seconds: PositiveFloat = 60
    step_attempts: PositiveInt = 4
    # Steps, events and long logs older than this are removed. Default: they are kept.
    retention_days: float | None = Field(default=None, gt=0, le=36500)

    backports_after_find: bool = True
    # 0 turns the watch off.
    watch_seconds: NonNegativeFloat = 900
    watch_audits: bool = True
    # What audits find, other than crashes, is told at most this often.
    digest_seconds: NonNegativeFloat = 86400
    warm_new_commits: bool = False
    slack_webhook_url: SecretStr | None = None

    @field_validator("slack_webhook_url")
    @classmethod
    def _is_a_url(cls, secret: SecretStr | None) -> SecretStr | None:
        url = secret.get_secret_value().strip() if secret else None
        if url is not None and not re.fullmatch(r"https?://[!-~]+", url):
            raise ValueError("not a URL; Slack's begin with https://hooks.slack.com/")
        return SecretStr(url) if url else None

    def link(self, path: str) -> str | None:
        return f"{str(self.public_url).rstrip('/')}{path}" if self.public_url else None
