"""`run --git-bisect`: the commit that `git bisect run` is asking about, and the exit statuses
that it understands.
"""

import os
import re
import subprocess
from pathlib import Path

from onnx_bisect.core.errors import BadInput, BisectError

FLAG = "--git-bisect"
SKIP, ABORT = 125, 128
UNTOLD = ("not_applicable", "unbuildable", "tool_error")
# Git sets these for the programs that it starts. They would turn our own git commands, which
# are meant for mirrors in the cache, on the user's repository.
REPOSITORY_VARIABLES = (
    "GIT_DIR",
    "GIT_COMMON_DIR",
    "GIT_WORK_TREE",
    "GIT_INDEX_FILE",
    "GIT_OBJECT_DIRECTORY",
    "GIT_PREFIX",
)


def leave_callers_repository() -> None:
    for name in REPOSITORY_VARIABLES:
        os.environ.pop(name, None)


def status_of_refusal(status: int) -> int:
    return {BadInput.exit_status: ABORT, BisectError.exit_status: SKIP}.get(status, status)


def under_test(at: str | None, repo: str | None) -> tuple[str, str | None]:
    """The REF to run and its repository: by default, what git has checked out."""
    if at and not re.fullmatch(r"(BISECT_)?HEAD([~^].*)?", at):
        return at, repo
    folder = repo if repo and Path(repo).is_dir() else "."
    # With `git bisect start --no-checkout`, HEAD stays where it was.
    commit = _git(folder, "rev-parse", "--verify", at or "BISECT_HEAD")
    commit = commit or (None if at else _git(folder, "rev-parse", "--verify", "HEAD"))
    if not commit or not _git(folder, "ls-tree", "--full-tree", commit, "onnx"):
        raise BadInput(
            f"{FLAG} runs the commit that is checked out, and {Path(folder).absolute()} is not a "
            "clone of ONNX. Run it in one, or name what to run with --at or --runtime."
        )
    clone = _git(folder, "rev-parse", "--show-toplevel") or folder
    return commit, repo or clone


def _git(folder: str, *arguments: str) -> str | None:
    command = ["git", "-C", folder, *arguments]
    done = subprocess.run(command, capture_output=True, check=False)
    return os.fsdecode(done.stdout).removesuffix("\n") if done.returncode == 0 else None
