"""A Python file as statements and named pieces.

Like the outline of a C++ file, this is no parser: a tree may use syntax that our Python lacks, and
a patch that is being tried may not be valid at all. Whatever rests on it is checked by a run.
"""

import re
from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache

from onnx_bisect.patch.outline import WORD
from onnx_bisect.patch.pieces import Piece

TOKEN = re.compile(
    r"(?P<string>(?P<quotes>\"{3}|'{3})(?:\\.|[^\\])*?(?P=quotes)"
    r"|\"(?:\\.|[^\"\\\n])*\"|'(?:\\.|[^'\\\n])*')"
    # A comma that ends a line before a closing bracket is a formatter's.
    r"|(?P<unseen>#[^\n]*|\\\n|,(?=[ \t]*(?:#[^\n]*)?\n\s*[)\]}]))"
    r"|(?P<end>\n)|(?P<code>[^\"'#\\\n,]+|.)",
    re.S,
)
DOCSTRING = '""'
CLAUSE = re.compile(r"(?:else|elif|except|finally)\b")
DEFINITION = re.compile(r"(?:async\s+)?(def|class)\s+(\w+)")
ASSIGNMENT = re.compile(r"(\w+)\s*(?::|=(?!=))")
IMPORT = re.compile(r"(?:from\s+([\w.]+)\s+)?import\b(.*)", re.S)


@dataclass(frozen=True)
class Statement:
    """A logical line. A block is its header and the deeper statements after it."""

    # Counted from 0, with the blank lines and comments before it.
    lines: range
    indent: int
    # Without comments. Every docstring is DOCSTRING.
    text: str
    # Also without white space, and with one kind of quotes, so that only code is compared.
    code: str


@lru_cache(maxsize=2048)
def statements(source: str) -> tuple[Statement, ...]:
    found: list[Statement] = []
    tokens: list[tuple[str | None, str]] = []
    line = depth = 0
    for token in TOKEN.finditer(source + "\n"):
        kind, text = token.lastgroup, token[0]
        line += text.count("\n")
        if kind == "code":
            depth += sum(map(text.count, "([{")) - sum(map(text.count, ")]}"))
        # A bracket that is never closed ends with the file.
        if kind == "end" and (depth <= 0 or token.end() >= len(source)):
            if any(text.strip() for _, text in tokens):
                own_start = line - 1 - sum(text.count("\n") for _, text in tokens)
                start = found[-1].lines.stop if found else own_start
                found.append(_statement(tokens, range(start, line)))
            tokens, depth = [], 0
        elif kind != "unseen":
            tokens.append((kind, text))
    return tuple(found)


def statements_in(source: str, lines: range) -> Sequence[Statement]:
    every = statements(source)
    first, last = (
        bisect_left(every, line, key=lambda each: each.lines.start)
        for line in (lines.start, lines.stop)
    )
    return every[first:last]


def python_words(source: str) -> frozenset[str]:
    """The names in the code and in its strings, which may be formatted or name an export."""
    return frozenset(WORD.findall(" ".join(each.text for each in statements(source))))


@lru_cache(maxsize=2048)
def python_pieces(path: str, source: str) -> tuple[Piece, ...]:
    """Keys begin with the path, since hundreds of files have a `_run`."""
    return tuple(_named(statements(source), f"{path}:"))


def blocks(among: Sequence[Statement], goes_on: re.Pattern[str] = CLAUSE) -> list[list[Statement]]:
    """Each statement of the first one's depth, with its decorators, body and further clauses."""
    found: list[list[Statement]] = []
    for each in among:
        is_inner = each.indent > among[0].indent or goes_on.match(each.text)
        if found and (is_inner or found[-1][-1].text.startswith("@")):
            found[-1].append(each)
        else:
            found.append([each])
    return found


def imported(statement: Statement) -> tuple[str, list[str]]:
    """An import's first words, such as `from onnx import`, and each thing that it imports."""
    match = IMPORT.match(statement.text)
    assert match
    names = (" ".join(each.split()) for each in match[2].strip("() \n").split(","))
    return f"from {match[1]} import" if match[1] else "import", [each for each in names if each]


def _statement(tokens: Sequence[tuple[str | None, str]], lines: range) -> Statement:
    text = "".join(text for _, text in tokens)
    indent = len(text) - len(text.lstrip())
    if all(kind == "string" or text.strip() in ("", "r") for kind, text in tokens):
        return Statement(lines, indent, DOCSTRING, DOCSTRING)
    parts = (
        f'"{text[1:-1]}"' if kind == "string" else "".join(text.split()) for kind, text in tokens
    )
    return Statement(lines, indent, text.strip(), "".join(parts))


def _named(among: Sequence[Statement], owner: str) -> Iterator[Piece]:
    namesakes: Counter[str] = Counter()
    for block in blocks(among):
        head = next((each for each in block if not each.text.startswith("@")), block[0])
        name, kind = _classify(head, is_alone=len(block) == 1)
        key = owner + (name or head.code[:60])
        namesakes[key] += 1
        key += f"#{namesakes[key]}" if namesakes[key] > 1 else ""
        body = block[block.index(head) + 1 :] if kind == "type" else []
        lines = range(block[0].lines.start, block[-1].lines.stop)
        yield Piece(key, name, kind, lines, tuple(_named(body, f"{key}.")))


def _classify(head: Statement, is_alone: bool) -> tuple[str, str]:
    if defined := DEFINITION.match(head.text):
        return defined[2], "function" if defined[1] == "def" else "type"
    if is_alone and IMPORT.match(head.text):
        opening, names = imported(head)
        return opening if opening != "import" else f"import {', '.join(names)}", "import"
    if is_alone and (assigned := ASSIGNMENT.match(head.text)):
        return assigned[1], "constant"
    return "", "other"
