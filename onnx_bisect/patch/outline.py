"""The definitions in a C++ file, found by matching brackets.

This is no parser. Whatever rests on it is checked by the compiler, or only ranks suspects.
tree-sitter-cpp 0.23 gave the same slices on five releases, but took more code and 2.3 times the
time, and had parse errors in 163 of their 537 files even with the directives blanked out.
"""

import re
from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise

# Each choice begins with a plain character, so that the engine can skip ahead to the next of them.
NOT_CODE = re.compile(
    r"//[^\n]*|/\*.*?\*/"
    r'|R"(\w*)\([^)]*(?:\)(?!\1")[^)]*)*\)\1"|"[^"\\\n]*(?:\\.[^"\\\n]*)*"'
    r"|'(?<!\w')(?:\\.|[^'\\\n])+'"
    r"|#[^\\\n]*(?:\\\n?[^\\\n]*)*",
    re.S,
)
WORD = re.compile(r"[A-Za-z_]\w*")
# Most brackets are a pair of round ones with none inside, which is taken in one step.
BRACKET = re.compile(r"\([^{}();]*\)|\(|\)|\{|\}|;")
DEEPER = {"(": 1, "{": 1, ")": -1, "}": -1}
OPERATOR = re.compile(r"ONNX_\w*OPERATOR_SET_SCHEMA(?:_EX)?\s*\(\s*(\w+)")
NAMESPACE = re.compile(r"(?:inline\s+)?namespace\b[\w\s:]*|extern\s*")
TYPE = re.compile(
    r"(?:typedef\s+)?(?:class|struct|union|enum(?:\s+class)?)\b\s*(?:ONNX_API\s+)?(\w*)"
)
NAMED = re.compile(r"([\w:~]+)\s*(?:\[\w*\]\s*)?([(={;])")
# Where one statement at the left margin probably ends, and another begins.
SEAM = re.compile(r"\n\n(?<=[;}]\n\n)(?=[A-Za-z])(?!catch\b)")
RAW_START = re.compile(r'R"(\w*)\(')
CONTINUES = re.compile(r"\s*(?:[;,{.]|catch\b)")


@dataclass(frozen=True)
class Definition:
    # Lines, counted from 0.
    lines: range
    # The last part of its name; empty where none was found.
    name: str
    # "operator", "function", "constant", "declaration", "type" or "other".
    kind: str
    is_static: bool
    # Without comments and literals.
    code: str
    members: tuple["Definition", ...] = ()

    @property
    def words(self) -> frozenset[str]:
        return _words(self.code)


@lru_cache(maxsize=256)
def lines_of(text: str) -> tuple[str, ...]:
    return tuple(text.split("\n"))


def text_at(text: str, lines: range) -> str:
    return "\n".join(lines_of(text)[lines.start : lines.stop])


def blank_out(text: str) -> str:
    """`text` with comments, literals and directives removed, and its lines in their places."""
    return NOT_CODE.sub(lambda match: " " + "\n" * match[0].count("\n"), text)


@lru_cache(maxsize=2048)
def outline(text: str) -> tuple[Definition, ...]:
    return tuple(each for line, part in parts_of(text) for each in _outline_at(line, part))


@lru_cache(maxsize=2048)
def parts_of(text: str) -> tuple[tuple[int, str], ...]:
    """Stretches of whole statements, each with its first line.

    A commit leaves most of a file's parts as they were, so what is derived from them is kept.
    """
    parts, part, line = [], "", 0
    for start, stop in pairwise([0, *(seam.end() for seam in SEAM.finditer(text)), len(text)]):
        if _is_whole(part := part + text[start:stop]):
            parts.append((line, part))
            part, line = "", line + part.count("\n")
    return (*parts, (line, part)) if part or not parts else tuple(parts)


@lru_cache(maxsize=1 << 15)
def _read(part: str) -> tuple[tuple[Definition, ...], bool]:
    """Its definitions, and whether it ends outside any statement, comment or literal."""
    code = blank_out(part)
    breaks = [match.end() for match in re.finditer("\n", code)]
    definitions = _definitions(code, 0, len(code), breaks)
    after = breaks[definitions[-1].lines.stop - 1 :] if definitions else [0]
    return definitions, bool(after) and not code[after[0] :].strip(" \t\n}")


def _is_whole(part: str) -> bool:
    raw_strings = RAW_START.findall(part)
    if part.rfind("/*") > part.rfind("*/") or (
        raw_strings and part.rfind(f'R"{raw_strings[-1]}(') > part.rfind(f'){raw_strings[-1]}"')
    ):
        return False
    return _read(part)[1]


@lru_cache(maxsize=1 << 15)
def _outline_at(line: int, part: str) -> tuple[Definition, ...]:
    return tuple(_moved(each, line) for each in _read(part)[0])


@lru_cache(maxsize=1 << 15)
def _words(code: str) -> frozenset[str]:
    return frozenset(WORD.findall(code))


def _moved(old: Definition, by: int) -> Definition:
    lines = range(old.lines.start + by, old.lines.stop + by)
    members = tuple(_moved(each, by) for each in old.members)
    return Definition(lines, old.name, old.kind, old.is_static, old.code, members)


def _definitions(code: str, start: int, stop: int, breaks: list[int]) -> tuple[Definition, ...]:
    found = []
    for first, last in _spans(code, start, stop):
        body = code[first:last]
        name, kind = _classify(body)
        members: tuple[Definition, ...] = ()
        if kind == "type" and "{" in body:
            members = _definitions(
                code, first + body.index("{") + 1, first + body.rfind("}"), breaks
            )
        lines = range(bisect_right(breaks, first), bisect_right(breaks, last - 1) + 1)
        found.append(Definition(lines, name, kind, body.startswith("static"), body, members))
    return tuple(found)


def _spans(code: str, start: int, stop: int) -> Iterator[tuple[int, int]]:
    """Where each statement starts and ends. Namespaces are looked through."""
    depth = 0
    for bracket in BRACKET.finditer(code, start, stop):
        mark = bracket[0]
        if depth == 0 and (
            mark == "}" or NAMESPACE.fullmatch(code[start : bracket.start()].lstrip())
        ):
            start = bracket.end()
            continue
        if depth := depth + DEEPER.get(mark, 0):
            continue
        end = bracket.end()
        text = code[start:end].lstrip()
        closes = mark == "}" or OPERATOR.match(text)
        if mark == ";" or (closes and not CONTINUES.match(code, end)):
            label = re.match(r"(?:(?:public|private|protected)\s*:\s*)*", text)
            yield end - len(text) + (label.end() if label else 0), end
            start = end


def _classify(body: str) -> tuple[str, str]:
    if operator := OPERATOR.match(body):
        return operator[1], "operator"
    head, shorter = "", body[:600]
    while head != shorter:
        head, shorter = shorter, re.sub(r"<[^<>{};]*>|\[\[.*?\]\]|^\s*template\b", " ", shorter)
    if named_type := TYPE.match(head.lstrip()):
        return named_type[1], "type"
    named = NAMED.search(head)
    if not named:
        return "", "other"
    name, before = named[1].rpartition(":")[2], head[: named.start()].split()
    if "::" in named[1] or not before or {"using", "typedef", "operator"} & {*before, name}:
        return name, "other"
    if named[2] == "(" and body.rstrip("; \n").endswith("}"):
        return name, "function"
    if named[2] == ";" or (named[2] == "(" and "const" not in before):
        return name, "declaration"
    return name, "constant" if {"const", "constexpr"} & set(before) else "other"
