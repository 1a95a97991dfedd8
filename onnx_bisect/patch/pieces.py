"""A C++ file as named pieces, which can be matched with those of another version of it."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import chain

from onnx_bisect.patch.outline import NOT_CODE, Definition, outline, parts_of

DIRECTIVE = re.compile(r'#(?:include["<]([^">]+)|define(\w+))')
OPERATOR_VERSION = re.compile(r",(\d+),")


@dataclass(frozen=True)
class Piece:
    # Unique in its file, and the same in other versions of it.
    key: str
    # What other code calls it; for an #include, the path.
    name: str
    # As in an outline, or "include", "macro" or "import".
    kind: str
    # Counted from 0.
    lines: range
    members: tuple["Piece", ...] = ()


@lru_cache(maxsize=512)
def code_lines(text: str) -> tuple[str, ...]:
    """Each line without comments and white space, so that only code is compared."""
    *whole, last = (_code_lines(part) for _, part in parts_of(text))
    return tuple(chain(*(lines[:-1] for lines in whole), last))


@lru_cache(maxsize=1 << 15)
def _code_lines(text: str) -> tuple[str, ...]:
    def uncommented(match: re.Match[str]) -> str:
        if match[0].startswith("#"):
            return re.sub(r"(?m)\s//.*$", "", match[0])
        return "\n" * match[0].count("\n") if match[0].startswith("/") else match[0]

    lines = NOT_CODE.sub(uncommented, text).split("\n")
    return tuple("".join(line.split()) for line in lines)


@lru_cache(maxsize=512)
def pieces(text: str) -> tuple[Piece, ...]:
    code = code_lines(text)
    defined = _named(outline(text), code, "")
    taken = set[int]().union(*(each.lines for each in defined))
    directives = {each.key: each for each in _directives(code) if each.lines.start not in taken}
    return tuple(sorted([*defined, *directives.values()], key=lambda each: each.lines.start))


def flattened(among: Sequence[Piece]) -> Iterator[Piece]:
    for each in among:
        yield each
        yield from flattened(each.members)


def _named(definitions: Sequence[Definition], code: Sequence[str], owner: str) -> list[Piece]:
    found: list[Piece] = []
    overloads: Counter[str] = Counter()
    for each in definitions:
        if found and each.lines.start < found[-1].lines.stop:
            # Pieces are whole lines, so what shares a line belongs to the first on it.
            last = found.pop()
            lines = range(last.lines.start, each.lines.stop)
            found.append(Piece(last.key, last.name, last.kind, lines))
            continue
        head = "".join(code[each.lines.start : each.lines.stop][:4])
        version = OPERATOR_VERSION.search(head) if each.kind == "operator" else None
        key = owner + (f"{each.name}-{version[1]}" if version else each.name or head[:40])
        key += ";" if each.kind == "declaration" else ""
        overloads[key] += 1
        key += f"#{overloads[key]}" if overloads[key] > 1 else ""
        inside = range(each.lines.start + 1, each.lines.stop - 1)
        is_spread = all(m.lines.start in inside and m.lines[-1] in inside for m in each.members)
        members = _named(each.members, code, f"{key}::") if is_spread else []
        found.append(Piece(key, each.name, each.kind, each.lines, tuple(members)))
    return found


def _directives(code: Sequence[str]) -> Iterator[Piece]:
    for start, line in enumerate(code):
        if line[:1] == "#" and (directive := DIRECTIVE.match(line)):
            stop = start + 1
            while stop < len(code) and code[stop - 1].endswith("\\"):
                stop += 1
            kind = "include" if directive[1] else "macro"
            name = directive[1] or directive[2]
            yield Piece(f"#{name}", name, kind, range(start, stop))
