"""The search against a linear scan."""

from functools import partial

from hypothesis import given, settings
from hypothesis import strategies as st

from onnx_bisect.search.bisection import (
    DOUBT,
    GAP_PATIENCE,
    Side,
    ahead,
    follow,
    next_step,
    plain_steps,
)


def search(truth, width=1, cached=(), **options):
    """The answer, the points on its path, and the rounds of runs that it took."""
    choose, known, rounds = partial(next_step, **options), {i: truth[i] for i in cached}, 0
    while (step := follow(sides := [None] * len(truth), choose, known.get)).to_try:
        points = ahead(sides, choose, known.get, width)
        assert set(step.to_try) <= {*points, *known} and not known.keys() & points
        known |= {point: truth[point] for point in points}
        rounds += 1
    return step, sides, rounds


def scan(truth):
    olds = [i for i, side in enumerate(truth) if side is Side.OLD]
    news = [i for i, side in enumerate(truth) if side is Side.NEW]
    return max(olds, default=-1), min(news, default=len(truth))


@st.composite
def histories(draw, most_gaps):
    size = draw(st.integers(1, 300))
    change = draw(st.integers(0, size))
    near = st.integers(change - 8, change + 8)
    gaps = draw(st.sets(near | st.integers(0, size), max_size=most_gaps))
    truth = [
        Side.UNTESTABLE if i in gaps else Side.OLD if i < change else Side.NEW for i in range(size)
    ]
    hints = draw(st.dictionaries(st.integers(0, size), st.floats(0, 1000), max_size=8))
    options = {
        "weights": [hints.get(i, 0.5) for i in range(size)],
        "allowance": plain_steps(size - 1) + 1,
    }
    return truth, options


@settings(max_examples=150, deadline=None, derandomize=True)
@given(histories(GAP_PATIENCE - 1), st.integers(1, 9))
def test_it_finds_what_a_scan_finds(history, width):
    truth, options = history
    step, *_ = search(truth, width=width, **options)
    assert (step.low, step.high) == scan(truth)


@settings(max_examples=100, deadline=None, derandomize=True)
@given(histories(60), st.integers(1, 9))
def test_however_wide_the_gap_the_range_holds_the_change_and_its_ends_were_run(history, width):
    truth, options = history
    step, sides, _ = search(truth, width=width, **options)
    low, high = scan(truth)
    assert step.low <= low and high <= step.high
    assert step.low == -1 or sides[step.low] is Side.OLD
    assert step.high == len(truth) or sides[step.high] is Side.NEW


@settings(max_examples=150, deadline=None, derandomize=True)
@given(histories(0))
def test_misleading_hints_cost_one_point_more_than_plain_bisection(history):
    truth, options = history
    _, sides, _ = search(truth, **options)
    assert sum(side is not None for side in sides[1:-1]) <= plain_steps(len(truth) - 1) + 1


def test_a_right_hint_ends_the_search_in_two_points():
    truth = [Side.OLD] * 90 + [Side.NEW] * 60
    weights = [1000 if i == 90 else 0.5 for i in range(150)]
    _, sides, _ = search(truth, weights=weights, allowance=plain_steps(149) + 1)
    assert [i for i, side in enumerate(sides) if side] == [89, 90]


def test_a_change_beyond_the_last_point_is_noticed_early():
    step, sides, _ = search([Side.OLD] * 300)
    assert (step.low, step.high) == (299, 300)
    assert sides.count(Side.OLD) == DOUBT + 1


@settings(max_examples=200, deadline=None, derandomize=True)
@given(st.lists(st.sampled_from(Side), min_size=2, max_size=40), st.integers(2, 9), st.data())
def test_neither_width_nor_what_is_known_changes_the_path(truth, width, data):
    cached = data.draw(st.sets(st.integers(0, len(truth) - 1)))
    assert search(truth, width, cached)[:2] == search(truth)[:2]


def test_seven_workers_halve_the_range_three_times_a_round():
    truth = [Side.OLD] * 200 + [Side.NEW] * 313
    assert [search(truth, width)[2] for width in (1, 3, 7)] == [9, 5, 3]
