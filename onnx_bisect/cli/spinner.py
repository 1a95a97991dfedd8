"""Progress as a terminal shows it. A pipe does without this, and so without Rich."""

from rich.console import Console
from rich.table import Table
from rich.text import Text


class Spinner:
    """The step of the moment, with the answers so far above it."""

    def __init__(self) -> None:
        self._console = Console(stderr=True, highlight=False)
        self.status = self._console.status("Starting")
        self.can_spin = self._console.is_interactive

    def step(self, clock: str, line: str) -> None:
        self.status.update(Text(f"{clock} {line}", "dim"))

    def say(self, clock: str, line: str) -> None:
        row = Table.grid(padding=(0, 1))
        row.add_column(no_wrap=True)
        row.add_column(overflow="fold")
        row.add_row(Text(clock, "dim"), Text(line))
        self._console.print(row)
