"""The difference between two trees, definition by definition, without white space and comments.

A line diff of two releases pairs unrelated code wherever some has moved. This one does not.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from difflib import SequenceMatcher
from functools import lru_cache

from onnx_bisect.patch.edits import LARGE_HUNK, Change, Edit
from onnx_bisect.patch.languages import is_python
from onnx_bisect.patch.pieces import Piece, code_lines, pieces
from onnx_bisect.patch.python_changes import PythonDiff


def changes_between(old: Mapping[str, str], new: Mapping[str, str]) -> list[Change]:
    """`old` and `new` give the text of files by path. Files that vanish are left alone."""
    changed = [path for path in new if old.get(path) != new[path]]
    found = [each for path in changed for each in file_changes(path, old.get(path), new[path])]
    # An operator's definition moves to old.cc when the operator gets a new version.
    operators = [each for each in found if each.kind == "operator"]
    arrived = {each.key: each for each in operators if each.how == "added"}
    for left in [each for each in operators if each.how == "removed" and each.key in arrived]:
        moved = arrived.pop(left.key)
        there = next(each for each in pieces(new[moved.path]) if each.key == left.key)
        edits = _edits(left.path, old[left.path], new[moved.path], left.lines, there.lines)
        found = [each for each in found if each is not left and each is not moved]
        found += [replace(left, how="body", edits=edits)] if edits else []
    return found


@lru_cache(maxsize=2048)
def file_changes(path: str, old: str | None, new: str) -> tuple[Change, ...]:
    if old is None:
        whole = Edit(path, 0, 1, 0, tuple(new.split("\n")))
        return (Change(path, path, path, "file", "added", (whole,)),)
    if is_python(path):
        return PythonDiff(path, old, new).changes()
    if not path.endswith((".cc", ".h", ".hpp")):
        spans = range(old.count("\n") + 1), range(new.count("\n") + 1)
        edits = _edits(path, old, new, *spans)
        return (Change(path, path, path, "file", "body", edits, spans[0]),) if edits else ()
    return tuple(_compare(path, old, new, pieces(old), pieces(new)))


def edited(texts: Mapping[str, str], edits: Iterable[Edit]) -> dict[str, str]:
    """The new text of each file that the edits touch."""
    by_file = defaultdict(list)
    for edit in sorted(edits):
        by_file[edit.path].append(edit)
    return {path: _applied(texts.get(path, ""), each) for path, each in by_file.items()}


def _applied(text: str, edits: Sequence[Edit]) -> str:
    old, done = text.split("\n"), 0
    new: list[str] = []
    for edit in edits:
        new += [*old[done : edit.start], *edit.lines]
        done = max(done, edit.stop)
    return "\n".join(new + old[done:])


def _compare(
    path: str, old: str, new: str, before: Sequence[Piece], after: Sequence[Piece]
) -> Iterator[Change]:
    pairs = _paired(before, after, code_lines(old), code_lines(new))
    for index, piece in enumerate(after):
        if (former := pairs.get(piece)) is None:
            at = _place(piece, after[:index], after[index:], pairs, before)
            lines = tuple(new.split("\n")[piece.lines.start : piece.lines.stop])
            spaced = lines if len(lines) == 1 else (*lines, "")
            edit = Edit(path, at, at, piece.lines.start, spaced)
            yield Change(path, piece.key, piece.name, piece.kind, "added", (edit,))
        elif _code(old, former.lines) != _code(new, piece.lines):
            yield from _modified(path, old, new, former, piece)
    kept = set(pairs.values())
    for piece in before:
        if piece not in kept:
            edit = Edit(path, piece.lines.start, piece.lines.stop, 0, ())
            yield Change(path, piece.key, piece.name, piece.kind, "removed", (edit,), piece.lines)


def _paired(
    before: Sequence[Piece], after: Sequence[Piece], old: Sequence[str], new: Sequence[str]
) -> dict[Piece, Piece]:
    """Map each new piece to its old version. Overloads pair by parameters, then in order."""
    pairs: dict[Piece, Piece] = {}
    for by_head in (True, False):

        def sign(piece: Piece, code: Sequence[str], by_head: bool = by_head) -> tuple[str, str]:
            head = "".join(code[piece.lines.start : piece.lines.stop]).partition("{")[0]
            return piece.key.rsplit("#", 1)[0] or piece.key, head if by_head else ""

        waiting, kept = defaultdict(list), set(pairs.values())
        for piece in before:
            if piece not in kept:
                waiting[sign(piece, old)].append(piece)
        for piece in after:
            if piece not in pairs and (same := waiting[sign(piece, new)]):
                pairs[piece] = same.pop(0)
    return pairs


def _place(
    piece: Piece,
    earlier: Sequence[Piece],
    later: Sequence[Piece],
    pairs: Mapping[Piece, Piece],
    before: Sequence[Piece],
) -> int:
    """Where a new piece goes: ahead of what follows it, but not out of its namespace."""
    is_directive = piece.kind in ("include", "macro")
    previous = next((pairs[each] for each in reversed(earlier) if each in pairs), None)
    following = next((pairs[each] for each in later if each in pairs), None)
    if following and not (previous and (is_directive or piece.kind == "declaration")):
        return following.lines.start
    return previous.lines.stop if previous else before[0].lines.start if before else 0


def _modified(path: str, old: str, new: str, former: Piece, piece: Piece) -> Iterator[Change]:
    heads = _code(old, former.lines).partition("{")[0], _code(new, piece.lines).partition("{")[0]
    if former.members and piece.members and heads[0] == heads[1]:
        yield from _compare(path, old, new, former.members, piece.members)
        return
    is_used = piece.kind not in ("operator", "constant")
    how = "interface" if is_used and heads[0] != heads[1] else "body"
    edits = _edits(path, old, new, former.lines, piece.lines)
    yield Change(path, former.key, piece.name, piece.kind, how, edits, former.lines)


def _code(text: str, lines: range) -> str:
    return "".join(code_lines(text)[lines.start : lines.stop])


def _edits(path: str, old: str, new: str, before: range, after: range) -> tuple[Edit, ...]:
    lines, code = new.split("\n"), code_lines(new)
    found = []
    for gone, come in _hunks(old, new, before, after):
        parts = _statements(code, come) if len(come) > LARGE_HUNK else [come]
        found += [
            Edit(path, gone.start, gone.stop, part.start, tuple(lines[part.start : part.stop]))
            for part in parts
        ]
    return tuple(found)


def _hunks(old: str, new: str, before: range, after: range) -> Iterator[tuple[range, range]]:
    """The old and new lines of each change to code, joined until their brackets balance."""
    a, b = code_lines(old)[before.start : before.stop], code_lines(new)[after.start : after.stop]
    opened: tuple[int, int] | None = None
    for tag, i, i_stop, j, j_stop in SequenceMatcher(None, a, b, autojunk=False).get_opcodes():
        if tag == "equal":
            continue
        opened = opened or (i, j)
        gone, come = "".join(a[opened[0] : i_stop]), "".join(b[opened[1] : j_stop])
        if _depth(gone) == _depth(come):
            if gone != come:
                yield before[opened[0] : i_stop], after[opened[1] : j_stop]
            opened = None
    if opened:
        yield before[opened[0] :], after[opened[1] :]


def _statements(code: Sequence[str], lines: range) -> list[range]:
    parts, start, depth = [], lines.start, 0
    for line in lines[:-1]:
        depth += _depth(code[line])
        goes_on = code[line + 1].startswith(("else", "catch", "ONNX_CATCH", "."))
        if depth == 0 and code[line].endswith((";", "}")) and not goes_on:
            parts.append(range(start, line + 1))
            start = line + 1
    return [*parts, range(start, lines.stop)]


def _depth(code: str) -> int:
    return code.count("{") + code.count("(") - code.count("}") - code.count(")")
