"""Finding moved code, so that no patch holds one half of a move.

A diff shows a move as two hunks. The one that deletes may fix a model by itself, and break every
other model that needed the statement. A statement that was also rewritten is not recognised.
"""

import re
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import product
from typing import TypeVar

from onnx_bisect.patch.edits import Change, Edit
from onnx_bisect.patch.languages import is_python, words_of
from onnx_bisect.patch.outline import blank_out, text_at
from onnx_bisect.patch.pieces import code_lines
from onnx_bisect.patch.python_pieces import statements

# These two match code without white space. The head of a `for` loop is one statement.
STATEMENT = re.compile(r'(?:for\([^;{}]*;[^;{}]*;|"(?:\\.|[^"\\])*"|[^;{}])+')
# Too common to have moved, unless it is all that both hunks hold.
COMMON = re.compile(
    r"\W*(?:break|continue|else|try|pass|return(?:[Tt]rue|[Ff]alse|None|nullptr|0|Status::OK)?)?\W*"
)
# Methods that most of the reference evaluator's classes have.
EVERYWHERE = ("__init__", "_run")
CALLED = re.compile(r"\b(?!(?:if|for|while|switch)\b)(\w+)\s*\(")
Part = TypeVar("Part")


def reachable(start: Iterable[Part], needed_by: Callable[[Part], Iterable[Part]]) -> set[Part]:
    """These parts, those that they need, and so on."""
    found, waiting = set(), list(start)
    while waiting:
        if (part := waiting.pop()) not in found:
            found.add(part)
            waiting += needed_by(part)
    return found


@dataclass(frozen=True)
class _Half:
    """A hunk that deletes a statement, or one that inserts it."""

    change: Change
    edit: Edit


class Moves:
    def __init__(self, texts: Mapping[str, str], changes: Sequence[Change]) -> None:
        """`changes` are all the changes to `texts`, since a move may end in any file."""
        self._texts = texts
        self._partners: dict[Edit, set[Edit]] = defaultdict(set)
        self._owners = {edit: change for change in changes for edit in change.edits}
        added, removed = _functions(changes, "added"), _functions(changes, "removed")
        for name in added.keys() & removed.keys():
            # A whole function moved. Only its removal needs the other half: a copy is harmless.
            for source, destination in product(removed.pop(name), added.pop(name)):
                self._partners[source.edits[0]].add(destination.edits[0])
        self._added_helpers, self._removed_helpers = added, removed
        self._tie_statements(each for each in changes if each.how in ("body", "interface"))

    def closure(self, edits: Iterable[Edit]) -> set[Edit]:
        """The hunks, and the other halves of the moves in them."""
        return reachable(edits, lambda edit: self._partners.get(edit, ()))

    def without(self, edits: Collection[Edit], dropped: Collection[Edit]) -> list[Edit]:
        """`edits` without the dropped ones, and without their other halves."""
        return [each for each in edits if self.closure([each]).isdisjoint(dropped)]

    def completing(self, changes: Iterable[Change]) -> set[Change]:
        """The changes, and those that hold the other halves of their moves, and so on."""
        return reachable(changes, lambda each: (self._owners[e] for e in self.closure(each.edits)))

    def is_split_by(self, patch: Iterable[Change]) -> bool:
        """Whether other changes to the same files touch the lines of only one half of a move."""
        spans = [edit for change in patch for edit in change.edits]
        touched = {
            edit
            for edit, span in product(self._owners, spans)
            if edit.path == span.path and edit.start <= span.stop and span.start <= edit.stop
        }
        return self.closure(touched) != touched

    def _tie_statements(self, changes: Iterable[Change]) -> None:
        leaving: dict[str, list[_Half]] = defaultdict(list)
        arriving: dict[str, list[_Half]] = defaultdict(list)
        for change in changes:
            for edit in change.edits:
                gone, come = self._deleted(edit), self._inserted(edit)
                for statement in gone - come:
                    leaving[statement].append(_Half(change, edit))
                # The parts of a split hunk all delete its old lines, and one may put some back.
                is_part = sum(_same_lines(edit, each) for each in change.edits) > 1
                for statement in come if is_part else come - gone:
                    arriving[statement].append(_Half(change, edit))
        for statement in sorted(leaving.keys() & arriving.keys()):
            for source, destination in self._paired(leaving[statement], arriving[statement]):
                self._partners[source.edit].add(destination.edit)
                # Any one part of a split hunk is enough to delete the old copy.
                taken = [destination.edit, *self._partners[destination.edit]]
                if not any(_same_lines(source.edit, each) for each in taken):
                    self._partners[destination.edit].add(source.edit)

    def _paired(self, leaving: list[_Half], arriving: list[_Half]) -> Iterator[tuple[_Half, _Half]]:
        """Where one statement went.

        If a definition both loses and gains it, it moved within that one. Else it moved between a
        caller and a callee, or from the one definition that loses it to the one that gains it.
        """
        losing, gaining = ({each.change for each in side} for side in (leaving, arriving))
        is_unique = len(losing - gaining) == len(gaining - losing) == 1
        for source, destination in product(leaving, arriving):
            here, there = source.change, destination.change
            if here is there:
                yield source, destination
            elif here in gaining or there in losing or here.kind == there.kind == "operator":
                # Operators are full of the same statements, and one never runs another's.
                continue
            elif self._calls(here, there) or self._calls(there, here):
                yield source, destination
            elif is_unique and not (_replaces(source.edit) and _replaces(destination.edit)):
                # Two unrelated rewrites share a statement by chance.
                yield source, destination

    def _calls(self, caller: Change, callee: Change) -> bool:
        old = self._old_text(caller.path, caller.lines)
        return callee.name in caller.words | _words(caller.path, old)

    def _deleted(self, edit: Edit) -> set[str]:
        """The statements that a hunk deletes, and those of removed functions that they call."""
        text = self._old_text(edit.path, range(edit.start, edit.stop))
        called = _called(text, edit.path, self._removed_helpers)
        bodies = (self._old_text(each.path, each.lines) for each in called)
        return _statements(edit.path, text, *bodies)

    def _inserted(self, edit: Edit) -> set[str]:
        """The statements that a hunk inserts, and those of added functions that they call."""
        text = "\n".join(edit.lines)
        called = _called(text, edit.path, self._added_helpers)
        return _statements(edit.path, text, *("\n".join(each.edits[0].lines) for each in called))

    def _old_text(self, path: str, lines: range) -> str:
        return text_at(self._texts[path], lines)


def _functions(changes: Iterable[Change], how: str) -> dict[str, list[Change]]:
    by_name = defaultdict(list)
    for change in changes:
        if (change.kind, change.how) == ("function", how) and change.name not in EVERYWHERE:
            by_name[change.name].append(change)
    return dict(by_name)


def _called(text: str, path: str, functions: Mapping[str, list[Change]]) -> Iterator[Change]:
    """The functions that `text` calls. Of namesakes, those in its own file are meant."""
    for name in functions.keys() & CALLED.findall(blank_out(text)):
        yield from [each for each in functions[name] if each.path == path] or functions[name]


def _same_lines(one: Edit, other: Edit) -> bool:
    return (one.path, one.start, one.stop) == (other.path, other.start, other.stop)


def _replaces(edit: Edit) -> bool:
    return edit.start < edit.stop and bool(edit.words)


def _statements(path: str, *texts: str) -> set[str]:
    """Each text's code as a whole and statement by statement, however its lines are broken."""
    if is_python(path):
        listed = [[each.code for each in statements(text)] for text in texts]
        codes, parts = set(map("".join, listed)) - {""}, set[str]().union(*listed)
    else:
        codes = {"".join(code_lines(text)) for text in texts} - {""}
        parts = {each for code in codes for each in STATEMENT.findall(code)}
    return codes | {each for each in parts if not COMMON.fullmatch(each)}


_words = lru_cache(maxsize=256)(words_of)
