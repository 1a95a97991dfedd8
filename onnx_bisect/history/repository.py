"""A git repository, by path or URL, read through a mirror in the cache."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from urllib.parse import urlsplit

import git
from packaging.version import Version

from onnx_bisect.core.errors import BadInput
from onnx_bisect.core.folders import lock_for, make_once
from onnx_bisect.core.values import digest
from onnx_bisect.core.versions import offer_near
from onnx_bisect.history.history import Commit, History
from onnx_bisect.history.trees import Trees

RELEASE_BRANCH = re.compile(r"rel-(\d+\.\d+)(\.\d+)?")
RELEASE_TAG = re.compile(r"v(\d+\.\d+)\.\d+")
HOSTED = re.compile(r"(?:https://|ssh://git@|git@)([\w.-]+)[/:]([\w.-]+/[\w.-]+?)(?:\.git)?/?")
# A clone keeps the branches that its owner never checked out under origin/.
REFSPECS = (
    "+refs/heads/*:refs/heads/*",
    "+refs/tags/*:refs/tags/*",
    "+refs/remotes/origin/*:refs/remotes/origin/*",
    "+HEAD:refs/source/HEAD",
)
# ONNX has had up to 295 commits between two releases.
LOOK_BACK = 300
FETCH_ENV = {
    "GIT_TERMINAL_PROMPT": "0",
    "GIT_ALLOW_PROTOCOL": "file:git:http:https:ssh",
    "GIT_HTTP_LOW_SPEED_LIMIT": "1000",
    "GIT_HTTP_LOW_SPEED_TIME": "30",
}


class Unreachable(BadInput):
    """The repository could not be fetched."""


class Repository(History):
    def __init__(self, source: str, cache: Path) -> None:
        is_url = "://" in source or re.match(r"[\w.-]+@[\w.-]+:", source)
        self._source = source if is_url else str(Path(source).expanduser().resolve())
        self.name = _without_credentials(self._source)
        if hosted := HOSTED.fullmatch(self.name):
            self.web_url = "https://{}/{}".format(*hosted.groups())
        self._mirror = make_once(cache / digest(self.name), lambda to: git.Repo.init(to, bare=True))
        self.trees = Trees(git.Repo(self._mirror))
        self._refs: dict[str, str] = {}
        self._lineages: dict[str, list[str]] = {}
        self._described: dict[str, Commit] = {}
        try:
            self.refresh()
        except Unreachable as error:
            self._read_refs()
            if not is_url or not self._refs:
                raise
            self.note = f"{error} The copy fetched earlier was used."

    def refresh(self) -> None:
        options = ("--quiet", "--prune", "--update-shallow", "--no-auto-gc")
        with lock_for(self._mirror):
            try:
                self.trees.repo.git.fetch(*options, "--", self._source, *REFSPECS, env=FETCH_ENV)
            except git.GitCommandError as error:
                said = re.findall(r"fatal: (.*)", error.stderr) or ["git fetch failed"]
                reason = said[0].replace(self._source, self.name).rstrip(".'")
                raise Unreachable(
                    f"Could not fetch {self.name} ({reason}). --repo takes the path or URL of an "
                    "ONNX git repository, or 'published'."
                ) from None
        self._read_refs()

    def resolve(self, ref: str) -> str:
        if found := self.release(ref) or self._branch(ref) or self.release_branches().get(ref):
            return found
        name = re.sub(r"^HEAD\b", "refs/source/HEAD", ref)
        try:
            verify = ("rev-parse", "--verify", "--end-of-options", f"{name}^{{commit}}")
            return self.trees.run(*verify).strip()
        except (git.GitCommandError, ValueError):
            tags = (each.removeprefix("refs/tags/") for each in self._refs)
            offer = offer_near(ref, filter(RELEASE_TAG.fullmatch, tags))
            refusal = f"{self.name} has no release, tag, branch or commit {ref!r}. {offer}"
            raise BadInput(refusal.strip()) from None

    def main(self) -> str:
        return self._branch("main") or self._branch("master") or self._refs["refs/source/HEAD"]

    def release(self, version: str) -> str | None:
        return self._refs.get(f"refs/tags/v{version}")

    def release_branches(self) -> dict[str, str]:
        # The newest patch level stands for its line; a branch goes further than its own tag.
        found = []
        for ref, commit in self._refs.items():
            name = re.sub(r"^refs/(heads|tags|remotes/origin)/", "", ref)
            is_tag = ref.startswith("refs/tags/")
            if match := (RELEASE_TAG if is_tag else RELEASE_BRANCH).fullmatch(name):
                level = Version(name.removeprefix("rel-"))
                open_ended = len(level.release) == 2
                rank = (level.release[:2], open_ended, level, not is_tag, "/heads/" in ref)
                found.append((rank, match[1], commit))
        return {line: commit for _, line, commit in sorted(found)}

    def lineage(self, commit: str) -> Sequence[str]:
        if commit not in self._lineages:
            chain = self.trees.run("rev-list", "--first-parent", "--reverse", commit)
            self._lineages[commit] = chain.split()
        return self._lineages[commit]

    def describe(self, commits: Sequence[str]) -> list[Commit]:
        if missing := [commit for commit in commits if commit not in self._described]:
            log = self.trees.run(
                *("log", "--stdin", "--no-walk", "--name-only", "--no-renames"),
                *("--diff-merges=first-parent", "--format=%x00%H%n%cs%n%s"),
                stdin="\n".join(missing).encode(),
            )
            for entry in log.split("\0")[1:]:
                commit, date, subject, *paths = entry.split("\n")
                readable = subject.encode(errors="replace").decode()
                self._described[commit] = Commit(commit, readable, date, tuple(filter(None, paths)))
        return [self._described[commit] for commit in commits]

    def revision(self, commit: str) -> str:
        return commit

    def label(self, commit: str) -> str:
        return commit[:9]

    def commit_of(self, release: str) -> str | None:
        """A release's tag; for a release candidate, which has none, the start of its branch."""
        if found := self.release(release):
            return found
        version = Version(release)
        tip = self.release_branches().get(f"{version.major}.{version.minor}")
        if not (tip and version.is_prerelease):
            return None
        earlier = self.release(f"{version.major}.{version.minor}.{version.micro - 1}")
        return earlier or self.branch_point(tip)

    def between(self, start: str, end: str) -> list[str]:
        return self.from_fork(start, end)

    def toward_fix(self, bad: str, goods: Sequence[str]) -> Iterator[list[str]]:
        """Main from B first, then the release branch: the fix that people cherry-pick is F.

        o--o--B--o--o--F--o--o--G--o--o   main      B, G: branch points
              |                 |
              o--bad--pick      good                tags sit on release branches
        """
        start = self.branch_point(bad)
        points = (self.branch_point(good) for good in goods)
        later = [point for point in points if point != start and self.is_ancestor(start, point)]
        tips = [tip for tip in self.release_branches().values() if self.is_ancestor(bad, tip)]
        off_main = [each for each in (*goods, *tips) if self.branch_point(each) == start]
        # A fix that reached the first good release as a pick is on main before the next one forks.
        ends = [*list(dict.fromkeys(later))[:2], self.main()]
        ranges = [self.between(start, end) for end in dict.fromkeys(ends)]
        ranges += [self.between(bad, end) for end in dict.fromkeys(off_main[:1] + off_main[-1:])]
        yield from (commits for commits in ranges if len(commits) > 1)

    def toward_origin(self, bad: str, good: str | None) -> Iterator[list[str]]:
        yield from super().toward_origin(bad, good)
        known = len(self.lineage(good or bad))
        yield list(self.lineage(bad)[max(known - LOOK_BACK, 0) :])

    def _branch(self, name: str) -> str | None:
        return self._refs.get(f"refs/heads/{name}") or self._refs.get(f"refs/remotes/origin/{name}")

    def _read_refs(self) -> None:
        listing = self.trees.run("for-each-ref", "--format=%(refname) %(objectname) %(*objectname)")
        self._refs = {row[0]: row[-1] for row in map(str.split, listing.splitlines())}


def _without_credentials(source: str) -> str:
    if not source.startswith(("http://", "https://")):
        return source
    parts = urlsplit(source)
    return parts._replace(netloc=parts.netloc.rpartition("@")[2]).geturl()
