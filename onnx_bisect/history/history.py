"""What the search needs from a history of ONNX, be it a git repository or published packages."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from onnx_bisect.history.trees import Trees


@dataclass(frozen=True)
class Commit:
    """`id` is a hash, or in `published` history a version."""

    id: str
    subject: str = ""
    date: str = ""
    paths: tuple[str, ...] = ()


class History(ABC):
    # "published", or the repository's path or URL without credentials.
    name: str
    # Commits are whole packages: people see versions, and one step holds many changes.
    is_published: bool = False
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
        """The git commit in `trees.repo` that holds these sources, fetched if need be."""

    @abstractmethod
    def refresh(self) -> None:
        """Look for new commits."""

    def label(self, commit: str) -> str:
        return commit if self.is_published else commit[:9]

    def branch_point(self, commit: str) -> str:
        """The newest commit of main that `commit` descends from."""
        shared = [
            a
            for a, b in zip(self.lineage(commit), self.lineage(self.main()), strict=False)
            if a == b
        ]
        return shared[-1] if shared else commit

    def export(self, commit: str, folder: Path, patch: str = "") -> None:
        """Write the sources, without test data, into `folder`. Unchanged files keep their times."""
        self.trees.export(self.trees.patched(self.revision(commit), patch), folder)
