"""Run a job in the terminal: progress on standard error, the report on standard output."""

import contextlib
import logging
import re
import time
from collections.abc import Callable, Iterator
from typing import NoReturn

import typer
from rich.console import Console
from rich.text import Text

from onnx_bisect.api import complete
from onnx_bisect.builds.cache import trim
from onnx_bisect.core.values import Value
from onnx_bisect.investigate.job import Report
from onnx_bisect.investigate.wording import timeline
from onnx_bisect.kinds import markdown
from onnx_bisect.repro.repro import Repro
from onnx_bisect.search.evidence import Progress
from onnx_bisect.workspace import Workspace

# A model's names reach messages, and must not steer the terminal.
CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")


def drive(workspace: Workspace, kind: str, repro: Repro | None, options: Value) -> Report:
    with progress_display() as watch:
        report = complete(workspace, kind, repro, options, watch)
    trim(workspace.settings)
    return report


def finish(report: Report, as_json: bool) -> NoReturn:
    typer.echo(report.model_dump_json(indent=2) if as_json else printable(markdown(report)))
    raise typer.Exit(report.exit_status())


def printable(text: str) -> str:
    return CONTROL.sub("\N{REPLACEMENT CHARACTER}", text)


@contextlib.contextmanager
def progress_display() -> Iterator[Callable[[Progress], None]]:
    """Each new step is a line. On a terminal, a spinner shows that it goes on."""
    console = Console(stderr=True, highlight=False, soft_wrap=True)
    started = time.monotonic()
    shown: set[str] = set()

    def say(line: str) -> None:
        if line not in shown:
            shown.add(line)
            minutes, seconds = divmod(int(time.monotonic() - started), 60)
            console.print(Text.assemble((f"{minutes:2}:{seconds:02} ", "dim"), printable(line)))

    def watch(progress: Progress) -> None:
        if progress.releases and all(point.verdict for point in progress.releases):
            say(" | ".join(f"{span} {what}" for span, what in timeline(progress.releases)))
        left = progress.builds_left
        say(progress.step + (f" (about {left} more to build)" if left else ""))
        status.update(Text(printable(progress.step)))

    class Notices(logging.Handler):
        def emit(self, record: logging.LogRecord) -> None:
            say(record.getMessage())

    logger, notices = logging.getLogger("onnx_bisect"), Notices()
    logger.setLevel(logging.INFO)
    logger.addHandler(notices)
    try:
        with console.status("Starting") as status:
            yield watch
    finally:
        logger.removeHandler(notices)
