"""What several screens show: a strip of releases, a stack, a patch, commits, columns."""

import re
import textwrap
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from itertools import groupby
from operator import itemgetter

from rich.cells import cell_len, set_cell_size
from rich.text import Text

from onnx_bisect.cli.printable import displayable
from onnx_bisect.cli.screens.page import Piece, line
from onnx_bisect.core.observation import Frame, Observation
from onnx_bisect.history.history import CommitInfo
from onnx_bisect.investigate.wording import meaning, span
from onnx_bisect.search.evidence import Point
from onnx_bisect.search.outcomes import message_of
from onnx_bisect.search.signature import shown_frames

# The marks differ in shape too, for a terminal or a reader without colour.
PASSES, FAILS, OTHER, UNTOLD = ("✓", "green"), ("✗", "red"), ("≠", "yellow"), ("·", "dim")
MARKS = {"ok": PASSES, "crash": FAILS, "timeout": FAILS, "error": FAILS, "wrong": FAILS}
SIGNS = {"+": "green", "-": "red", " ": ""}
CONTEXT_ROWS = 2
COMPARED_ROWS = 400
MESSAGE_CHARACTERS = 2000


def mark_of(outcome: str | None) -> tuple[str, str]:
    return MARKS.get(outcome or "", UNTOLD)


def strip(points: Sequence[Point]) -> Iterator[Text]:
    """A mark for each release, oldest first; then what each mark stands for, and where."""
    if not points:
        return
    is_chased = any(point.verdict == "same" for point in points)

    def mark(point: Point) -> tuple[str, str]:
        found = mark_of(point.outcome)
        return OTHER if is_chased and found == FAILS and point.verdict != "same" else found

    yield line((f"{points[0].label} ", "dim"), *map(mark, points), (f" {points[-1].label}", "dim"))
    stretches: dict[tuple[tuple[str, str], str], list[str]] = {}
    for key, run in groupby(points, lambda point: (mark(point), meaning(point))):
        stretches.setdefault(key, []).append(span([point.label for point in run]))
    for key in sorted(stretches, key=lambda key: (FAILS, PASSES, OTHER, UNTOLD).index(key[0])):
        (sign, colour), what = key
        yield line((f"{sign} {what}: ", colour), ", ".join(stretches[key]))


def failure(seen: Observation, expect: Sequence[str], width: int) -> Iterator[Text]:
    if seen.signal:
        yield line((seen.signal, "red"), f" in {seen.stage}")
    if message := (message_of(seen, expect) or "").strip():
        yield line(message[:MESSAGE_CHARACTERS])
    for frame in shown_frames(seen):
        yield _frame(frame, width)


def _frame(frame: Frame, width: int) -> Text:
    """Namespaces go first, and then folders, until it fits."""
    function = re.sub(r"^([a-z_]+::)+", "", frame.function)
    if not frame.file:
        return line(function, crop=True)
    place = f"{frame.file}:{frame.line}"
    while "/" in place and len(f"{function} {place}") > width:
        place = place.partition("/")[2]
    name = line(function)
    name.truncate(max(width - len(place) - 1, 20), overflow="ellipsis")
    name.no_wrap = True
    return name + line((f" {place}", "dim"))


def patch(diff: str) -> Iterator[Text]:
    """The changed lines of each hunk, under its file and line.

    A line that is only indented anew counts as unchanged, as with `git diff -w`.
    """
    for part in re.split(r"^diff --git .*\n", diff, flags=re.MULTILINE):
        head, *hunks = re.split(r"^@@ -(\d+).*\n", part, flags=re.MULTILINE)
        file = (re.findall(r"^(?:---|\+\+\+) [ab]/(.*)", head, re.MULTILINE) or [""])[-1]
        for start, body in zip(hunks[::2], hunks[1::2], strict=True):
            rows = [(row[0], row[1:].rstrip()) for row in body.split("\n") if row[:1] in SIGNS]
            if not (changed := [at for at, (sign, _) in enumerate(rows) if sign != " "]):
                continue
            yield line((f"{file}:{max(int(start) + changed[0], 1)}", "cyan"), crop=True)
            rows = rows[changed[0] : changed[-1] + 1]
            rows = _beyond_indentation(rows) or rows
            codes = textwrap.dedent("\n".join(code for _, code in rows)).split("\n")
            marked = zip((sign for sign, _ in rows), codes, strict=True)
            for sign, run in groupby(marked, itemgetter(0)):
                shown = [f"{sign} {code}" for _, code in run]
                if sign == " " and len(shown) > CONTEXT_ROWS:
                    shown = [shown[0], f"  … {len(shown) - 1} more unchanged lines"]
                yield from (line((row, SIGNS[sign]), crop=True) for row in shown)


def _beyond_indentation(rows: Sequence[tuple[str, str]]) -> list[tuple[str, str]] | None:
    """The hunk again; None where nothing else changes, or it is too long to compare."""
    if len(rows) > COMPARED_ROWS:
        return None
    old, new = ([code for sign, code in rows if sign != other] for other in "+-")
    bare = ([code.strip() for code in side] for side in (old, new))
    again = []
    for kind, a, b, c, d in SequenceMatcher(None, next(bare), next(bare), False).get_opcodes():
        again += [("-", code) for code in old[a:b] if kind != "equal"]
        again += [(" " if kind == "equal" else "+", code) for code in new[c:d]]
    return again if any(sign != " " for sign, _ in again) else None


def commit(info: CommitInfo) -> Text:
    subject = "" if info.id == info.label else f" {info.subject}"
    date = f" ({info.date})" if info.date else ""
    return line((info.label, "cyan"), subject, (date, "dim"))


def columns(rows: Sequence[Sequence[Piece]]) -> list[Text]:
    """Aligned cells, one row a line. The last cell is cut off at the edge."""
    cells = [[(c, "") if isinstance(c, str) else c for c in row] for row in rows]
    cells = [[(displayable(" ".join(text.split())), style) for text, style in row] for row in cells]
    widths = [max(cell_len(text) for text, _ in column) for column in zip(*cells, strict=True)]
    lines = []
    for row in cells:
        padded = (
            (set_cell_size(text, width + 2), style)
            for (text, style), width in zip(row[:-1], widths, strict=False)
        )
        lines.append(line(*padded, row[-1], crop=True))
    return lines
