"""One screen: a verdict, labelled sections that give way to fit, and the next command."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from math import ceil
from pathlib import Path

from rich.cells import cell_len
from rich.console import Console
from rich.text import Text

from onnx_bisect.cli.printable import displayable
from onnx_bisect.cli.screens.session import Next, Session

GUTTER = 10
# Below this width, and above that, lines are hard to read.
NARROWEST, WIDEST = 40, 120
FEWEST_ROWS = 24
VERDICT_ROWS = 4
ASCII = str.maketrans({"…": "~", "✓": "+", "✗": "X", "·": ".", "≠": "!", "○": "o", "→": ">"})

Piece = str | tuple[str, str]


def line(*pieces: Piece, crop: bool = False) -> Text:
    """Text, or text and its style. All text reaches a screen through here, and is never markup."""
    pairs = ((each, "") if isinstance(each, str) else each for each in pieces)
    return Text.assemble(*((displayable(text), style) for text, style in pairs), no_wrap=crop)


@dataclass
class _Section:
    label: str
    rows: list[Text]
    # How many rows it gets, at first the fewest that make sense.
    shown: int


class Page:
    def __init__(self, console: Console) -> None:
        self._console = console
        self._full_width = min(max(console.width, NARROWEST), WIDEST)
        self._verdict: list[Text] = []
        self._sections: list[_Section] = []
        self._said: set[str] = set()
        # The columns that a section's text has.
        self.width = self._full_width - GUTTER

    def verdict(self, sentence: str, colour: str) -> None:
        rows = self._wrapped([line((sentence, f"bold {colour}"))], self._full_width)
        self._verdict = rows[:VERDICT_ROWS]
        if len(rows) > VERDICT_ROWS:
            self._verdict[-1] = _unfinished(self._verdict[-1], self._full_width)

    def add(self, label: str, lines: Iterable[Text | str | None], least: int = 1) -> None:
        """A section that keeps `least` rows before any other gets more than its own least."""
        texts = [line(each) if isinstance(each, str) else each for each in lines if each]
        self._said.update(each.plain for each in texts)
        if rows := self._wrapped(texts, self.width):
            self._sections.append(_Section(label, rows, min(least, len(rows))))

    def add_notes(self, notes: Iterable[str]) -> None:
        """A section of the notes that no other section has."""
        self.add("Notes", (each for each in notes if line(each).plain not in self._said), least=2)

    def print(self, session: Session, following: Next) -> None:
        footer = [_where(session.whole)] if session.whole and self._sections else []
        footer.append(line((following.question, "dim")))
        footer.append(line(("Next: ", "bold"), (following.line, "bold cyan")))
        taken = sum(ceil(cell_len(each.plain) / self._console.width) for each in footer)
        # The shell's prompt takes a row, and so do the gaps around the sections.
        spare = self._fit(max(self._console.height, FEWEST_ROWS) - len(self._verdict) - taken - 3)
        gap = [Text()] * (spare >= len(self._sections) - 1)
        body = [row for each in self._sections for row in (*gap, *self._rows(each))][len(gap) :]
        for row in (*self._verdict, *[Text()] * bool(body), *body, Text(), *footer):
            if self._console.options.ascii_only:
                row.plain = row.plain.translate(ASCII).encode("ascii", "replace").decode()
            # The terminal wraps a long path or command, so that it can be copied whole.
            self._console.print(row, soft_wrap=True)

    def _fit(self, room: int) -> int:
        """Share out the rows, one at a time, and return how many are left."""
        sections = self._sections
        while sum(each.shown for each in sections) > room:
            if (largest := max(sections, key=lambda each: each.shown)).shown == 1:
                return 0
            largest.shown -= 1
        room -= sum(each.shown for each in sections)
        while room and (wanting := [each for each in sections if each.shown < len(each.rows)]):
            for each in wanting[:room]:
                each.shown += 1
                room -= 1
        return room

    def _rows(self, section: _Section) -> list[Text]:
        """Where rows are left out, the margin of the last one says how many."""
        rows = section.rows[: section.shown]
        margins = [(section.label, "bold"), *[("", "")] * (len(rows) - 1)]
        if (more := len(section.rows) - len(rows)) and len(rows) > 1:
            margins[-1] = (f"+{more} more" if more < 1000 else "+ more", "dim")
        elif more:
            rows[-1] = _unfinished(rows[-1], self.width)
        return [
            line((text.ljust(GUTTER), style)) + row
            for (text, style), row in zip(margins, rows, strict=True)
        ]

    def _wrapped(self, texts: Sequence[Text], width: int) -> list[Text]:
        rows = []
        for text in texts:
            overflow = "ellipsis" if text.no_wrap else "fold"
            rows += list(text.wrap(self._console, width, overflow=overflow))  # type: ignore[arg-type]
        for row in rows:
            row.rstrip()
        return rows


def _unfinished(row: Text, width: int) -> Text:
    marked = row + line((" …", "dim"))
    marked.truncate(width, overflow="ellipsis")
    return marked


def _where(whole: str) -> Text:
    home = f"{Path.home()}/"
    shown = f"~/{whole.removeprefix(home)}" if whole.startswith(home) else whole
    return line(("Report".ljust(GUTTER), "bold"), shown)
