"""Which observation answers a request, where the first run does not count."""

import pytest

from onnx_bisect.core.observation import Observation, Produced, RunLimits, RunRequest, Target
from onnx_bisect.search.evidence import Evidence, Wanted
from onnx_bisect.search.outcomes import outcome_of
from onnx_bisect.search.reruns import hit_a_limit, with_limits

LOW, HIGH = RunLimits(seconds=1, memory=1 << 30), RunLimits(seconds=99, memory=1 << 30)
WHEEL = Target(kind="wheel", identity="onnx-1.14.0", ref="1.14.0", label="1.14.0")
REQUEST = RunRequest(repro="model", action="infer", target=WHEEL)
OK, HANG = Observation(outcome="ok"), Observation(outcome="timeout", message="Too slow.")


@pytest.fixture
def stored():
    return {}


@pytest.fixture
def answer(stored):
    """Answers the request, with each new run ending as the next of `ends`, which must all run."""

    def answered(*ends, limits=LOW):
        def lookup(keys):
            return {key: stored[key] for key in keys if key in stored}

        left = list(ends)
        while True:
            try:
                seen = Evidence(lookup, limits=limits).need_one(REQUEST, "Running")
            except Wanted as wanted:
                (request,) = wanted.requests
                stored[request.key] = with_limits(left.pop(0), request.limits or limits)
            else:
                assert not left
                return seen

    return answered


def test_one_stall_does_not_count(answer):
    assert answer(HANG, OK).outcome == "ok"


def test_a_hang_counts_when_it_repeats_and_only_under_that_limit(answer):
    assert "1 s (ONNX_BISECT_RUN_SECONDS)" in answer(HANG, HANG).message
    assert answer().outcome == "timeout"
    assert answer(HANG, OK, limits=HIGH).outcome == "ok"


def test_a_run_marked_as_wrong_is_made_again_before_it_is_left_out(answer, stored):
    def retract(key):
        stored[key] = stored[key].model_copy(update={"retracted": True})

    retract(answer(OK).key)
    second = answer(Observation(outcome="crash"))
    assert (second.outcome, second.retracted) == ("crash", False)
    retract(second.key)
    assert (answer().outcome, answer().retracted) == ("tool_error", True)


@pytest.mark.parametrize(
    ("seen", "is_hit"),
    [
        (Observation(outcome="error", message="MemoryError()"), True),
        (Observation(outcome="error", message="Failed to allocate memory for buffer"), True),
        (Observation(outcome="crash", log="throwing an instance of 'std::bad_alloc'"), True),
        (Observation(outcome="tool_error"), True),
        (Observation(outcome="ok", produced=Produced(unread="Too slow.")), True),
        (Observation(outcome="error", message="Input 0 has no type."), False),
        (Observation(outcome="unbuildable", log="std::bad_alloc is not declared"), False),
    ],
)
def test_what_hits_a_limit(seen, is_hit):
    assert hit_a_limit(seen) == is_hit


def test_a_result_that_could_not_be_read_is_neither_right_nor_wrong():
    seen = Observation(outcome="ok", produced=Produced(unread="Too slow."))
    assert [outcome_of(seen, each) for each in ([], ["valid"])] == ["ok", "tool_error"]
