"""ONNX Runtime's source, from PATH or URL[@REF]."""

import logging
import os
import re
import tarfile
import tempfile
from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from onnx_bisect.core.errors import BadInput, MachineError
from onnx_bisect.core.folders import lock_for, make_once
from onnx_bisect.core.lazy import git
from onnx_bisect.core.settings import Settings
from onnx_bisect.core.tars import extract_files
from onnx_bisect.core.values import digest
from onnx_bisect.history.bare import bare_repository
from onnx_bisect.runtime.recipe import RECIPE

log = logging.getLogger(__name__)

REMOTE = re.compile(r"\w+://[^/]*/|[\w.-]+@[\w.-]+:")
VERSION_FILE = "VERSION_NUMBER"
DEPENDENCY_LIST = "cmake/deps.txt"
ONNX_PATCH = "cmake/patches/onnx/onnx.patch"
NO_SOURCE = (
    "This needs ONNX Runtime's source. Give --runtime-src PATH or URL[@REF], or set "
    "ONNX_BISECT_RUNTIME_SRC."
)


@dataclass(frozen=True)
class Dependency:
    name: str
    url: str
    sha1: str


@dataclass(frozen=True)
class RuntimeSource:
    """The files that a build reads, from a folder or from a commit."""

    # What the user gave, without credentials.
    name: str
    # Names the content of the files.
    digest: str
    paths: Collection[str]
    read: Callable[[str], bytes]
    # Where they are: one of these is set.
    folder: Path | None = None
    commit: str | None = None

    def __post_init__(self) -> None:
        where = f"{self.name} at {self.commit[:9]}" if self.commit else self.name
        if VERSION_FILE not in self.paths or DEPENDENCY_LIST not in self.paths:
            raise BadInput(
                f"{where} is not the source of ONNX Runtime 1.14 or later: it has no "
                "VERSION_NUMBER or no cmake/deps.txt."
                + " Name the top folder of the source."
                * (not self.commit)
            )
        if not re.fullmatch(r"\d+\.\d+\.\d+", self.version):
            raise BadInput(f"VERSION_NUMBER in {where} holds no version.")

    @property
    def version(self) -> str:
        return self.text(VERSION_FILE).strip()

    def files(self) -> dict[str, bytes]:
        return {path: self.read(path) for path in self.paths}

    def text(self, path: str) -> str:
        """Empty where there is no such file."""
        if path not in self.paths:
            return ""
        return self.read(path).decode("utf-8-sig", "surrogateescape").replace("\r\n", "\n")

    def onnx_patch(self) -> str:
        return self.text(ONNX_PATCH)

    def dependencies(self) -> list[Dependency]:
        lines = self.text(DEPENDENCY_LIST).splitlines()
        rows = (line.strip().split(";") for line in lines if not line.startswith("#"))
        return [Dependency(*row) for row in rows if len(row) == 3]

    def pinned_onnx(self) -> str | None:
        """The ONNX release or commit that this source asks for."""
        url = next((each.url for each in self.dependencies() if each.name == "onnx"), "")
        named = re.search(r"/(?:v(\d[\w.]*)|([0-9a-f]{40}))\.(?:zip|tar\.gz)$", url)
        return named and (named[1] or named[2])


def open_source(settings: Settings) -> RuntimeSource:
    """The source that `runtime_src` names: a folder, a tar archive, or a git repository's REF."""
    if not (spec := (settings.runtime_src or "").strip()):
        raise BadInput(NO_SOURCE)
    name = re.sub(r"(?<=://)[^/]*@", "", spec)
    folder = _locate(spec, name, settings.home / "runtime" / "sources")
    stats = {path: (folder / path).stat() for path in _names(folder)}
    stamps = tuple((path, stat.st_ctime_ns, stat.st_size) for path, stat in stats.items())

    def read(path: str) -> bytes:
        return (folder / path).read_bytes()

    return RuntimeSource(name, _content_digest(folder, stamps), stats.keys(), read, folder)


def is_repository(folder: Path) -> bool:
    """Whether it is the top of a clone, or a bare repository."""
    return (folder / ".git").exists() or all((folder / n).exists() for n in ("HEAD", "objects"))


def split_ref(spec: str) -> tuple[str, str | None]:
    """URL and REF. An @ before the repository's path belongs to a user's name."""
    start = remote.end() if (remote := REMOTE.match(spec)) else 0
    place, at, ref = spec[start:].rpartition("@")
    return (spec[:start] + place, ref) if at else (spec, None)


def _locate(spec: str, name: str, root: Path) -> Path:
    path = Path(spec).expanduser()
    if path.is_dir():
        has_no_files = is_repository(path) and not (path / VERSION_FILE).exists()
        return (
            _checkout(str(path.resolve()), "HEAD", name, root) if has_no_files else path.resolve()
        )
    if path.is_file():
        stat = path.stat()
        key = digest(str(path.resolve()), str(stat.st_ctime_ns), str(stat.st_size))
        return _top(make_once(root / key, lambda to: _unpack(path, to)))
    place, ref = split_ref(spec)
    if not REMOTE.match(place):
        if not Path(place).expanduser().is_dir():
            raise BadInput(f"There is no ONNX Runtime source at {name}.")
        place = str(Path(place).expanduser().resolve())
    if ref is not None and not re.fullmatch(r"\w[\w./+-]*", ref):
        raise BadInput(f"{ref!r} is not a tag, a branch or a commit.")
    return _checkout(place, ref or "HEAD", name, root)


def forget_checkouts() -> None:
    """Have the next `open_source` fetch its branch again."""
    _checkout.cache_clear()


# Once a process: a branch that moves during a search must not change what is built.
@lru_cache
def _checkout(url: str, ref: str, name: str, root: Path) -> Path:
    mirror = root / f"{digest(url)}.git"
    kept = f"refs/fetched/{digest(ref)}"
    repo = bare_repository(mirror)
    with lock_for(mirror):
        log.info("Fetching %s", name)
        try:
            repo.fetch("--depth=1", "--", url, f"+{ref}:{kept}", env={"GIT_TERMINAL_PROMPT": "0"})
        except git.GitCommandError as error:
            if re.search("couldn't find remote ref|not our ref", error.stderr):
                raise BadInput(
                    f"{name}: there is no such tag or branch. A commit needs its full hash."
                ) from None
            if not repo.for_each_ref(kept):
                reason = error.stderr.replace(url, name).split("fatal: ")[1:2] or ["git failed"]
                raise MachineError(f"Could not fetch {name}: {reason[0].splitlines()[0]}") from None
            log.warning("Could not reach %s. Using what was fetched before.", name)
        commit = repo.rev_parse(f"{kept}^{{commit}}")

    def fill(folder: Path) -> None:
        with tempfile.NamedTemporaryFile() as archive:
            repo.archive(f"--output={archive.name}", "--prefix=source/", commit)
            _unpack(Path(archive.name), folder)

    return _top(make_once(root / commit, fill))


def _unpack(archive: Path, folder: Path) -> None:
    try:
        with tarfile.open(archive) as tar:
            extract_files(tar, folder, lambda member: is_read(member.name, below_top=True))
    except (tarfile.TarError, EOFError) as error:
        raise BadInput(f"{archive} is not a folder or a whole tar archive.") from error


def _top(folder: Path) -> Path:
    return next((path.parent for path in folder.glob("*/VERSION_NUMBER")), folder)


def is_read(path: str, below_top: bool = False) -> bool:
    path = path.removeprefix("./")
    path = f"{path.partition('/')[2] if below_top else path}/"
    wanted, unread = (tuple(f"{p}/" for p in paths) for paths in (RECIPE.sources, RECIPE.unread))
    return path.startswith(wanted) and not path.startswith(unread)


def _names(folder: Path) -> Iterator[str]:
    for source in RECIPE.sources:
        if (folder / source).is_file():
            yield source
        for parent, folders, files in os.walk(folder / source):
            inside = os.path.relpath(parent, folder)
            folders[:] = sorted(each for each in folders if is_read(f"{inside}/{each}"))
            yield from (f"{inside}/{f}" for f in sorted(files) if Path(parent, f).is_file())


@lru_cache(maxsize=8)
def _content_digest(folder: Path, stamps: tuple[tuple[str, int, int], ...]) -> str:
    return digest(*(digest(name, (folder / name).read_bytes()) for name, _, _ in stamps))
