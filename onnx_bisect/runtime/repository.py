"""ONNX Runtime's own commits, where `runtime_src` names a git repository."""

import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cached_property, lru_cache
from pathlib import Path

from onnx_bisect.core.errors import BadInput
from onnx_bisect.core.lazy import git
from onnx_bisect.core.settings import Settings
from onnx_bisect.core.values import digest
from onnx_bisect.history.origins import WHAT_REPO_TAKES, Unreachable
from onnx_bisect.history.repository import Repository
from onnx_bisect.runtime.recipe import RECIPE
from onnx_bisect.runtime.source import (
    REMOTE,
    RuntimeSource,
    is_read,
    is_repository,
    open_source,
    split_ref,
)

REGULAR_FILE = "100"
NO_REPOSITORY = "Give --runtime-src the path or URL of a git repository of ONNX Runtime."
# A tree lists some 4,000 files, and one search tries about a dozen trees.
KEPT_TREES = 32
KEPT_SEARCHES = 128


class RuntimeRepository(Repository):
    """ONNX Runtime names its tags and release branches as ONNX does."""

    def __init__(self, place: str, ref: str | None, cache: Path) -> None:
        self._ref = ref or "HEAD"
        self.source_at = lru_cache(maxsize=KEPT_TREES)(self._source_at)
        self.files_matching = lru_cache(maxsize=KEPT_SEARCHES)(self._files_matching)
        with _about_the_runtime():
            super().__init__(place, cache)
        self.note = self.note and _reworded(self.note)

    def refresh(self) -> None:
        with _about_the_runtime():
            super().refresh()

    def tip(self) -> str:
        """The REF that came with the repository's name, or else what it has checked out."""
        return self.resolve(self._ref)

    def find(self, ref: str) -> str | None:
        with suppress(BadInput):
            return self.resolve(ref)
        return None

    def own_notes(self) -> list[str]:
        """What a report must say of this copy: that it is old, or shallow."""
        return [note for note in (self.note, self._origin.shallow_note()) if note]

    def _files_matching(self, commit: str, pattern: str, folders: tuple[str, ...]) -> list[str]:
        """The files in which a line matches this extended regular expression."""
        try:
            listing = self.trees.run("grep", "-lzE", "-e", pattern, commit, "--", *folders)
        except git.GitCommandError as error:
            if error.status == 1:
                return []
            raise
        return [row.partition(":")[2] for row in listing.split("\0")[:-1]]

    def _source_at(self, commit: str) -> RuntimeSource:
        listing = self.trees.run("ls-tree", "-rz", commit, "--", *RECIPE.sources)
        rows = (row.split("\t", 1) for row in listing.split("\0")[:-1])
        blobs = {
            path: about.split()[2]
            for about, path in rows
            if about.startswith(REGULAR_FILE) and is_read(path) and ".." not in path.split("/")
        }

        def read(path: str) -> bytes:
            return self.trees.read(blobs[path])

        content = digest(*(f"{blob} {path}" for path, blob in blobs.items()))
        return RuntimeSource(self.name, content, blobs.keys(), read, commit=commit)


class RuntimeSources:
    """The trees that `runtime_src` offers: the one that it names, and those of its commits."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings

    @cached_property
    def repository(self) -> RuntimeRepository | None:
        """None for an archive, for a plain folder, and where no source is set."""
        spec = (self._settings.runtime_src or "").strip()
        place, ref = (spec, None) if Path(spec).expanduser().exists() else split_ref(spec)
        if not (spec and (REMOTE.match(place) or is_repository(Path(place).expanduser()))):
            return None
        return RuntimeRepository(place, ref, self._settings.home / "mirrors")

    def at(self, commit: str | None) -> RuntimeSource:
        """None is the source as it stands, with any changes that are not committed."""
        if commit is None:
            return open_source(self._settings)
        if not (repository := self.repository):
            raise BadInput(f"This needs the commit {commit[:9]} of ONNX Runtime. {NO_REPOSITORY}")
        try:
            repository.resolve(commit)
        except BadInput:
            # The machine that planned this may have fetched since this one did.
            repository.refresh()
            repository.resolve(commit)
        return repository.source_at(commit)

    def refresh(self) -> None:
        """Look for new commits, if the repository has been opened."""
        if "repository" in vars(self) and self.repository:
            self.repository.refresh()


@contextmanager
def _about_the_runtime() -> Iterator[None]:
    """A repository's refusals are worded for ONNX's, and name its option."""
    try:
        yield
    except Unreachable as error:
        raise Unreachable(_reworded(str(error))) from None


def _reworded(said: str) -> str:
    return re.sub(r"(?<= )--repo\b", "--runtime-src", said.replace(WHAT_REPO_TAKES, NO_REPOSITORY))
