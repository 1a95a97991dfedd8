"""The command `notify`."""

from typing import Annotated

import typer


def notify(
    test: Annotated[bool, typer.Option("--test", help="Send one message now.")] = False,
) -> None:
    """Check that the service's messages reach Slack."""
    from onnx_bisect.core.errors import BadInput, MachineError
    from service.redaction import Redactor
    from service.settings import ServiceSettings
    from service.slack import messages, webhook

    if not test:
        raise BadInput("The service sends its findings by itself. --test sends a trial message.")
    settings = ServiceSettings()
    if settings.slack_webhook_url is None:
        raise BadInput("Set ONNX_BISECT_SLACK_WEBHOOK_URL to the URL of an incoming webhook.")
    delivery = webhook.post(settings.slack_webhook_url.get_secret_value(), messages.trial(settings))
    if delivery.error:
        kind = BadInput if delivery.outcome == "refused" else MachineError
        raise kind(Redactor(settings)(delivery.error))
    typer.echo("Slack took the message.")
