"""The one rule of what has regressed, and how many runs it rests on."""

from itertools import product
from typing import get_args

import pytest

from onnx_bisect.core.observation import Observation, Outcome, RunRequest, Target
from onnx_bisect.investigate.comparing import change_between, compare_ends, is_regression
from tests.support.driving import drive
from tests.support.fake import crash, passing

ENDS = [
    RunRequest(repro="r", action="infer", target=Target(kind="wheel", identity=v, ref=v, label=v))
    for v in ("old", "new")
]


def test_these_changes_and_no_others_are_regressions():
    found = {pair for pair in product(get_args(Outcome), repeat=2) if is_regression(*pair)}
    assert found == {
        *product(["ok"], ["wrong", "error", "crash", "timeout"]),
        *product(["wrong", "error"], ["crash", "timeout"]),
    }


@pytest.mark.parametrize("was", ["crash", "timeout"])
def test_a_clean_refusal_fixes_a_crash_or_a_hang_unless_a_result_is_expected(was):
    before, after = Observation(outcome=was), Observation(outcome="error")
    assert change_between(before, after, ()) == "fixed"
    assert change_between(before, after, ("valid",)) == "differs"


def test_a_run_that_is_left_out_decides_nothing():
    left_out = crash("infer").model_copy(update={"retracted": True})
    assert change_between(passing(), left_out, ()) == "unknown"
    assert change_between(left_out, passing(), ()) == "unknown"


@pytest.mark.parametrize(
    ("old", "new", "repeats", "change"),
    [
        ([], [5], 8, "regressed"),
        ([0], [5], 8, "same"),
        # Nobody knew that these are flaky.
        ([], [0], 1, "regressed"),
        ([9], [0, 7, 13], 1, "same"),
        ([0, 7, 13], [9], 1, "same"),
        ([3], range(100), 1, "same"),
    ],
)
def test_a_lucky_pass_is_no_change(old, new, repeats, change):
    """`old` and `new` are the attempts that crash."""

    def perform(request):
        crashing = old if request.target.ref == "old" else new
        return crash("infer") if request.attempt in crashing else passing()

    found = drive(lambda evidence: compare_ends(evidence, ENDS, (), repeats, ""), perform)
    assert found.change == change
