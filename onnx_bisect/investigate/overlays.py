"""Guess a change in ONNX's Python without compiling: each commit's Python on one wheel's C++.

Such a mix never existed, so its answer is only a pair of commits to build first.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from onnx_bisect.investigate.bisecting import bisect
from onnx_bisect.investigate.boundary import Boundary
from onnx_bisect.investigate.commit_chains import OverlayChain
from onnx_bisect.investigate.prober import Prober
from onnx_bisect.search.evidence import Point


def suspected_steps(
    prober: Prober, commits: Sequence[str], wheels: Iterable[str | None], *, to_fix: bool
) -> Iterator[list[str]]:
    """A parent and its commit, for each of the wheels on which that step changes the result."""
    if not prober.is_package or not commits or prober.history.package(commits[0]):
        return
    for wheel in dict.fromkeys(filter(None, wheels)):
        found = bisect(prober, OverlayChain(commits, prober, wheel), to_fix=to_fix)
        if found.low and found.high and not found.gap:
            yield [found.low.commits[-1], found.high.commits[0]]


def within(prober: Prober, commits: Sequence[str], found: Boundary) -> Boundary:
    """A boundary that was proven on one step, shown in the whole range that it was chosen from."""
    tried = {point.label: point for point in found.points}
    labels = map(prober.history.label, commits)
    points = tuple(tried.get(label, Point(label=label)) for label in labels)
    return replace(found, chain=tuple(commits), points=points)
