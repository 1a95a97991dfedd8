"""Runs the demo on a pseudo-terminal, and draws its answer as the README's picture."""

import os
import sys
from collections.abc import Iterator
from html import escape
from pathlib import Path

from rich.cells import cell_len
from rich.console import Console
from rich.style import Style
from rich.text import Text

ROOT = Path(__file__).resolve().parents[1]
sys.path.insert(0, str(ROOT))

from onnx_bisect.core.settings import Settings  # noqa: E402
from tests.support.terminal import on_terminal  # noqa: E402

COMMAND = "onnx-bisect demo --repo published"
COLUMNS, ROWS = 96, 30
# In pixels. Each run of text is stretched to its cells, so any fixed-width font lines up.
CELL, LINE, MARGIN = 8.4, 18, 16
BACKGROUND, PLAIN, DIM = "#14181f", "#e2e6ec", "#98a2b0"
# By the terminal's number for each colour.
COLOURS = {1: "#ff8a80", 2: "#7fd88f", 3: "#f0c862", 6: "#72cfe8"}


def answer() -> str:
    """With the default home and a relative path, in place of this machine's."""
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    env = {**os.environ, "PATH": path, "ONNX_BISECT_LAUNCHER": "onnx-bisect"}
    screen, errors = on_terminal(COMMAND, ROOT, env, COLUMNS, ROWS)
    if screen.status:
        sys.exit(errors)
    return screen.raw.replace(str(Settings().home), "~/.cache/onnx-bisect")


def spans(row: Text, console: Console) -> Iterator[str]:
    column = 0
    for text, style, _ in row.render(console):
        style, words = style or Style(), text.strip()
        start = column + len(text) - len(text.lstrip())
        column += cell_len(text)
        if words:
            colour = COLOURS.get(style.color.number or 0) if style.color else None
            yield (
                f'<tspan x="{MARGIN + start * CELL:.1f}" textLength="{cell_len(words) * CELL:.1f}" '
                f'fill="{colour or (DIM if style.dim else PLAIN)}"'
                + ' font-weight="bold"' * bool(style.bold)
                + f">{escape(words)}</tspan>"
            )


def picture(screen: str) -> str:
    console = Console(width=COLUMNS)
    rows = Text.from_ansi(f"$ {COMMAND}\n{screen.rstrip()}").wrap(console, COLUMNS)
    width, height = round(2 * MARGIN + COLUMNS * CELL), 2 * MARGIN + len(rows) * LINE
    lines = (
        f'<text y="{MARGIN - 4 + number * LINE}" xml:space="preserve">{drawn}</text>\n'
        for number, row in enumerate(rows, 1)
        if (drawn := "".join(spans(row, console)))
    )
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" width="{width}" '
        'font-family="ui-monospace, Menlo, Consolas, monospace" font-size="14">\n'
        f'<rect width="{width}" height="{height}" rx="8" fill="{BACKGROUND}"/>\n'
        f"{''.join(lines)}</svg>\n"
    )


if __name__ == "__main__":
    Path(sys.argv[1]).write_text(picture(answer()), encoding="utf-8")
