"""The difference between two versions of a Python file, in hunks that can be applied one by one."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from difflib import SequenceMatcher
from itertools import pairwise

from onnx_bisect.patch.edits import LARGE_HUNK, Change, Edit
from onnx_bisect.patch.pieces import Piece
from onnx_bisect.patch.python_pieces import (
    DOCSTRING,
    Statement,
    blocks,
    imported,
    python_pieces,
    statements_in,
)

# An `elif` can be inserted by itself, so a long chain of them is offered one by one.
LAST_CLAUSE = re.compile(r"(?:else|except|finally)\b")
FOLLOWS = {
    "elif": "if|elif",
    "else": "if|elif|for|while|async|except",
    "except": "try|except",
    "finally": "try|except|else",
}


class PythonDiff:
    def __init__(self, path: str, old: str, new: str) -> None:
        self._path = path
        self._old, self._new = old, new
        self._new_lines = new.split("\n")
        self._old_imports = {
            (opening, name): piece
            for piece in python_pieces(path, old)
            if piece.kind == "import"
            for opening, names in [imported(statements_in(old, piece.lines)[0])]
            for name in names
        }

    def changes(self) -> tuple[Change, ...]:
        before, after = (python_pieces(self._path, text) for text in (self._old, self._new))
        return tuple(self._compare(before, after))

    def _compare(self, before: Sequence[Piece], after: Sequence[Piece]) -> Iterator[Change]:
        unpaired = {piece.key: piece for piece in before}
        at = before[0].lines.start if before else 0
        for piece in after:
            former = unpaired.pop(piece.key, None)
            at = former.lines.stop if former else at
            if piece.kind == "import":
                yield from self._imports(former, piece, at)
            elif former:
                yield from self._modified(former, piece)
            elif not _is_docstring(self._new, piece):
                edit = self._edit(range(at, at), piece.lines)
                # A statement that defines nothing matters by running, as a changed body does.
                yield self._change(piece, "added" if piece.name else "body", edit)
        for piece in unpaired.values():
            if not _is_docstring(self._old, piece):
                edit = self._edit(piece.lines, range(0))
                how = "removed" if piece.name else "body"
                yield replace(self._change(piece, how, edit), lines=piece.lines)

    def _modified(self, former: Piece, piece: Piece) -> Iterator[Change]:
        spans = former.lines, piece.lines
        if former.members and piece.members:
            yield from self._compare(former.members, piece.members)
            spans = _header(former), _header(piece)
        old, new = statements_in(self._old, spans[0]), statements_in(self._new, spans[1])
        edits, touched = [], set()
        for gone, come in _hunks(old, new):
            at = old[gone.start].lines.start if gone.start < len(old) else old[-1].lines.stop
            span = range(at, old[gone[-1]].lines.stop if gone else at)
            edits += [self._edit(span, part) for part in _parts(new[come.start : come.stop])]
            # What a hunk replaces; for an insertion, its two neighbours.
            near = gone or range(max(gone.start - 1, 0), gone.stop + 1)
            touched |= {each.code for each in old[near.start : near.stop]}
        if edits:
            change = self._change(piece, "body", *edits)
            yield replace(change, lines=spans[0], touched=frozenset(touched))

    def _imports(self, former: Piece | None, piece: Piece, at: int) -> Iterator[Change]:
        """A change for each name, so that code which needs one does not bring the others."""
        statement = statements_in(self._new, piece.lines)[0]
        opening, names = imported(statement)
        had = imported(statements_in(self._old, former.lines)[0])[1] if former else []
        kept = [name for name in had if name in names]

        def line(wanted: Sequence[str]) -> tuple[str, ...]:
            return (f"{' ' * statement.indent}{opening} {', '.join(wanted)}",) if wanted else ()

        if former and kept != had:
            edit = Edit(self._path, former.lines.start, former.lines.stop, 0, line(kept))
            yield replace(self._change(piece, "removed", edit), lines=former.lines)
        gained = [name for name in names if name not in had]
        for name in gained:
            # The same name from another module has to come after the old import, to override it.
            olds = [each for (_, known), each in self._old_imports.items() if known == name]
            place = max([at, *(each.lines.stop for each in olds)])
            edit = Edit(self._path, place, place, piece.lines.start, line([name]))
            if kept == had and len(gained) == 1 and place == at:
                edit = self._edit(former.lines if former else range(at, at), piece.lines)
            bound = re.split(r"[ .]", name)[-1]
            change = self._change(piece, "body" if olds else "added", edit)
            yield replace(change, key=f"{piece.key} {name}", name=bound)

    def _edit(self, old: range, new: range) -> Edit:
        lines = tuple(self._new_lines[new.start : new.stop])
        return Edit(self._path, old.start, old.stop, new.start, lines)

    def _change(self, piece: Piece, how: str, *edits: Edit) -> Change:
        return Change(self._path, piece.key, piece.name, piece.kind, how, edits)


def _header(piece: Piece) -> range:
    return range(piece.lines.start, piece.members[0].lines.start)


def _is_docstring(source: str, piece: Piece) -> bool:
    return [each.code for each in statements_in(source, piece.lines)] == [DOCSTRING]


def _hunks(old: Sequence[Statement], new: Sequence[Statement]) -> Iterator[tuple[range, range]]:
    """The old and new statements of each change, joined until its blocks are whole."""
    a, b = ([(each.indent, each.code) for each in side] for side in (old, new))
    opened: tuple[int, int] | None = None
    for tag, i, i_stop, j, j_stop in SequenceMatcher(None, a, b, autojunk=False).get_opcodes():
        if tag == "equal":
            continue
        opened = opened or (i, j)
        if _is_nested([*old[: opened[0]], *new[opened[1] : j_stop], *old[i_stop:]]):
            yield range(opened[0], i_stop), range(opened[1], j_stop)
            opened = None
    if opened:
        yield range(opened[0], len(old)), range(opened[1], len(new))


def _is_nested(among: Sequence[Statement]) -> bool:
    """Whether each header has a body, and each clause something that it can belong to."""
    heads = {among[0].indent: among[0].text} if among else {}
    for previous, each in pairwise(among):
        if previous.code.endswith(":") != (each.indent > previous.indent):
            return False
        if each.indent < previous.indent and each.indent not in heads:
            return False
        heads = {indent: head for indent, head in heads.items() if indent <= each.indent}
        head = heads.get(each.indent, "")
        if head.startswith("try:") and not each.text.startswith(("except", "finally")):
            return False
        for clause, follows in FOLLOWS.items():
            if re.match(rf"{clause}\b", each.text) and not re.match(rf"({follows})\b", head):
                return False
        heads[each.indent] = each.text
    is_open = any(head.startswith("try:") for head in heads.values())
    return not among or not (is_open or among[-1].code.endswith(":"))


def _parts(come: Sequence[Statement]) -> list[range]:
    """The lines that a hunk inserts: those of a large one, statement by statement."""
    if not come:
        return [range(0)]
    whole = range(come[0].lines.start, come[-1].lines.stop)
    if len(whole) <= LARGE_HUNK or any(each.indent < come[0].indent for each in come):
        return [whole]
    return [range(each[0].lines.start, each[-1].lines.stop) for each in blocks(come, LAST_CLAUSE)]
