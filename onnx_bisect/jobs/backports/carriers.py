"""The commit that brought the fix to a branch that passes. Runs decide; history explains."""

from dataclasses import dataclass

from onnx_bisect.investigate.boundary import bisect_fix
from onnx_bisect.investigate.picks.carried import lookalikes
from onnx_bisect.jobs.backports.fix import FixToCarry
from onnx_bisect.jobs.backports.report import Recognition
from onnx_bisect.search.failure import Verdict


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
    return dict(lookalikes(history, fix.after, history.from_fork(fix.before, tip)[1:]))
