"""A history made from ONNX's source packages, for machines that reach no git host.

The graph comes from the index's listing. A package becomes a git commit only when its sources
are wanted. That commit has no parent, so its hash does not depend on which other packages exist.
"""

import logging
import re
import tarfile
from collections.abc import Iterator, Sequence
from functools import cached_property
from pathlib import Path

from packaging.version import Version

from onnx_bisect.core.errors import BadInput, MachineError
from onnx_bisect.core.folders import lock_for
from onnx_bisect.core.records import read_cached
from onnx_bisect.core.versions import RULES, normal_version, offer_near
from onnx_bisect.history.history import Commit, History
from onnx_bisect.history.index import PackageFile, PackageIndex
from onnx_bisect.history.published_graph import Graph, arrange
from onnx_bisect.history.trees import UNUSED, Trees

log = logging.getLogger(__name__)

PACKAGES = ("onnx", "onnx-weekly")


class Published(History):
    name = "published"

    def __init__(self, index: PackageIndex, folder: Path) -> None:
        self._index = index
        self._folder = folder
        self.trees = Trees(folder)

    def refresh(self) -> None:
        """Read the index's listings again, which `Wheels.refresh` fetches."""
        for cached in ("_sources", "_graph"):
            vars(self).pop(cached, None)

    def resolve(self, ref: str) -> str:
        if ref in self.working_trees:
            return ref
        if ref in ("main", "HEAD"):
            return self.main()
        name = ref.removeprefix("rel-")
        if found := self.release(name) or self.release_branches().get(name):
            return found
        if offer := offer_near(ref, self._sources):
            raise BadInput(f"ONNX {ref} is not among the published packages. {offer}")
        raise BadInput(
            f"The published history has no {ref!r}. It knows versions (such as {self.main()}), "
            "release lines and 'main'; for a commit, branch or pull request, give --repo a git "
            "repository."
        )

    def main(self) -> str:
        if not self._graph.main:
            raise MachineError("The package index has no source package of onnx.")
        return self._graph.main[-1]

    def release(self, version: str) -> str | None:
        normal = normal_version(version)
        return normal if normal in self._sources else None

    def release_branches(self) -> dict[str, str]:
        return {line: members[-1] for line, members in self._graph.lines.items()}

    def lineage(self, commit: str) -> Sequence[str]:
        chain = [commit]
        while parent := self._graph.parents.get(chain[-1]):
            chain.append(parent)
        return chain[::-1]

    def describe(self, commits: Sequence[str]) -> list[Commit]:
        uploads = {version: file.uploaded or "" for version, file in self._sources.items()}
        return [Commit(each, f"onnx {each}", uploads.get(each, "")[:10]) for each in commits]

    def revision(self, commit: str) -> str:
        if commit in self.working_trees:
            return commit
        tag = self._folder / "refs" / "tags" / f"v{commit}"
        if found := read_cached(tag, _hash):
            return found
        with lock_for(self._folder / "imports" / commit):
            if not read_cached(tag, _hash):
                tag.unlink(missing_ok=True)
                self._import(self.resolve(commit))
        return _hash(tag.read_bytes())

    def package(self, commit: str) -> str | None:
        return None if commit in self.working_trees else commit

    def upstream_name(self, commit: str) -> str:
        version = Version(commit)
        if version.is_devrelease:
            return "origin/main"
        # Release candidates have no tags.
        return f"origin/rel-{version.base_version}" if version.is_prerelease else f"v{commit}"

    def between(self, start: str, end: str) -> list[str]:
        # Packages are whole trees, so any two can be compared, related or not.
        return [start, *self.from_fork(start, end)[1:]]

    def toward_fix(self, bad: str, goods: Sequence[str]) -> Iterator[list[str]]:
        yield self.between(bad, goods[0] if goods else self.main())

    @cached_property
    def _sources(self) -> dict[str, PackageFile]:
        oldest = Version(RULES["oldest"]["onnx"])
        return {
            file.version: file
            for package in PACKAGES
            for file in self._index.files(package)
            if not file.is_wheel
            and Version(file.version) >= oldest
            and Version(file.version).is_devrelease == (package == "onnx-weekly")
        }

    @cached_property
    def _graph(self) -> Graph:
        return arrange({version: file.uploaded for version, file in self._sources.items()})

    def _import(self, version: str) -> None:
        log.info("Fetching the sources of onnx %s", version)
        stream = [
            f"commit refs/tags/v{version}\ncommitter onnx-bisect <> 0 +0000\n".encode(),
            _data(f"onnx {version}".encode()),
        ]
        with (
            self._index.download(self._sources[version]) as content,
            tarfile.open(fileobj=content, mode="r|gz") as archive,
        ):
            for member in archive:
                path = member.name.partition("/")[2]
                if not member.isfile() or UNUSED.match(path) or not path.isprintable():
                    continue
                if file := archive.extractfile(member):
                    data = file.read()
                    data = data if b"\0" in data else data.replace(b"\r\n", b"\n")
                    stream += [f"M 100644 inline {path}\n".encode(), _data(data)]
        self.trees.run("-c", "pack.compression=1", "fast-import", "--quiet", stdin=b"".join(stream))


def _hash(ref: bytes) -> str:
    if not re.fullmatch(rb"[0-9a-f]{40}\n", ref):
        raise ValueError("A ref holds a commit's hash.")
    return ref.decode().strip()


def _data(content: bytes) -> bytes:
    return b"data %d\n%s\n" % (len(content), content)
