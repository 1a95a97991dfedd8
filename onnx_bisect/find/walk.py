"""Bisect one chain of commits: for where a failure ends, or for where it begins."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from onnx_bisect.find.chase import Chase
from onnx_bisect.find.suspects import weigh
from onnx_bisect.history.trees import BUILD_INPUT
from onnx_bisect.patch.relevance import Relevance
from onnx_bisect.run.observation import Observation, RunRequest
from onnx_bisect.search.bisection import Side, next_step, plain_steps
from onnx_bisect.search.evidence import Point
from onnx_bisect.search.outcomes import outcome_of
from onnx_bisect.search.repeats import settled
from onnx_bisect.search.signature import same_failure
from onnx_bisect.search.verdict import Verdict


@dataclass(frozen=True)
class Stop:
    """Consecutive commits that make one and the same program."""

    commits: tuple[str, ...]
    request: RunRequest
    seen: Observation | None
    verdict: Verdict | None
    # Its runs that are still missing.
    wanted: tuple[RunRequest, ...]


@dataclass(frozen=True)
class Walked:
    """The change lies after `low` and up to `high`. Either is None where no commit was so."""

    low: Stop | None
    high: Stop | None
    gap: tuple[Stop, ...]
    chain: tuple[str, ...]
    points: tuple[Point, ...]

    @property
    def suspects(self) -> list[str]:
        return [stop.commits[0] for stop in (*self.gap, self.high) if stop]


def walk(
    chase: Chase, chain: Sequence[str], relevance: Relevance | None, *, to_fix: bool
) -> Walked:
    """With `to_fix` the chain goes from failing to fixed, and otherwise from sound to failing."""
    stops = [_stop(chase, commits) for commits in _alike(chase, chain)]
    sides = [_side(chase, stop, to_fix) for stop in stops]
    weights = None
    if relevance and not chase.history.is_published:
        steps = [(a.commits[-1], b.commits[0]) for a, b in pairwise(stops)]
        weights = [0.0, *weigh(chase.history, relevance, steps)]
    has = chase.job.workspace.builds.has
    free = {i for i, stop in enumerate(stops) if chase.on_wheels or has(stop.request.target)}
    step = next_step(
        sides,
        weights,
        width=chase.evidence.width,
        allowance=plain_steps(len(chain) - 1) + 1,
        free=free,
    )
    gap = tuple(stops[step.low + 1 : step.high])
    points = tuple(_point(chase, stop, commit) for stop in stops for commit in stop.commits)
    low = stops[step.low] if step.low >= 0 else None
    high = stops[step.high] if step.high < len(stops) else None
    if step.to_try and not (to_fix and low and high and _is_second_failure(chase, gap)):
        ends = (low or stops[0]).commits[-1], (high or stops[-1]).commits[0]
        chase.evidence.note(
            commits=points,
            bounds=(chain.index(ends[0]), chain.index(ends[1])),
            builds_left=None if chase.on_wheels else max(plain_steps(len(gap) + 1), 1),
        )
        chosen = [stops[i] for i in step.to_try]
        labels = ", ".join(stop.request.target.label for stop in chosen)
        goal = "fix" if to_fix else "first failure"
        wanted = [request for stop in chosen for request in stop.wanted]
        chase.evidence.need(wanted, f"Looking for the {goal}: {labels}")
    chase.evidence.note(builds_left=None)
    return Walked(low, high, gap, tuple(chain), points)


def _alike(chase: Chase, chain: Sequence[str]) -> list[list[str]]:
    if chase.history.is_published:
        return [[commit] for commit in chain]
    groups: list[list[str]] = []
    identity = None
    for about in chase.history.describe(chain):
        if chase.runtime or not groups or any(map(BUILD_INPUT.fullmatch, about.paths)):
            previous, identity = identity, chase.target(about.id).identity
            if identity != previous:
                groups.append([])
        groups[-1].append(about.id)
    return groups


def _stop(chase: Chase, commits: Sequence[str]) -> Stop:
    request = chase.request(commits[0])
    if chase.skip.intersection(commits):
        return Stop(tuple(commits), request, None, Verdict.skipped, ())
    seen, wanted = settled(chase.evidence, request, chase.chased, chase.repeats)
    verdict = chase.chased.verdict(seen) if seen else None
    return Stop(tuple(commits), request, seen, verdict, tuple(wanted))


def _side(chase: Chase, stop: Stop, to_fix: bool) -> Side | None:
    if stop.verdict is None:
        return None
    failing, sound = (Side.OLD, Side.NEW) if to_fix else (Side.NEW, Side.OLD)
    if stop.verdict is Verdict.same:
        return failing
    if stop.seen and chase.chased.is_gone(stop.seen):
        return sound
    # Trees that are too old for the model lie before its first failure. That proves nothing
    # about them, so whoever reads the answer must look at the verdict of `low`.
    return Side.OLD if not to_fix and stop.verdict is Verdict.not_applicable else Side.UNTESTABLE


def _is_second_failure(chase: Chase, gap: Sequence[Stop]) -> bool:
    """A wrong result follows the failure at once, and lasts until the result is right."""
    first, last = (gap[0].seen, gap[-1].seen) if gap else (None, None)
    expect = chase.chased.expect
    return bool(expect and first and last and same_failure(first, last, expect))


def _point(chase: Chase, stop: Stop, commit: str) -> Point:
    label = chase.history.label(commit)
    if stop.seen is None:
        return Point(label=label, verdict=stop.verdict)
    outcome = outcome_of(stop.seen, chase.chased.expect)
    return Point(label=label, verdict=stop.verdict, outcome=outcome, run=stop.request.key)
