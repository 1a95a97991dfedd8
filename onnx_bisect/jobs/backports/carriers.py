"""The commit that brought the fix to a branch that passes. Runs decide; history explains."""

import re
from dataclasses import dataclass

from onnx_bisect.history.history import PULL_REQUEST
from onnx_bisect.history.trees import Trees, as_bytes
from onnx_bisect.investigate.boundary import bisect_fix
from onnx_bisect.jobs.backports.fix import FixToCarry
from onnx_bisect.jobs.backports.report import Recognition
from onnx_bisect.search.failure import Verdict

TRAILER = re.compile(r"cherry picked from commit ([0-9a-f]{7,40})")
# Release branches have had up to 11 commits; past this many, messages and diffs are not read.
READ_COMMITS = 200


@dataclass(frozen=True)
class Carrier:
    # None where untestable commits hide which one it is.
    commit: str | None
    how: Recognition


def carrier_on(fix: FixToCarry, tip: str) -> Carrier | None:
    """None where the branch was never seen to have the failure."""
    prober = fix.prober
    if prober.history.is_ancestor(fix.after, tip):
        return Carrier(fix.after, "ancestry")
    chain = prober.history.from_fork(fix.before, tip)

    def fails(commit: str) -> bool:
        return prober.failure.verdict(prober.observe(commit)) is Verdict.same

    hints = hinted(fix, tip)
    for commit, how in reversed(hints.items()):
        if fails(chain[chain.index(commit) - 1]) and prober.failure.is_gone(prober.observe(commit)):
            return Carrier(commit, how)
    if len(chain) < 2 or not fails(chain[0]):
        return None
    found = bisect_fix(prober, chain[0], [chain])
    mender = found.after if found and found.confirmed else None
    return Carrier(mender, hints.get(mender or "", "running"))


def hinted(fix: FixToCarry, tip: str) -> dict[str, Recognition]:
    """The branch's own commits that look like the fix, oldest first."""
    history = fix.prober.history
    if history.package(tip):
        return {}
    trees, subject = history.trees, history.describe([fix.after])[0].subject
    request = PULL_REQUEST.search(subject)
    fix_id, fix_message = _patch_id(trees, fix.after), _message(trees, fix.after)
    found: dict[str, Recognition] = {}
    for commit in history.from_fork(fix.before, tip)[1:][-READ_COMMITS:]:
        message = _message(trees, commit)
        if message.startswith("Revert "):
            continue
        # A fix can also reach main from a release branch.
        if _picks(message, fix.after) or _picks(fix_message, commit):
            found[commit] = "trailer"
        elif fix_id and _patch_id(trees, commit) == fix_id:
            found[commit] = "patch_id"
        elif request and re.search(rf"(#|/pull/){request[1]}\b", message):
            found[commit] = "pull_request"
    return found


def _picks(message: str, commit: str) -> bool:
    return commit.startswith(tuple(TRAILER.findall(message)))


def _message(trees: Trees, commit: str) -> str:
    return trees.run("log", "-1", "--format=%B", commit)


def _patch_id(trees: Trees, commit: str) -> str:
    diff = as_bytes(trees.diff(f"{commit}^", commit))
    return trees.run("patch-id", "--stable", stdin=diff)[:40]
