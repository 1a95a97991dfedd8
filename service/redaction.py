"""Keep the service's own secrets out of logs, stored errors and responses."""

import os
import re

from service.settings import ServiceSettings

URL_CREDENTIALS = re.compile(r"(?<=://)[^/\s]+(?=@)")
SECRET_VARIABLES = ("AWS_SECRET_ACCESS_KEY", "AWS_SESSION_TOKEN", "PGPASSWORD")


class Redactor:
    def __init__(self, settings: ServiceSettings) -> None:
        secrets = [os.environ.get(name) for name in SECRET_VARIABLES]
        if settings.slack_webhook_url:
            secrets.append(settings.slack_webhook_url.get_secret_value())
        self._secrets = list(filter(None, secrets))

    def __call__(self, text: str) -> str:
        for secret in self._secrets:
            text = text.replace(secret, "***")
        return URL_CREDENTIALS.sub("***", text)
