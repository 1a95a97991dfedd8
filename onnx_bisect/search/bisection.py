"""Where does a sequence change from old to new? No I/O, and no idea of what the points are.

    point    0    1    2    3    4    5
    side    OLD   .   OLD   ?    .   NEW       ? is untestable, . is untried
                      low            high

The first and last point are taken on trust until the answer would rest on one of them, or so many
points in a row are old that the last one is in doubt.
"""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from enum import Enum
from itertools import accumulate, pairwise

# Past this many untestable points in one gap, its inside is left untried.
GAP_PATIENCE = 12
# With this many old points and no new one, the change may lie beyond the last point.
DOUBT = 3
# A point that costs nothing is preferred while it cuts off at least this share of the weight.
WORTH_A_FREE_RUN = 0.1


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


def next_step(
    sides: Sequence[Side | None],
    weights: Sequence[float] | None = None,
    *,
    width: int = 1,
    allowance: int | None = None,
    free: Collection[int] = (),
) -> Bounds:
    """`weights[i]` is how likely point i is the first new one; they only order the work.

    However wrong they are, a sequence without gaps takes at most `allowance` inner points, or
    those of plain bisection if that is more.
    """
    last = len(sides) - 1
    high = next((i for i, side in enumerate(sides) if side is Side.NEW), last + 1)
    low = next((i for i in reversed(range(high)) if sides[i] is Side.OLD), -1)
    gaps = [i for i in range(low + 1, high) if sides[i] is Side.UNTESTABLE]
    weight = list(accumulate(weights or [1.0] * len(sides)))
    fences = [max(low, 0), *(i for i in gaps if 0 < i < last), min(high, last)]
    stretches = [(a, b) for a, b in pairwise(fences) if b - a > 1]
    edges = [(a, b) for a, b in stretches if a == fences[0] or b == fences[-1]]
    ends = tuple(dict.fromkeys(i for i in (0, last) if low < i < high and sides[i] is None))

    if width == 1 and last in ends and sides[1:].count(Side.OLD) >= DOUBT:
        points: tuple[int, ...] = (last,)
    elif edges:
        start, stop = max(edges, key=lambda edge: weight[edge[1]] - weight[edge[0]])
        tried = sum(side is not None for side in sides[1:last])
        left = None if allowance is None else allowance - tried
        points = _split(start, stop, weight, width, left, free)
    elif ends:
        points = ends
    elif len(gaps) < GAP_PATIENCE:
        widest = sorted(stretches, key=lambda stretch: stretch[0] - stretch[1])
        points = tuple((a + b) // 2 for a, b in widest[:width])
    else:
        points = ()
    return Bounds(low, high, points)


def plain_steps(count: int) -> int:
    """How many points plain bisection tries to find one of `count` candidates."""
    return max(count - 1, 0).bit_length()


def _split(
    start: int, stop: int, weight: list[float], width: int, left: int | None, free: Collection[int]
) -> tuple[int, ...]:
    def share(point: int) -> float:
        return (weight[point] - weight[start]) / (weight[stop] - weight[start] or 1)

    inner = range(start + 1, stop)
    # Either outcome must leave no more candidates than the remaining tries can halve.
    reach = len(inner) if left is None else 2 ** (max(left, plain_steps(stop - start)) - 1)
    safe = [point for point in inner if point - start <= reach and stop - point <= reach]
    cheap = [p for p in safe if p in free and abs(share(p) - 0.5) <= 0.5 - WORTH_A_FREE_RUN]
    if cheap or width == 1:
        return (min(cheap or safe, key=lambda point: abs(share(point) - 0.5)),)
    cuts = [part / (width + 1) for part in range(1, width + 1)]
    middle = min(cuts, key=lambda cut: abs(cut - 0.5))
    chosen = (
        min(safe if cut == middle else inner, key=lambda point: abs(share(point) - cut))
        for cut in cuts
    )
    return tuple(dict.fromkeys(chosen))
