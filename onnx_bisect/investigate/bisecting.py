"""Bisect one chain of commits: for where a failure ends, or for where it begins."""

from collections.abc import Sequence
from dataclasses import dataclass

from onnx_bisect.core.observation import Observation, RunRequest
from onnx_bisect.investigate.chains import Chain
from onnx_bisect.investigate.prober import Prober
from onnx_bisect.search.bisection import Side, next_step, plain_steps
from onnx_bisect.search.evidence import Point
from onnx_bisect.search.failure import Verdict
from onnx_bisect.search.outcomes import outcome_of
from onnx_bisect.search.repeats import deciding_run_or_missing
from onnx_bisect.search.signature import same_failure


@dataclass(frozen=True)
class Group:
    """Consecutive commits that make one and the same program."""

    commits: tuple[str, ...]
    request: RunRequest
    seen: Observation | None
    verdict: Verdict | None
    # Its runs that are still missing.
    wanted: tuple[RunRequest, ...]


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


def bisect(prober: Prober, chain: Chain, *, to_fix: bool) -> Bisection:
    """With `to_fix` the chain goes from bad to good, and otherwise from good to bad."""
    alike = chain.groups()
    weights = chain.weights(alike)
    groups = [_group(prober, chain, commits) for commits in alike]
    sides = [_side(prober, group, to_fix) for group in groups]
    targets, has = [group.request.target for group in groups], prober.job.workspace.builds.has
    free = {i for i, target in enumerate(targets) if not target.is_build or has(target)}
    step = next_step(
        sides,
        weights,
        width=prober.evidence.width,
        allowance=plain_steps(len(chain.refs) - 1) + 1,
        free=free,
    )
    gap = tuple(groups[step.low + 1 : step.high])
    points = tuple(
        _point(prober, group, chain.label(commit)) for group in groups for commit in group.commits
    )
    low = groups[step.low] if step.low >= 0 else None
    high = groups[step.high] if step.high < len(groups) else None
    if step.to_try and not (to_fix and low and high and _is_second_failure(prober, gap)):
        ends = (low or groups[0]).commits[-1], (high or groups[-1]).commits[0]
        prober.evidence.note(
            commits=points,
            bounds=(chain.refs.index(ends[0]), chain.refs.index(ends[1])),
            builds_left=max(plain_steps(len(gap) + 1), 1) if targets[0].is_build else None,
        )
        chosen = [groups[i] for i in step.to_try]
        labels = ", ".join(group.request.target.label for group in chosen)
        goal = "fix" if to_fix else "first failure"
        wanted = [request for group in chosen for request in group.wanted]
        prober.evidence.need(wanted, f"Looking for the {goal}: {labels}")
    prober.evidence.note(builds_left=None)
    return Bisection(low, high, gap, chain, points)


def _group(prober: Prober, chain: Chain, commits: Sequence[str]) -> Group:
    request = RunRequest(
        repro=prober.repro.id, action=prober.action, target=chain.target(commits[0])
    )
    if prober.skip.intersection(commits):
        return Group(tuple(commits), request, None, Verdict.skipped, ())
    seen, wanted = deciding_run_or_missing(prober.evidence, request, prober.failure, prober.repeats)
    verdict = prober.failure.verdict(seen) if seen else None
    return Group(tuple(commits), request, seen, verdict, tuple(wanted))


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
        return Point(label=label, verdict=group.verdict)
    outcome = outcome_of(group.seen, prober.failure.expect)
    return Point(label=label, verdict=group.verdict, outcome=outcome, run=group.request.key)
