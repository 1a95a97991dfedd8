"""A folder of ONNX's sources, uncommitted changes and all, as a commit in our own repository.

Nothing is written to the folder or its clone, and its index is not read.
"""

import re
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from onnx_bisect.core.errors import BadInput
from onnx_bisect.core.lazy import git
from onnx_bisect.history.bare import why_failed
from onnx_bisect.history.trees import METADATA, PACKAGE_INPUT, UNUSED, Trees, as_bytes

# ONNX Runtime's build also reads ONNX's CMake files and its schemas.
ALSO_READ = re.compile(r"CMakeLists\.txt|cmake/.*|onnx/[^/]*\.proto3?")
PLACES = ("onnx", "cmake", "CMakeLists.txt", *METADATA)
SUBJECT = "Uncommitted changes"
# So that the same files always make the same commit.
FIXED_COMMITTER = {
    f"GIT_{role}_{part}": value
    for role in ("AUTHOR", "COMMITTER")
    for part, value in (("NAME", "onnx-bisect"), ("EMAIL", ""), ("DATE", "@0 +0000"))
}


@dataclass(frozen=True)
class WorkingTree:
    folder: Path
    commit: str
    # What is checked out, where the history has that commit. It is `commit` if nothing differs.
    head: str | None

    @property
    def label(self) -> str:
        return f"{self.head[:9]}+uncommitted" if self.head else f"{self.folder.name}/"


def is_clone(folder: Path) -> bool:
    return (folder / ".git").exists()


def snapshot(trees: Trees, folder: Path) -> WorkingTree:
    """It takes the files that a build reads: changed, removed and new ones, but no ignored one."""
    folder = folder.resolve()
    head = _head(trees, folder)
    start = head or trees.run("mktree").strip()
    try:
        tree = _tree_of(trees, folder, start)
    except git.GitCommandError as error:
        raise BadInput(f"Could not read the files in {folder}: {why_failed(error)}.") from None
    if not trees.inputs(tree):
        raise BadInput(f"{folder} holds no sources of ONNX. Give the top folder of a clone.")
    if head and tree == trees.run("rev-parse", f"{head}^{{tree}}").strip():
        return WorkingTree(folder, head, head)
    parent = ("-p", head) if head else ()
    commit = trees.run("commit-tree", *parent, "-m", SUBJECT, tree, env=FIXED_COMMITTER)
    return WorkingTree(folder, commit.strip(), head)


def _head(trees: Trees, folder: Path) -> str | None:
    with suppress(git.GitCommandError):
        if is_clone(folder):
            head = git.Git().execute(["git", f"--git-dir={folder / '.git'}", "rev-parse", "HEAD"])
            return trees.run("rev-parse", "--verify", f"{head!s}^{{commit}}").strip()
    return None


def _tree_of(trees: Trees, folder: Path, start: str) -> str:
    with trees.index(start) as index:
        env = {**index, "GIT_WORK_TREE": str(folder)}
        # A checkout on Windows has CRLF in every file, which is no change.
        there = ["-C", str(folder), "-c", "core.autocrlf=input", "-c", "core.safecrlf=false"]
        there += ["-c", "core.filemode=false"]
        which = ("--cached", "--others", "--exclude-standard")
        listed = trees.run(*there, "ls-files", "-z", *which, "--", *PLACES, env=env)
        read = "".join(f"{path}\0" for path in listed.split("\0") if _is_read(path))
        update = ("update-index", "--add", "--remove", "--replace", "-z", "--stdin")
        trees.run(*there, *update, stdin=as_bytes(read), env=env)
        return trees.run("write-tree", env=index).strip()


def _is_read(path: str) -> bool:
    is_input = path in METADATA or PACKAGE_INPUT.fullmatch(path) or ALSO_READ.fullmatch(path)
    return bool(is_input and not UNUSED.match(path))
