"""How often a program is run before its pass is believed."""

import pytest

from onnx_bisect.core.observation import Observation, RunRequest, Target
from onnx_bisect.search.evidence import Evidence, Wanted
from onnx_bisect.search.failure import Failure
from onnx_bisect.search.repeats import (
    FIRST_RUNS,
    FLAKY_RUNS,
    MISS,
    MOST_RUNS,
    Rate,
    attempts,
    deciding_run_or_missing,
    measure,
)

TARGET = Target(kind="wheel", identity="onnx-1.14.0", ref="1.14.0", label="1.14.0")
REQUEST = RunRequest(repro="model", action="infer", target=TARGET)
RUNS = {
    "F": Observation(outcome="crash", signal="SIGSEGV", stage="infer"),
    "P": Observation(outcome="ok"),
    "E": Observation(outcome="error", stage="infer", message="Input 0 has no type."),
    "H": Observation(outcome="timeout", stage="infer"),
    "U": Observation(outcome="unbuildable"),
    "R": Observation(outcome="ok", retracted=True),
}


def knowing(letters: str) -> Evidence:
    """A letter of RUNS for each attempt; `-` has not been run."""
    pairs = zip(attempts(REQUEST, len(letters)), letters, strict=True)
    known = {
        request.model_copy(update={"rerun": rerun}).key: RUNS[letter]
        for request, letter in pairs
        for rerun in ((), ("limit",), ("retracted",))
        if letter != "-"
    }
    return Evidence(lambda keys: {key: known[key] for key in keys if key in known})


def measured(letters: str) -> Rate:
    return measure(knowing(letters), REQUEST, Failure(RUNS[letters[0]]), "Measuring")


def test_a_steady_failure_needs_one_run_a_commit():
    rate = measured("F" * FIRST_RUNS)
    assert (rate.is_flaky, rate.repeats) == (False, 1)


def test_a_hang_is_measured_with_fewer_runs():
    assert measured("HH") == Rate(2, 2)


def test_a_retracted_run_does_not_make_a_failure_flaky():
    assert not measured("FR".ljust(FIRST_RUNS, "F")).is_flaky


def test_runs_that_disagree_ask_for_more():
    with pytest.raises(Wanted) as wanted:
        measured("FP".ljust(FIRST_RUNS, "F"))
    assert [each.attempt for each in wanted.value.requests] == [*range(FIRST_RUNS, FLAKY_RUNS)]
    assert measured("FPEF".ljust(FLAKY_RUNS, "P")) == Rate(2, FLAKY_RUNS)


def test_a_rarer_failure_gets_more_repeats_up_to_the_cap():
    rates = [Rate(failures, FLAKY_RUNS) for failures in range(1, FLAKY_RUNS)]
    repeats = [rate.repeats for rate in rates]
    assert repeats == sorted(repeats, reverse=True)
    assert repeats[0] == MOST_RUNS
    for rate in (each for each in rates if each.repeats < MOST_RUNS):
        assert (1 - rate.failures / rate.runs) ** rate.repeats <= MISS


@pytest.mark.parametrize(
    ("letters", "deciding", "missing"),
    [
        ("---", None, [0]),
        ("F--", "F", []),
        ("U--", "U", []),
        ("P--", None, [1, 2]),
        ("E-P", None, [1]),
        ("P-F", "F", []),
        ("PEP", "E", []),
        ("PPP", "P", []),
    ],
)
def test_one_failure_decides_and_a_pass_needs_every_run(letters, deciding, missing):
    run, wanted = deciding_run_or_missing(knowing(letters), REQUEST, Failure(RUNS["F"]), 3)
    assert (run and run.outcome) == (deciding and RUNS[deciding].outcome)
    assert [each.attempt for each in wanted] == missing
