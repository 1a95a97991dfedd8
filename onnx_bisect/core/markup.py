"""Helpers for GitHub's Markdown that show users' text literally, never as markup."""

import re
from collections.abc import Sequence

MAX_CELL = 160


def plain(text: str | None) -> str:
    """The text as one line of prose, with Markdown's special characters escaped."""
    line = " ".join(re.sub(r"[\0-\x1f\x7f-\x9f]", " ", text or "").split())
    return re.sub(r"[\\`*\[\]<>|&~@#]|(?<![^\W_])_|_(?![^\W_])", r"\\\g<0>", line)


def fenced(text: str, language: str = "") -> str:
    """The text as a code block, with a fence that none of its lines can close."""
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", text))])
    return f"{fence}{language}\n{text.rstrip(chr(10))}\n{fence}"


def code(text: str, width: int = MAX_CELL) -> str:
    """Any text, kept as text: no markup, mention or link survives in a code span."""
    text = " ".join(text.split())
    text = text if len(text) <= width else f"{text[: width - 1]}…"
    ticks = "`" * (1 + max(map(len, re.findall("`+", text)), default=0))
    space = " " if "`" in text else ""
    return f"{ticks}{space}{text}{space}{ticks}" if text else ""


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"


def names(items: Sequence[str], shown: int = 3) -> str:
    rest = f" and {len(items) - shown} more" * (len(items) > shown)
    return ", ".join(map(code, items[:shown])) + rest


def table(head: Sequence[str], rows: Sequence[Sequence[str]]) -> str:
    """A Markdown table, without the columns that are empty throughout."""
    used = [place for place in range(len(head)) if any(row[place] for row in rows)]
    lines = (
        " | ".join(row[place].replace("|", "\\|") for place in used)
        for row in (head, ["---"] * len(head), *rows)
    )
    return "\n".join(f"| {line} |" for line in lines) if rows else ""


def folded(title: str, count: int, body: str) -> str:
    return f"<details><summary>{title} ({count})</summary>\n\n{body}\n\n</details>" if count else ""
