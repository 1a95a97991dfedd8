"""Apply ONNX Runtime's onnx.patch to an ONNX that it was not written for, a hunk at a time."""

import re
from collections.abc import Iterator, MutableMapping
from dataclasses import dataclass
from typing import Literal

from onnx_bisect.core.values import Value
from onnx_bisect.history.trees import as_bytes, as_text

HEADER = re.compile(r"@@ -(\d+)(?:,(\d+))? \+\d+(?:,(\d+))? @@")
# Context lines that may be dropped from each end, as with GNU patch, which the runtime uses.
MAX_FUZZ = 2

State = Literal["applied", "already_upstream", "failed"]


class HunkResult(Value):
    file: str
    # Where the patch expects it.
    line: int
    state: State


@dataclass(frozen=True)
class Hunk:
    file: str
    line: int
    # Each with its mark: a space, - or +.
    lines: tuple[str, ...]

    def side(self, marks: str) -> list[str]:
        return [line[1:] for line in self.lines if line[0] in marks]

    def fuzzed(self, fuzz: int) -> "Hunk":
        changed = [i for i, line in enumerate(self.lines) if line[0] != " "] or [0]
        # One line of context stays on each side that had any: it anchors an insertion.
        start = min(fuzz, max(changed[0] - 1, 0))
        end = max(len(self.lines) - fuzz, min(changed[-1] + 2, len(self.lines)))
        return Hunk(self.file, self.line + start, self.lines[start:end])


def apply_hunks(patch: str, files: MutableMapping[str, bytes]) -> tuple[HunkResult, ...]:
    """Change `files` by every hunk that fits, and say what became of each."""
    return tuple(
        HunkResult(file=hunk.file, line=hunk.line, state=_apply(hunk, files))
        for hunk in _parse(patch)
    )


def _parse(patch: str) -> Iterator[Hunk]:
    rows = iter(patch.replace("\r\n", "\n").split("\n"))
    file = ""
    for row in rows:
        if row.startswith(("--- ", "+++ ")) and not row[4:].startswith("/dev/null"):
            file = row[4:].split("\t")[0].partition("/")[2]
        elif header := HEADER.match(row):
            old, new = int(header[2] or 1), int(header[3] or 1)
            lines = []
            while (old > 0 or new > 0) and (line := next(rows, None)) is not None:
                # Editors strip the space from an empty line of context.
                line = line or " "
                if line[0] in " -+":
                    lines.append(line)
                    old -= line[0] != "+"
                    new -= line[0] != "-"
            yield Hunk(file, int(header[1]), tuple(lines))


def _apply(whole: Hunk, files: MutableMapping[str, bytes]) -> State:
    if not whole.side(" -"):
        return _create(whole, files)
    if whole.file not in files:
        return "failed"
    lines = as_text(files[whole.file]).split("\n")
    for hunk in map(whole.fuzzed, range(MAX_FUZZ + 1)):
        before, after = hunk.side(" -"), hunk.side(" +")
        at, done = _find(before, lines, hunk.line), _find(after, lines, hunk.line)
        # At a file's edge one side holds the other, and the longer match is the telling one.
        if done is not None and (at is None or len(after) > len(before)):
            return "already_upstream"
        if at is not None:
            lines[at : at + len(before)] = after
            files[hunk.file] = as_bytes("\n".join(lines))
            return "applied"
    return "failed"


def _create(hunk: Hunk, files: MutableMapping[str, bytes]) -> State:
    content = as_bytes("".join(f"{line}\n" for line in hunk.side("+")))
    if hunk.file in files:
        return "already_upstream" if files[hunk.file] == content else "failed"
    if not hunk.file or hunk.file.startswith("/") or ".." in hunk.file.split("/"):
        return "failed"
    files[hunk.file] = content
    return "applied"


def _find(block: list[str], lines: list[str], near: int) -> int | None:
    """Where `block` stands, spacing aside; of several places, the nearest."""
    wanted, words = [line.split() for line in block], [line.split() for line in lines]
    places = [i for i in range(len(words)) if wanted and words[i : i + len(wanted)] == wanted]
    return min(places, key=lambda place: abs(place + 1 - near), default=None)
