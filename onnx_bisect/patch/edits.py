"""The parts that a step between two trees is cut into."""

from dataclasses import dataclass
from functools import cached_property

from onnx_bisect.patch.languages import words_of

# An insertion of more lines is offered statement by statement.
LARGE_HUNK = 6


@dataclass(frozen=True, order=True)
class Edit:
    """Put `lines` in place of the old lines from `start` to `stop`.

    The parts of a split hunk share one span, and `order` is their place in the new file.
    """

    path: str
    start: int
    stop: int
    order: int
    lines: tuple[str, ...]

    @cached_property
    def words(self) -> frozenset[str]:
        return words_of(self.path, "\n".join(self.lines))


@dataclass(frozen=True)
class Change:
    """The edits to one piece of a file: a definition, an #include, an import or a macro."""

    path: str
    key: str
    name: str
    kind: str
    # "added", "removed", "body", or "interface" where its users may have to change too.
    how: str
    edits: tuple[Edit, ...]
    # The old lines that it covers; empty for an added piece.
    lines: range = range(0)
    # In Python: the code of the old statements that its hunks replace, or come between.
    touched: frozenset[str] = frozenset()

    @cached_property
    def words(self) -> frozenset[str]:
        return frozenset().union(*(edit.words for edit in self.edits))
