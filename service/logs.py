"""One JSON object a line on standard error, or plain lines on a terminal. Never a secret."""

import logging
import sys

import structlog

from service.redaction import Redactor

QUIET = ("alembic", "celery", "httpx", "kombu", "uvicorn")


class _Redacting(structlog.stdlib.ProcessorFormatter):
    redact: Redactor

    def format(self, record: logging.LogRecord) -> str:
        return self.redact(super().format(record))


def configure(redact: Redactor) -> None:
    """Set up logging. Fields come from `extra=` and from structlog's context variables."""
    formatter = _Redacting(
        foreign_pre_chain=[
            structlog.contextvars.merge_contextvars,
            structlog.stdlib.add_log_level,
            structlog.stdlib.ExtraAdder(),
            structlog.processors.TimeStamper(fmt="iso"),
            structlog.processors.format_exc_info,
        ],
        processor=structlog.dev.ConsoleRenderer()
        if sys.stderr.isatty()
        else structlog.processors.JSONRenderer(),
    )
    formatter.redact = redact
    handler = logging.StreamHandler()
    handler.setFormatter(formatter)
    logging.basicConfig(level=logging.INFO, handlers=[handler], force=True)
    for name in QUIET:
        logging.getLogger(name).setLevel(logging.WARNING)
    # The command line gives the engine's logger a handler of its own.
    engine = logging.getLogger("onnx_bisect")
    engine.handlers.clear()
    engine.propagate = True
