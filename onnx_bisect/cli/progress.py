"""What a job is doing and what it knows so far, on standard error."""

import contextlib
import logging
import time
from collections.abc import Iterator, Sequence

from rich.console import Console
from rich.status import Status
from rich.table import Table
from rich.text import Text

from onnx_bisect.cli.printable import displayable
from onnx_bisect.investigate.wording import timeline
from onnx_bisect.search.evidence import Progress


class Display:
    """Each answer is a line. So is each step, except on a terminal, where a spinner shows it."""

    def __init__(self, console: Console, spinner: Status) -> None:
        self._console = console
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
        if self._console.is_interactive:
            self._spinner.update(Text(f"{self._clock()} {displayable(line)}", "dim"))
        else:
            self.say(line)

    def say(self, line: str) -> None:
        if line in self._shown:
            return
        self._shown.add(line)
        clock, text = Text(self._clock(), "dim"), Text(displayable(line))
        if not self._console.is_interactive:
            self._console.print(clock, text, soft_wrap=True)
            return
        row = Table.grid(padding=(0, 1))
        row.add_column(no_wrap=True)
        row.add_column(overflow="fold")
        row.add_row(clock, text)
        self._console.print(row)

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
    console = Console(stderr=True, highlight=False)
    spinner = console.status("Starting")
    display = Display(console, spinner)
    logger, notices = logging.getLogger("onnx_bisect"), _Notices(display)
    logger.setLevel(logging.INFO)
    logger.addHandler(notices)
    try:
        with spinner:
            yield display
        if display.has_spoken and console.is_interactive:
            console.print()
    except KeyboardInterrupt:
        if display.answers:
            console.print(Text("\nKnown so far:", "bold"))
        for answer in display.answers:
            console.print(Text(f"  {displayable(answer)}"), soft_wrap=True)
        raise
    finally:
        logger.removeHandler(notices)
