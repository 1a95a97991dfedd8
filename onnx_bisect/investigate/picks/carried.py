"""What a branch's history says that it has taken from main. Only a run can prove it."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import Literal

from onnx_bisect.history.history import PULL_REQUEST, History
from onnx_bisect.history.trees import Trees, as_bytes

Hint = Literal["trailer", "patch_id", "pull_request"]
TRAILER = re.compile(r"cherry picked from commit ([0-9a-f]{7,40})")
REVERTED = re.compile(r"This reverts commit ([0-9a-f]{7,40})")
# Release branches have had up to 11 commits; past this many, messages and diffs are not read.
READ_COMMITS = 200


def lookalikes(history: History, fix: str, own: Sequence[str]) -> dict[str, Hint]:
    """Those of a branch's `own` commits that look like `fix`, oldest first."""
    trees, own = history.trees, own[-READ_COMMITS:]
    about, *others = history.describe([fix, *own])
    request = PULL_REQUEST.search(about.subject)
    found: dict[str, Hint] = {}
    for other in others:
        message = _message(trees, other.id)
        if message.startswith("Revert "):
            continue
        # A fix can also reach main from a release branch.
        if _names(TRAILER, message, fix) or _names(TRAILER, _message(trees, fix), other.id):
            found[other.id] = "trailer"
        elif about.paths == other.paths and _same_change(trees, fix, other.id):
            found[other.id] = "patch_id"
        elif request and re.search(rf"(#|/pull/){request[1]}\b", message):
            found[other.id] = "pull_request"
    return found


def carriers(history: History, tip: str, commits: Sequence[str]) -> dict[str, str]:
    """For those of main's `commits` that the branch took and did not revert: its own commit."""
    if not commits or history.package(tip):
        return {}
    own = history.from_fork(commits[-1], tip)[1:][-READ_COMMITS:]
    messages = "".join(_message(history.trees, each) for each in own)
    kept = [each for each in own if not _names(REVERTED, messages, each)]
    found = {commit: list(lookalikes(history, commit, kept)) for commit in commits}
    return {commit: alike[-1] for commit, alike in found.items() if alike}


def _names(pattern: re.Pattern[str], message: str, commit: str) -> bool:
    return commit.startswith(tuple(pattern.findall(message)))


def _same_change(trees: Trees, one: str, other: str) -> bool:
    return _patch_id(trees, one) == _patch_id(trees, other) != ""


@lru_cache(maxsize=4096)
def _message(trees: Trees, commit: str) -> str:
    return trees.read(commit).decode(errors="replace").partition("\n\n")[2]


@lru_cache(maxsize=4096)
def _patch_id(trees: Trees, commit: str) -> str:
    diff = as_bytes(trees.diff(f"{commit}^", commit))
    return trees.run("patch-id", "--stable", stdin=diff)[:40]
