"""Where a repository's commits come from: a URL that is mirrored, or a clone on this machine."""

import re
import shlex
from abc import ABC, abstractmethod
from pathlib import Path
from urllib.parse import urlsplit

from onnx_bisect.core.errors import BadInput
from onnx_bisect.core.folders import lock_for
from onnx_bisect.core.lazy import git
from onnx_bisect.core.records import write_record
from onnx_bisect.core.values import digest
from onnx_bisect.history.bare import bare_repository, why_failed
from onnx_bisect.history.pulls import KEPT, pull_of
from onnx_bisect.history.trees import Trees

HEAD = "refs/source/HEAD"
LIST_REFS = ("for-each-ref", "--format=%(refname) %(objectname) %(*objectname)")
# A clone keeps the branches that its owner never checked out under its remotes' names.
REFSPECS = (
    "+refs/heads/*:refs/heads/*",
    "+refs/tags/*:refs/tags/*",
    "+refs/remotes/*:refs/remotes/*",
    f"+HEAD:{HEAD}",
)
FETCH_ENV = {
    "GIT_TERMINAL_PROMPT": "0",
    "GIT_ALLOW_PROTOCOL": "file:git:http:https:ssh",
    "GIT_HTTP_LOW_SPEED_LIMIT": "1000",
    "GIT_HTTP_LOW_SPEED_TIME": "30",
}
# Reading a partial clone must not make git fetch into it.
READ_ENV = {"GIT_NO_LAZY_FETCH": "1", "GIT_ALLOW_PROTOCOL": "none"}
ONNX_URL = re.compile(r"[/:]onnx/onnx(\.git)?/?$")
WHAT_REPO_TAKES = "--repo takes the path or URL of an ONNX git repository, or 'published'."


class Unreachable(BadInput):
    """The repository could not be read."""


class Origin(ABC):
    # The path or URL, without credentials.
    name: str
    # Our own repository, which can read every commit of the origin.
    trees: Trees

    @abstractmethod
    def update(self) -> None:
        """Make the origin's newest commits readable. Raises Unreachable."""

    @abstractmethod
    def refs(self) -> dict[str, str]:
        """Each ref's commit, by full name."""

    @abstractmethod
    def host(self) -> str:
        """The URL or path that has the pull requests."""

    def fetch_pull(self, ref: str) -> str:
        """The commit that a pull request's ref has now. An older copy could pass a gate wrongly."""
        url, options = self.host(), ("--quiet", "--no-tags", "--update-shallow", "--no-auto-gc")
        with lock_for(self.trees.folder):
            try:
                bare_repository(self.trees.folder).fetch(*options, "--", url, ref, env=FETCH_ENV)
            except git.GitCommandError as error:
                host, name = _without_credentials(url), ref.removeprefix("refs/")
                reason = why_failed(error).replace(url, host)
                raise Unreachable(f"Could not fetch {name} from {host} ({reason}).") from None
            commit = self.trees.run("rev-parse", "--verify", "FETCH_HEAD^{commit}").strip()
            self.trees.run("update-ref", f"{KEPT}/{ref.split('/')[2]}/{commit}", commit)
        return commit

    def pulls(self) -> dict[str, str]:
        """Each commit that is known to have been the tip of a pull request, with its name."""
        refs = self.refs() | _commits_by_ref(self.trees.run(*LIST_REFS, KEPT))
        return {commit: name for ref, commit in refs.items() if (name := pull_of(ref))}

    def official_remotes(self) -> list[str]:
        """The remotes that are known to be ONNX's own repository."""
        return []

    def shallow_note(self) -> str | None:
        if not (self.trees.folder / "shallow").exists():
            return None
        return (
            f"{self.name} is a shallow clone, so only the commits that it holds can be searched. "
            "`git fetch --unshallow --tags` in it fetches the older ones."
        )


def open_origin(source: str, cache: Path) -> Origin:
    if is_url(source):
        return Mirror(source, cache)
    path = Path(source).expanduser().resolve()
    # A file is a bundle, and git takes PATH for PATH.git.
    can_be_fetched = path.is_file() or (not path.exists() and Path(f"{path}.git").exists())
    return Mirror(str(path), cache) if can_be_fetched else Clone(path, cache)


def is_url(source: str) -> bool:
    return bool("://" in source or re.match(r"[\w.-]+@[\w.-]+:", source))


class Mirror(Origin):
    """A copy in the cache, which is fetched."""

    def __init__(self, url: str, cache: Path) -> None:
        self._url = url
        self.name = _without_credentials(url)
        self.trees = Trees(cache / digest(self.name))

    def update(self) -> None:
        options = ("--quiet", "--prune", "--update-shallow", "--no-auto-gc")
        with lock_for(self.trees.folder):
            try:
                # With the user's own configuration, which has their proxy and credentials.
                fetch = bare_repository(self.trees.folder).fetch
                fetch(*options, "--", self._url, *REFSPECS, env=FETCH_ENV)
            except git.GitCommandError as error:
                reason = why_failed(error).replace(self._url, self.name)
                raise Unreachable(
                    f"Could not fetch {self.name} ({reason}). {WHAT_REPO_TAKES}"
                ) from None

    def refs(self) -> dict[str, str]:
        return _commits_by_ref(self.trees.run(*LIST_REFS))

    def host(self) -> str:
        return self._url


class Clone(Origin):
    """A clone whose objects are borrowed. Nothing is copied from it, or written to it."""

    def __init__(self, path: Path, cache: Path) -> None:
        self.name = str(path)
        self._git_dir = path / ".git" if (path / ".git").exists() else path
        if not path.is_dir():
            raise Unreachable(f"There is no folder {path}. {WHAT_REPO_TAKES}")
        object_format = self._git("rev-parse", "--show-object-format")
        self.trees = Trees(cache / digest(self.name, object_format), object_format)

    def update(self) -> None:
        self._refuse_if_partial()
        # A worktree keeps its objects in the clone that it belongs to.
        common, ours = Path(self._git("rev-parse", "--git-common-dir")), self.trees.folder
        write_record(ours / "objects/info/alternates", bytes(common / "objects") + b"\n")
        if (common / "shallow").exists():
            write_record(ours / "shallow", (common / "shallow").read_bytes())
        else:
            (ours / "shallow").unlink(missing_ok=True)

    def refs(self) -> dict[str, str]:
        listing = self._git(*LIST_REFS, "refs/heads", "refs/tags", "refs/remotes", "refs/pull")
        head = self._git("rev-parse", "--verify", "--quiet", "HEAD", may_fail=True)
        return _commits_by_ref(listing) | ({HEAD: head} if head else {})

    def official_remotes(self) -> list[str]:
        return [remote for remote, url in self._of_remotes("url").items() if ONNX_URL.search(url)]

    def host(self) -> str:
        urls = self._of_remotes("url")
        # Only one is asked: in a fork, the same number is another pull request.
        remotes = [*self.official_remotes(), "upstream", "origin", *urls]
        if not (url := next((urls[each] for each in remotes if each in urls), None)):
            return self.name
        return url if ":" in url else str(Path(self.name, url))

    def _refuse_if_partial(self) -> None:
        remotes = [name for name, value in self._of_remotes("promisor").items() if value == "true"]
        walk = ("rev-list", "--objects", "--quiet", "--missing=print", "--branches", "--remotes")
        if remotes and self._git(*walk, "--tags"):
            fetch = ("git", "-C", self.name, "fetch", "--refetch", "--no-filter", "--tags")
            cure = " && ".join(shlex.join([*fetch, remote]) for remote in remotes)
            raise Unreachable(
                f"{self.name} is a partial clone: it lacks the files of older commits, which a "
                f"search builds. Fetch them with `{cure}`, or give --repo the repository's URL."
            )

    def _of_remotes(self, key: str) -> dict[str, str]:
        rows = self._git("config", "--get-regexp", rf"^remote\..*\.{key}$", may_fail=True)
        return dict(re.findall(rf"^remote\.(.*)\.{key} (.*)$", rows, re.M))

    def _git(self, *arguments: str, may_fail: bool = False) -> str:
        command = ["git", f"--git-dir={self._git_dir}", *arguments]
        try:
            return str(git.Git().execute(command, env=READ_ENV))
        except git.GitCommandError as error:
            if may_fail:
                return ""
            reason = why_failed(error)
            said = (
                f"{self.name} is not the top folder of a git repository."
                if reason.startswith("not a git repository")
                else f"Could not read {self.name} ({reason})."
            )
            raise Unreachable(f"{said} {WHAT_REPO_TAKES}") from None


def _commits_by_ref(listing: str) -> dict[str, str]:
    return {row[0]: row[-1] for row in map(str.split, listing.splitlines())}


def _without_credentials(source: str) -> str:
    if not source.startswith(("http://", "https://")):
        return source
    parts = urlsplit(source)
    return parts._replace(netloc=parts.netloc.rpartition("@")[2]).geturl()
