"""What a job is doing and what it knows so far, on standard error."""

import contextlib
import logging
import sys
import time
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

import typer

from onnx_bisect.cli.printable import displayable
from onnx_bisect.investigate.wording import timeline
from onnx_bisect.search.evidence import Progress

if TYPE_CHECKING:
    from onnx_bisect.cli.spinner import Spinner


class Display:
    """Each answer is a line. So is each step, except on a terminal, where a spinner shows it."""

    def __init__(self, spinner: "Spinner | None") -> None:
        self._spinner = spinner
        self._started = time.monotonic()
        self._shown: set[str] = set()
        self.answers: Sequence[str] = ()

    @property
    def has_spoken(self) -> bool:
        return bool(self._shown)

    def watch(self, progress: Progress) -> None:
        self.know(progress.answers)
        if progress.releases and all(point.verdict for point in progress.releases):
            self.step(" | ".join(f"{span} {what}" for span, what in timeline(progress.releases)))
        left = progress.builds_left
        self.step(progress.step + (f" (about {left} more to build)" if left else ""))

    def know(self, answers: Sequence[str]) -> None:
        self.answers = answers or self.answers
        for answer in answers:
            self.say(answer)

    def step(self, line: str) -> None:
        if self._spinner:
            self._spinner.step(self._clock(), displayable(line))
        else:
            self.say(line)

    def say(self, line: str) -> None:
        if line in self._shown:
            return
        self._shown.add(line)
        if self._spinner:
            self._spinner.say(self._clock(), displayable(line))
        else:
            typer.echo(f"{self._clock()} {displayable(line)}", err=True)

    def _clock(self) -> str:
        minutes, seconds = divmod(int(time.monotonic() - self._started), 60)
        return f"{minutes:2}:{seconds:02}"


class _Notices(logging.Handler):
    def __init__(self, display: Display) -> None:
        super().__init__()
        self._display = display

    def emit(self, record: logging.LogRecord) -> None:
        is_warning = record.levelno >= logging.WARNING
        (self._display.say if is_warning else self._display.step)(record.getMessage())


@contextlib.contextmanager
def progress_display() -> Iterator[Display]:
    """On Ctrl-C it prints what is known."""
    display = Display(spinner := _spinner())
    logger, notices = logging.getLogger("onnx_bisect"), _Notices(display)
    logger.setLevel(logging.INFO)
    logger.addHandler(notices)
    try:
        with spinner.status if spinner else contextlib.nullcontext():
            yield display
        if display.has_spoken and spinner:
            typer.echo(err=True)
    except KeyboardInterrupt:
        if display.answers:
            typer.echo("\nKnown so far:", err=True)
        for answer in display.answers:
            typer.echo(f"  {displayable(answer)}", err=True)
        raise
    finally:
        logger.removeHandler(notices)


def _spinner() -> "Spinner | None":
    if not sys.stderr.isatty():
        return None
    from onnx_bisect.cli.spinner import Spinner

    return spinner if (spinner := Spinner()).can_spin else None
