"""The commit that fixed a failure, and the one that brought it in; or a range, and why."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from onnx_bisect.investigate.bisecting import Bisection, Group, bisect
from onnx_bisect.investigate.chains import Chain
from onnx_bisect.investigate.commit_chains import history_chain
from onnx_bisect.investigate.prober import Prober
from onnx_bisect.search.evidence import Point
from onnx_bisect.search.failure import Verdict

# Where a history lacks a release's tag, this many of its commits are tried for the failure.
PROBES = 9
REASONS = {
    Verdict.other: "fail in another way, which can hide this failure",
    Verdict.unbuildable: "do not build",
    Verdict.not_applicable: "cannot take this model or action",
    Verdict.tool_error: "break our probe",
    Verdict.skipped: "were left out, by --skip or because their runs were marked as wrong",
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


def bisect_fix(
    prober: Prober, failing: str, chains: Iterable[Sequence[str]], trust_end: bool = True
) -> Boundary | None:
    """The fix, from the first chain that has both sides. The failure was seen on `failing`.

    A chain's good end is built first, unless it is the first chain's and is trusted, as it is where
    a released wheel has passed there.
    """
    for number, commits in enumerate(chains):
        chain = history_chain(prober, commits, failing)
        if found := boundary_in(prober, chain, to_fix=True, end_first=number > 0 or not trust_end):
            return found
    return None


def bisect_origin(prober: Prober, failing: str, chain: Sequence[str]) -> Boundary | None:
    return boundary_in(prober, history_chain(prober, chain, failing), to_fix=False)


def range_between(prober: Prober, good: str, bad: str) -> tuple[list[str], bool]:
    """The commits that hold the change between these two, and whether that change is a fix."""
    history = prober.history
    if history.is_ancestor(good, bad):
        return history.between(good, bad), False
    if history.is_ancestor(bad, good):
        return history.between(bad, good), True
    # They are on two branches. The change is on the one that differs from where they fork.
    to_bad = history.from_fork(good, bad)
    if prober.failure.verdict(prober.observe(to_bad[0])) is Verdict.same:
        return history.from_fork(bad, good), True
    return to_bad, False


def boundary_in(
    prober: Prober, chain: Chain, *, to_fix: bool, end_first: bool = False
) -> Boundary | None:
    """None where the chain lacks one of the two sides."""
    bisection = bisect(prober, chain, to_fix=to_fix, end_first=end_first)
    if not (bisection.low and bisection.high):
        return None
    if to_fix:
        return _fix(prober, bisection, bisection.low, bisection.high)
    found = _range(prober, bisection, bisection.low, bisection.high, "first failure")
    if bisection.low.verdict is Verdict.not_applicable:
        before = prober.history.label(found.before)
        note = f"{before} cannot take this model or action, so the fault itself may be older."
        return replace(found, notes=(*found.notes, note))
    return (
        found
        if bisection.gap
        else _confirmed(prober, bisection.chain, found, found.after, good=found.before)
    )


def look_for_failure(prober: Prober, chain: Sequence[str]) -> tuple[Prober, str] | None:
    """Some commit of the chain that has the failure: its ends, then ever finer midpoints."""
    shares = [0, 1, *(n / d for d in (2, 4, 8) for n in range(1, d, 2))][:PROBES]
    for commit in dict.fromkeys(chain[round(share * (len(chain) - 1))] for share in shares):
        if commit not in prober.skip and (found := prober.reproduced_at(commit)):
            return found, commit
    return None


def _fix(prober: Prober, bisection: Bisection, low: Group, high: Group) -> Boundary:
    found = _range(prober, bisection, low, high, "fix")
    gap, label = bisection.gap, prober.history.label
    if not gap:
        found = _confirmed(prober, bisection.chain, found, failing=found.before, good=found.after)
        return replace(found, stops_failing=found.commit)
    if not prober.failure.expect or {gap[0].verdict, gap[-1].verdict} != {Verdict.other}:
        return found
    # The user asked where the result became right, and the commit before gives a wrong one.
    ended, parent, second = gap[0].commits[0], gap[-1].commits[-1], gap[-1].seen
    assert second
    note = (
        f"This failure is last seen before {label(ended)}. From there to {label(parent)} the model "
        "fails in another way, which may be the same bug or may only hide it."
    )
    found = replace(found, before=parent, candidates=(found.after,), notes=(note,))
    last = replace(prober, failure=replace(prober.failure, seen=second))
    found = _confirmed(last, bisection.chain, found, failing=parent, good=found.after)
    return replace(found, stops_failing=ended if found.commit else None)


def _range(prober: Prober, bisection: Bisection, low: Group, high: Group, goal: str) -> Boundary:
    before, after, label = low.commits[-1], high.commits[0], prober.history.label
    notes: tuple[str, ...] = ()
    if bisection.gap:
        counts = Counter(group.verdict for group in bisection.gap for _ in group.commits)
        why = "; ".join(f"{count} {REASONS[verdict]}" for verdict, count in counts.items())
        errors = (
            s.seen.message for s in bisection.gap if s.seen and s.verdict is Verdict.unbuildable
        )
        error = next(filter(None, errors), None)
        notes = (
            f"The {goal} lies after {label(before)}, up to {label(after)}. Of the commits between "
            f"them, {why}." + (f" The first error: {error}" if error else ""),
        )
    suspects = tuple(bisection.suspects)
    return Boundary(
        before,
        after,
        suspects,
        chain=tuple(bisection.chain.refs),
        points=bisection.points,
        notes=notes,
    )


def _confirmed(prober: Prober, chain: Chain, found: Boundary, failing: str, good: str) -> Boundary:
    before, after = prober.rerun([failing, good])
    if prober.failure.verdict(before) is Verdict.same and prober.failure.is_gone(after):
        return replace(found, commit=chain.commit(found.after), confirmed=True)
    label = chain.label
    note = (
        f"Run again, {label(failing)} and {label(good)} did not repeat their results. The failure "
        "is flakier than was measured, so any step of this search may be wrong."
    )
    return replace(found, candidates=found.chain[1:], notes=(*found.notes, note))
