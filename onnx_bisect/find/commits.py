"""The commit that fixed a failure, and the one that brought it in; or a range, and why."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from onnx_bisect.find.chase import Chase
from onnx_bisect.find.suspects import relevance_at
from onnx_bisect.find.walk import Stop, Walked, walk
from onnx_bisect.search.evidence import Point
from onnx_bisect.search.verdict import Verdict

# Where a history lacks a release's tag, this many of its commits are tried for the failure.
PROBES = 9
REASONS = {
    Verdict.other: "fail in another way, which can hide this failure",
    Verdict.unbuildable: "do not build",
    Verdict.not_applicable: "cannot take this model or action",
    Verdict.tool_error: "break our probe",
    Verdict.skipped: "were ruled out by hand",
    None: "were left untried, since so many around them are untestable",
}


@dataclass(frozen=True)
class Boundary:
    """Where the behaviour changes. `before` is the parent of `after` only if `commit` is set."""

    before: str
    after: str
    candidates: tuple[str, ...]
    # The one commit that made the change, proven by running it and its parent.
    commit: str | None = None
    # Where a wrong result follows the failure: the commit that ended the failure itself.
    stops_failing: str | None = None
    confirmed: bool = False
    # The commits that were searched, and what each showed.
    chain: tuple[str, ...] = ()
    points: tuple[Point, ...] = ()
    notes: tuple[str, ...] = ()


def find_fix(chase: Chase, failing: str, chains: Iterable[Sequence[str]]) -> Boundary | None:
    """`failing` is a commit on which the failure was seen. None if no chain has both sides."""
    relevance = None if chase.history.is_published else relevance_at(chase, failing)
    for chain in chains:
        walked = walk(chase, chain, relevance, to_fix=True)
        if walked.low and walked.high:
            return _fix(chase, walked, walked.low, walked.high)
    return None


def find_origin(chase: Chase, failing: str, chain: Sequence[str]) -> Boundary | None:
    relevance = None if chase.history.is_published else relevance_at(chase, failing)
    walked = walk(chase, chain, relevance, to_fix=False)
    if not (walked.low and walked.high):
        return None
    found = _range(chase, walked, walked.low, walked.high, "first failure")
    if walked.low.verdict is Verdict.not_applicable:
        before = chase.history.label(found.before)
        note = f"{before} cannot take this model or action, so the fault itself may be older."
        return replace(found, notes=(*found.notes, note))
    return found if walked.gap else _confirmed(chase, found, found.after, sound=found.before)


def look_for_failure(chase: Chase, chain: Sequence[str]) -> tuple[Chase, str] | None:
    """Some commit of the chain that has the failure: its ends, then ever finer midpoints."""
    shares = [0, 1, *(n / d for d in (2, 4, 8) for n in range(1, d, 2))][:PROBES]
    for commit in dict.fromkeys(chain[round(share * (len(chain) - 1))] for share in shares):
        if commit not in chase.skip and (anchored := chase.anchored(commit)):
            return anchored, commit
    return None


def _fix(chase: Chase, walked: Walked, low: Stop, high: Stop) -> Boundary:
    found = _range(chase, walked, low, high, "fix")
    gap, label = walked.gap, chase.history.label
    if not gap:
        found = _confirmed(chase, found, failing=found.before, sound=found.after)
        return replace(found, stops_failing=found.commit)
    if not chase.chased.expect or {gap[0].verdict, gap[-1].verdict} != {Verdict.other}:
        return found
    # The user asked where the result became right, and the commit before gives a wrong one.
    ended, parent, second = gap[0].commits[0], gap[-1].commits[-1], gap[-1].seen
    assert second
    note = (
        f"This failure is last seen before {label(ended)}. From there to {label(parent)} the model "
        "fails in another way, which may be the same bug or may only hide it."
    )
    found = replace(found, before=parent, candidates=(found.after,), notes=(note,))
    last = replace(chase, chased=replace(chase.chased, failure=second))
    found = _confirmed(last, found, failing=parent, sound=found.after)
    return replace(found, stops_failing=ended if found.commit else None)


def _range(chase: Chase, walked: Walked, low: Stop, high: Stop, goal: str) -> Boundary:
    before, after, label = low.commits[-1], high.commits[0], chase.history.label
    notes: tuple[str, ...] = ()
    if walked.gap:
        counts = Counter(stop.verdict for stop in walked.gap for _ in stop.commits)
        why = "; ".join(f"{count} {REASONS[verdict]}" for verdict, count in counts.items())
        errors = (s.seen.message for s in walked.gap if s.seen and s.verdict is Verdict.unbuildable)
        error = next(filter(None, errors), None)
        notes = (
            f"The {goal} lies after {label(before)}, up to {label(after)}. Of the commits between "
            f"them, {why}." + (f" The first compiler error: {error}" if error else ""),
        )
    suspects = tuple(walked.suspects)
    return Boundary(before, after, suspects, chain=walked.chain, points=walked.points, notes=notes)


def _confirmed(chase: Chase, found: Boundary, failing: str, sound: str) -> Boundary:
    bad, good = chase.again([failing, sound])
    if chase.chased.verdict(bad) is Verdict.same and chase.chased.is_gone(good):
        commit = None if chase.history.is_published else found.after
        return replace(found, commit=commit, confirmed=True)
    label = chase.history.label
    note = (
        f"Run again, {label(failing)} and {label(sound)} did not repeat their results. The failure "
        "is flakier than was measured, so any step of this search may be wrong."
    )
    return replace(found, candidates=found.chain[1:], notes=(*found.notes, note))
