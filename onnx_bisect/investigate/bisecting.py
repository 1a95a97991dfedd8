"""Bisect one chain of commits: for where a failure ends, or for where it begins."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from onnx_bisect.core.observation import Observation, RunRequest
from onnx_bisect.investigate.chains import Chain
from onnx_bisect.investigate.prober import Prober
from onnx_bisect.search.bisection import Bounds, Side, ahead, follow, next_step, plain_steps
from onnx_bisect.search.evidence import Point
from onnx_bisect.search.failure import Verdict
from onnx_bisect.search.outcomes import outcome_of
from onnx_bisect.search.repeats import deciding_run_or_missing
from onnx_bisect.search.signature import same_failure


@dataclass(frozen=True)
class Group:
    """Consecutive commits that make one and the same program."""

    commits: tuple[str, ...]
    seen: Observation | None = None
    verdict: Verdict | None = None
    # Its runs that are still missing.
    wanted: tuple[RunRequest, ...] = ()


@dataclass(frozen=True)
class Bisection:
    """The change lies after `low` and up to `high`. Either is None where no commit was so."""

    low: Group | None
    high: Group | None
    gap: tuple[Group, ...]
    chain: Chain
    points: tuple[Point, ...]

    @property
    def suspects(self) -> list[str]:
        return [group.commits[0] for group in (*self.gap, self.high) if group]


def bisect(prober: Prober, chain: Chain, *, to_fix: bool, end_first: bool = False) -> Bisection:
    """With `to_fix` the chain goes from bad to good, and otherwise from good to bad.

    Both ends are taken on trust at first, but the last one is not with `end_first`.
    """
    alike = chain.groups()
    weights, allowance = chain.weights(alike), plain_steps(len(chain.refs) - 1) + 1
    groups = [
        _not_run(commits, not prober.skip.isdisjoint(commits)) for commits in map(tuple, alike)
    ]
    sides = [_side(prober, group, to_fix) for group in groups]

    def look(point: int) -> Side | None:
        groups[point] = _tried(prober, chain, groups[point])
        return _side(prober, groups[point], to_fix)

    def choose(known: Sequence[Side | None]) -> Bounds:
        if end_first and known[-1] is None:
            return Bounds(-1, len(known), (len(known) - 1,))
        bounds = next_step(known, weights, allowance=allowance)
        low, high = bounds.low, bounds.high
        has_gap = low >= 0 and high < len(known) and known[low + 1] and known[high - 1]
        if to_fix and has_gap and _is_second_failure(prober, groups[low + 1 : high]):
            return Bounds(low, high)
        return bounds

    step = follow(sides, choose, look)
    gap = tuple(groups[step.low + 1 : step.high])
    points = tuple(
        _point(prober, group, chain.label(commit)) for group in groups for commit in group.commits
    )
    low = groups[step.low] if step.low >= 0 else None
    high = groups[step.high] if step.high < len(groups) else None
    if step.to_try:
        ends = (low or groups[0]).commits[-1], (high or groups[-1]).commits[0]
        chosen = ahead(sides, choose, look, prober.evidence.width)
        wanted = [request for point in chosen for request in groups[point].wanted]
        prober.evidence.note(
            commits=points,
            bounds=(chain.refs.index(ends[0]), chain.refs.index(ends[1])),
            builds_left=max(plain_steps(len(gap) + 1), 1) if wanted[0].target.is_build else None,
        )
        labels = ", ".join(dict.fromkeys(request.target.label for request in wanted))
        goal = "fix" if to_fix else "first failure"
        prober.evidence.need(wanted, f"Looking for the {goal}: {labels}")
    prober.evidence.note(builds_left=None)
    return Bisection(low, high, gap, chain, points)


@lru_cache(maxsize=4096)
def _not_run(commits: tuple[str, ...], is_skipped: bool) -> Group:
    return Group(commits, verdict=Verdict.skipped if is_skipped else None)


def _tried(prober: Prober, chain: Chain, group: Group) -> Group:
    target = chain.target(group.commits[0])
    request = RunRequest(repro=prober.repro.id, action=prober.action, target=target)
    seen, wanted = deciding_run_or_missing(prober.evidence, request, prober.failure, prober.repeats)
    return Group(group.commits, seen, prober.failure.verdict(seen) if seen else None, tuple(wanted))


def _side(prober: Prober, group: Group, to_fix: bool) -> Side | None:
    if group.verdict is None:
        return None
    bad, good = (Side.OLD, Side.NEW) if to_fix else (Side.NEW, Side.OLD)
    if group.verdict is Verdict.same:
        return bad
    if group.seen and prober.failure.is_gone(group.seen):
        return good
    # Trees that are too old for the model lie before its first failure. That proves nothing
    # about them, so whoever reads the answer must look at the verdict of `low`.
    return Side.OLD if not to_fix and group.verdict is Verdict.not_applicable else Side.UNTESTABLE


def _is_second_failure(prober: Prober, gap: Sequence[Group]) -> bool:
    """Whether one other failure fills the gap, between ours and the expected result."""
    first, last = (gap[0].seen, gap[-1].seen) if gap else (None, None)
    expect = prober.failure.expect
    return bool(expect and first and last and same_failure(first, last, expect))


def _point(prober: Prober, group: Group, label: str) -> Point:
    if group.seen is None:
        return _untried(label, group.verdict)
    outcome = outcome_of(group.seen, prober.failure.expect)
    return Point(label=label, verdict=group.verdict, outcome=outcome, run=group.seen.key)


@lru_cache(maxsize=4096)
def _untried(label: str, verdict: Verdict | None) -> Point:
    return Point(label=label, verdict=verdict)
