"""Users' text in Markdown: it is shown, and does nothing else."""

import re


def plain(text: str | None) -> str:
    """As one line of prose."""
    line = " ".join(re.sub(r"[\0-\x1f\x7f-\x9f]", " ", text or "").split())
    return re.sub(r"[\\`*\[\]<>|&~@#]|(?<![^\W_])_|_(?![^\W_])", r"\\\g<0>", line)


def fenced(text: str, language: str = "") -> str:
    """As a block that no line of it can close."""
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", text))])
    return f"{fence}{language}\n{text.rstrip(chr(10))}\n{fence}"
