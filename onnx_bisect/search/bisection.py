"""Where does a sequence change from old to new? No I/O, and no idea of what the points are.

    point    0    1    2    3    4    5
    side    OLD   .   OLD   ?    .   NEW       ? is untestable, . is untried
                      low            high

The first and last point are taken on trust until the answer would rest on one of them, or so many
points in a row are old that the last one is in doubt.

A sequence can change more than once, and then the order of the tries decides which change is found.
So that order is fixed: `follow` looks only at the points on its path, whatever else is known, and
spare workers run the points that the path may come to next.
"""

from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import Enum
from itertools import accumulate, pairwise

# Past this many untestable points in one gap, its inside is left untried.
GAP_PATIENCE = 12
# With this many old points and no new one, the change may lie beyond the last point.
DOUBT = 3


class Side(Enum):
    OLD = "old"
    NEW = "new"
    UNTESTABLE = "untestable"


@dataclass(frozen=True)
class Bounds:
    """The change lies after `low`, up to `high`. With nothing left to try, that is the answer.

    `low` is -1 where no point turned out old, and `high` is past the end where none turned out new.
    """

    low: int
    high: int
    to_try: tuple[int, ...] = ()


Choose = Callable[[Sequence[Side | None]], Bounds]
Look = Callable[[int], Side | None]


def next_step(
    sides: Sequence[Side | None],
    weights: Sequence[float] | None = None,
    *,
    allowance: int | None = None,
) -> Bounds:
    """`weights[i]` is how likely point i is the first new one; they only order the work.

    However wrong they are, a sequence without gaps takes at most `allowance` inner points, or
    those of plain bisection if that is more.
    """
    last = len(sides) - 1
    known = {i: side for i, side in enumerate(sides) if side}
    high = min((i for i, side in known.items() if side is Side.NEW), default=last + 1)
    low = max((i for i, side in known.items() if side is Side.OLD and i < high), default=-1)
    gaps = [i for i in known if low < i < high]
    weight = list(accumulate(weights or [1.0] * len(sides)))
    fences = [max(low, 0), *(i for i in gaps if 0 < i < last), min(high, last)]
    stretches = [(a, b) for a, b in pairwise(fences) if b - a > 1]
    edges = [(a, b) for a, b in stretches if a == fences[0] or b == fences[-1]]
    ends = tuple(dict.fromkeys(i for i in (0, last) if low < i < high and sides[i] is None))

    if last in ends and sides[1:].count(Side.OLD) >= DOUBT:
        points: tuple[int, ...] = (last,)
    elif edges:
        start, stop = max(edges, key=lambda edge: weight[edge[1]] - weight[edge[0]])
        tried = len(known.keys() - {0, last})
        left = None if allowance is None else allowance - tried
        points = (_split(start, stop, weight, left),)
    elif ends:
        points = ends
    elif len(gaps) < GAP_PATIENCE:
        widest = sorted(stretches, key=lambda stretch: stretch[0] - stretch[1])
        points = tuple((a + b) // 2 for a, b in widest[:1])
    else:
        points = ()
    return Bounds(low, high, points)


def follow(sides: list[Side | None], choose: Choose, look: Look) -> Bounds:
    """Fill `sides` in along the search's path, up to its answer or to a point that is not known."""
    while (bounds := choose(sides)).to_try:
        found = {point: look(point) for point in bounds.to_try}
        if None in found.values():
            break
        for point, side in found.items():
            sides[point] = side
    return bounds


def ahead(sides: Sequence[Side | None], choose: Choose, look: Look, width: int) -> list[int]:
    """The unknown points that the path needs now, then those that it may need, `width` in all."""
    points: dict[int, None] = {}
    futures = deque([list(sides)])
    while futures and len(points) < width:
        future = futures.popleft()
        to_try = [point for point in follow(future, choose, look).to_try if look(point) is None]
        points |= dict.fromkeys(to_try)
        for side in (Side.OLD, Side.NEW) if to_try else ():
            futures.append([side if i in to_try else known for i, known in enumerate(future)])
    return list(points)


def plain_steps(count: int) -> int:
    """How many points plain bisection tries to find one of `count` candidates."""
    return max(count - 1, 0).bit_length()


def _split(start: int, stop: int, weight: list[float], left: int | None) -> int:
    def share(point: int) -> float:
        return (weight[point] - weight[start]) / (weight[stop] - weight[start] or 1)

    # Either outcome must leave no more candidates than the remaining tries can halve.
    reach = stop - start if left is None else 2 ** (max(left, plain_steps(stop - start)) - 1)
    safe = range(max(start + 1, stop - reach), min(stop, start + reach + 1))
    return min(safe, key=lambda point: abs(share(point) - 0.5))
