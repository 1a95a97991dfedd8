"""Commits of main, picked onto the branch one after another."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from onnx_bisect.history.trees import Trees
from onnx_bisect.investigate.picks.merging import Conflict, pick

# A conflict here is no reason to go without a fix. Main's tests and documents move on all the time.
DISPENSABLE = re.compile(r"(onnx/test|tests|onnx/backend/test/(case|data)|docs)/.*|.*\.md")


@dataclass(frozen=True)
class Picked:
    commit: str
    # The branch after it.
    tree: str
    # The files that conflict, and stay as the branch has them.
    left_out: tuple[str, ...] = ()


@dataclass(frozen=True)
class Series:
    # The branch after all the picks. None where one of them conflicts.
    tree: str | None
    # Without the commits that would change nothing, at which `git cherry-pick` stops.
    picks: tuple[Picked, ...] = ()
    conflicts: tuple[Conflict, ...] = ()

    @property
    def commits(self) -> list[str]:
        return [each.commit for each in self.picks]


def series_of(trees: Trees, base: str, commits: Sequence[str]) -> Series:
    """`base` is the branch's tree."""
    picks: list[Picked] = []
    tree = base
    for commit in commits:
        merged = pick(trees, tree, f"{commit}^", commit)
        if grave := tuple(c for c in merged.conflicts if not DISPENSABLE.fullmatch(c.path)):
            return Series(None, tuple(picks), grave)
        after = merged.tree or merged.rest
        assert after
        if after != tree:
            picks.append(Picked(commit, after, tuple(each.path for each in merged.conflicts)))
        tree = after
    return Series(tree, tuple(picks))
