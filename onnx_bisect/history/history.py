"""What the search needs from a history of ONNX, be it a git repository or published packages."""

import re
from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from onnx_bisect.core.values import Value
from onnx_bisect.history.trees import Trees
from onnx_bisect.history.working_trees import WorkingTree, snapshot

PULL_REQUEST = re.compile(r"\(#(\d+)\)\s*$")


class CommitInfo(Value):
    """A commit as people see it; in `published` history, a version."""

    id: str
    label: str
    subject: str = ""
    date: str = ""
    url: str | None = None
    pull_request: int | None = None
    pull_request_url: str | None = None
    paths: tuple[str, ...] = ()


@dataclass(frozen=True)
class Commit:
    """A step of the history. `id` is a hash, or in `published` history a version."""

    id: str
    subject: str = ""
    date: str = ""
    # Empty for a package, whose changes are not listed.
    paths: tuple[str, ...] = ()

    def may_change(self, inputs: re.Pattern[str]) -> bool:
        return not self.paths or any(map(inputs.fullmatch, self.paths))


class History(ABC):
    # "published", or the repository's path or URL without credentials.
    name: str
    # Why this is not the history that was asked for.
    note: str | None = None
    # https://HOST/OWNER/REPO, where commits have pages.
    web_url: str | None = None
    trees: Trees

    @abstractmethod
    def resolve(self, ref: str) -> str:
        """The commit of a release, tag, branch or commit. Raises BadInput for an unknown one."""

    @abstractmethod
    def main(self) -> str:
        """The newest commit of the main branch."""

    @abstractmethod
    def release(self, version: str) -> str | None:
        """The commit of a release, where this history has it."""

    @abstractmethod
    def release_branches(self) -> dict[str, str]:
        """Each release line ("1.17") and its newest commit, oldest line first."""

    @abstractmethod
    def lineage(self, commit: str) -> Sequence[str]:
        """The first-parent chain from the root to `commit`."""

    @abstractmethod
    def describe(self, commits: Sequence[str]) -> list[Commit]: ...

    @abstractmethod
    def revision(self, commit: str) -> str:
        """The git commit in `trees` that holds these sources, fetched if need be."""

    @abstractmethod
    def refresh(self) -> None:
        """Look for new commits."""

    @abstractmethod
    def between(self, start: str, end: str) -> list[str]:
        """The commits to search for a change between these two, oldest first."""

    @abstractmethod
    def toward_fix(self, bad: str, goods: Sequence[str]) -> Iterator[list[str]]:
        """Ranges that may hold the fix, to search in turn. `goods` are later good releases."""

    def notes(self, refs: Sequence[str] = ()) -> list[str]:
        """What a report must say about this history, and about how it read these REFs."""
        return [self.note] if self.note else []

    @cached_property
    def working_trees(self) -> dict[str, WorkingTree]:
        """Those that were added, by commit."""
        return {}

    def add_working_tree(self, folder: Path) -> str:
        """The folder's files as a commit, which this object then knows like any other."""
        tree = snapshot(self.trees, folder)
        self.working_trees[tree.commit] = tree
        return tree.commit

    def uncommitted(self, commit: str) -> WorkingTree | None:
        """The working tree whose changes this commit stands for."""
        tree = self.working_trees.get(commit)
        return tree if tree and tree.head != commit else None

    def proposal_of(self, commit: str) -> str | None:
        """The pull request or working tree that has this commit, if ONNX has not accepted it."""
        tree = self.working_trees.get(commit)
        return str(tree.folder) if tree else None

    def since(self, start: str, end: str) -> list[str] | None:
        """From `start` to `end`; None unless `end` descends from it, be it through a merge."""
        return self.from_fork(start, end) if self.is_ancestor(start, end) else None

    def merged(self, commit: str) -> str | None:
        """For a merge, the tip of the branch that it brought in."""
        return None

    def toward_origin(self, bad: str, good: str | None) -> Iterator[list[str]]:
        """Ranges that end in the failing commit `bad`, each reaching further back."""
        if good and good != bad:
            yield self.between(good, bad)

    def commit_of(self, release: str) -> str | None:
        """A release's commit, or one that stands in for it."""
        return self.release(release)

    def label(self, commit: str) -> str:
        """The commit's name in reports: a short hash, or a version."""
        tree = self.uncommitted(commit)
        return tree.label if tree else commit

    def upstream_name(self, commit: str) -> str:
        """The ref that names this commit in a clone of ONNX, for commands that people paste."""
        return commit

    def package(self, commit: str) -> str | None:
        """The commit's version if it is a published package, which spans many real commits."""
        return None

    def info(self, commits: Sequence[str]) -> dict[str, CommitInfo]:
        described, site = {}, self.web_url
        for commit in self.describe(list(dict.fromkeys(commits))):
            request = PULL_REQUEST.search(commit.subject)
            described[commit.id] = CommitInfo(
                id=commit.id,
                label=self.label(commit.id),
                subject=commit.subject,
                date=commit.date,
                url=site and f"{site}/commit/{commit.id}",
                pull_request=int(request[1]) if request else None,
                pull_request_url=f"{site}/pull/{request[1]}" if site and request else None,
                paths=commit.paths[:100],
            )
        return described

    def is_ancestor(self, commit: str, of: str) -> bool:
        return commit in self.lineage(of)

    def from_fork(self, other: str, end: str) -> list[str]:
        """From the last commit that `other` and `end` share, to `end`."""
        ours, theirs = self.lineage(other), self.lineage(end)
        shared = sum(a == b for a, b in zip(ours, theirs, strict=False))
        return list(theirs[max(shared - 1, 0) :])

    def branch_point(self, commit: str) -> str:
        """The newest commit of main that `commit` descends from."""
        oldest = self.from_fork(self.main(), commit)[0]
        return oldest if self.is_ancestor(oldest, self.main()) else commit
