"""The history in a git repository, by path or URL."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from packaging.version import Version

from onnx_bisect.core.errors import BadInput
from onnx_bisect.core.lazy import git
from onnx_bisect.core.versions import offer_near
from onnx_bisect.history.branches import Branches
from onnx_bisect.history.history import Commit, History
from onnx_bisect.history.origins import HEAD, WHAT_REPO_TAKES, Unreachable, is_url, open_origin
from onnx_bisect.history.pulls import pull_ref

RELEASE_BRANCH = re.compile(r"rel-(\d+\.\d+)(\.\d+)?")
RELEASE_TAG = re.compile(r"refs/tags/v(\d+\.\d+)\.\d+")
HOSTED = re.compile(r"(?:https://|ssh://git@|git@)([\w.-]+)[/:]([\w.-]+/[\w.-]+?)(?:\.git)?/?")
# Where git itself looks for a name.
REF_PREFIXES = ("", "refs/", "refs/tags/", "refs/remotes/")
# ONNX has had up to 295 commits between two releases.
LOOK_BACK = 300


class Repository(History):
    def __init__(self, source: str, cache: Path) -> None:
        self._origin = open_origin(source, cache)
        self.name, self.trees = self._origin.name, self._origin.trees
        if hosted := HOSTED.fullmatch(self.name):
            self.web_url = "https://{}/{}".format(*hosted.groups())
        self._lineages: dict[str, list[str]] = {}
        self._fetched_pulls: dict[str, str] = {}
        self._described: dict[str, Commit] = {}
        try:
            self.refresh()
        except Unreachable as error:
            if not is_url(source) or not self._origin.refs():
                raise
            self._read_refs()
            self.note = f"{error} The copy fetched earlier was used."

    def refresh(self) -> None:
        self._fetched_pulls = {}
        self._origin.update()
        # A shallow clone may have been deepened.
        self._lineages = {}
        self._read_refs()

    def notes(self, refs: Sequence[str] = ()) -> list[str]:
        asked = [_split(ref)[0] for ref in refs]
        lines = filter(RELEASE_BRANCH.fullmatch, self._branches.names())
        tips = map(self._branches.tip, dict.fromkeys([self._main_name(), *asked, *lines]))
        said = [self.note, self._origin.shallow_note(), *(tip.note for tip in tips if tip)]
        return [each for each in said if each]

    def resolve(self, ref: str) -> str:
        if ref in self._hashes:
            return ref
        name, steps = _split(ref)
        found = self._named(name)
        if found and not steps:
            return found
        try:
            verify = ("rev-parse", "--verify", "--end-of-options")
            commit = self.trees.run(*verify, f"{found or name}{steps}^{{commit}}").strip()
        except (git.GitCommandError, ValueError):
            tags = (each.rpartition("/")[2] for each in self._refs if RELEASE_TAG.fullmatch(each))
            refusal = f"{self.name} has no release, tag, branch or commit {ref!r}."
            said = (refusal, offer_near(ref, tags), self._origin.shallow_note())
            raise BadInput(" ".join(filter(None, said))) from None
        self._hashes.add(commit)
        return commit

    def main(self) -> str:
        if found := self._branch(self._main_name()) or self._refs.get(HEAD):
            return found
        raise Unreachable(f"{self.name} has no commits on main. {WHAT_REPO_TAKES}")

    def release(self, version: str) -> str | None:
        return self._refs.get(f"refs/tags/v{version}")

    def release_branches(self) -> dict[str, str]:
        # The newest patch level stands for its line; a branch goes further than its own tag.
        found = [
            (Version(ref.removeprefix("refs/tags/")), False, match[1], commit)
            for ref, commit in self._refs.items()
            if (match := RELEASE_TAG.fullmatch(ref))
        ]
        for name in self._branches.names():
            if (match := RELEASE_BRANCH.fullmatch(name)) and (tip := self._branch(name)):
                found.append((Version(name.removeprefix("rel-")), True, match[1], tip))
        # A branch with no patch level, such as rel-1.17, holds the whole line.
        found.sort(key=lambda each: (each[0].release[:2], len(each[0].release) == 2, each))
        return {line: commit for _, _, line, commit in found}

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
        return super().label(commit) if self.uncommitted(commit) else commit[:9]

    def proposal_of(self, commit: str) -> str | None:
        # Read anew, since another process may have fetched a pull request.
        tips = {tip: str(tree.folder) for tip, tree in self.working_trees.items()}
        tips |= self._origin.pulls()
        if not tips:
            return None
        accepted = [self._branch(self._main_name()), *self.release_branches().values()]
        accepted += [tip for ref, tip in self._refs.items() if RELEASE_TAG.fullmatch(ref)]
        walk = "\n".join([*tips, *(f"^{each}" for each in accepted if each)])
        rows = self.trees.run("log", "--stdin", "--source", "--format=%H %S", stdin=walk.encode())
        return {each: tips[tip] for each, tip in map(str.split, rows.splitlines())}.get(commit)

    def since(self, start: str, end: str) -> list[str] | None:
        later = set(self.trees.run("rev-list", "--ancestry-path", f"{start}..{end}").split())
        chain = [each for each in self.lineage(end) if each in later]
        return [start, *chain] if chain or start == end else None

    def merged(self, commit: str) -> str | None:
        parents = self.trees.run("rev-parse", f"{commit}^@").split()
        return parents[1] if len(parents) == 2 else None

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

    def _named(self, name: str) -> str | None:
        if name == "HEAD":
            return self._refs.get(HEAD)
        if (ref := pull_ref(name)) and not self._refs.get(f"refs/heads/{name}"):
            if ref not in self._fetched_pulls:
                self._fetched_pulls[ref] = self._origin.fetch_pull(ref)
            return self._fetched_pulls[ref]
        in_full = (self._refs.get(f"{prefix}{name}") for prefix in REF_PREFIXES)
        return (
            self.release(name)
            or self._branch(name)
            or self.release_branches().get(name)
            or next(filter(None, in_full), None)
            or self._refs.get(f"refs/remotes/{name}/HEAD")
        )

    def _main_name(self) -> str:
        return "main" if self._branch("main") else "master"

    def _branch(self, name: str) -> str | None:
        tip = self._branches.tip(name)
        return tip.commit if tip else None

    def _read_refs(self) -> None:
        self._refs = self._origin.refs()
        # The commits that git has vouched for. A plan asks again each time that it is run.
        self._hashes: set[str] = set()
        self._branches = Branches(self.trees, self._refs, self._origin.official_remotes())
        self.main()


def _split(ref: str) -> tuple[str, str]:
    """A name, and git's steps back from it, as in main~2."""
    name = re.split(r"[~^]", ref)[0]
    return name, ref.removeprefix(name)
