"""From what a probe printed, and how it ended, to an observation."""

import pytest

from onnx_bisect.core.errors import MachineError
from onnx_bisect.sandbox.reading import MAX_LOG, observe
from onnx_bisect.sandbox.sandbox import Finished

STARTED = "@@stage parse\n@@stage infer\n"
PASSED = '@@result {"outcome": "ok"}\n'


@pytest.fixture
def read(workspace):
    def observed(output, status=0, signal=None, timed_out=False, flooded=False):
        ending = {"status": status, "signal": signal, "timed_out": timed_out, "flooded": flooded}
        return observe(Finished(output=output, seconds=0.5, **ending), workspace.sandbox)

    return observed


def test_a_pass_has_the_last_stage_and_a_log_without_our_lines(read):
    seen = read(f"{STARTED}a warning\n{PASSED}")
    assert (seen.outcome, seen.stage, seen.message) == ("ok", "infer", None)
    assert seen.log.strip() == "a warning"


def test_results_add_up_and_a_torn_one_is_ignored(read):
    results = ['{"too_new": true}', '{"outcome": "error", "message": "No\\ttype"}', '{"outcome": }']
    seen = read(STARTED + "".join(f"@@result {each}\n" for each in results))
    assert (seen.outcome, seen.message, seen.too_new) == ("error", "No\ttype", True)


def test_a_message_that_is_no_unicode_can_be_stored(read):
    seen = read(STARTED + '@@result {"outcome": "error", "message": "name \\udc80"}\n')
    assert '"name ?"' in seen.model_dump_json()


@pytest.mark.parametrize(
    ("printed", "message"),
    [
        ("", None),
        ("vector:1123: Assertion '__n < size()' failed.", "Assertion '__n < size()' failed"),
        ("terminate called\n  what():  map::at", "map::at"),
        ("==7==ERROR: AddressSanitizer: stack-overflow on 0x1", "AddressSanitizer: stack-overflow"),
        ("free(): invalid pointer", "free(): invalid pointer"),
    ],
)
def test_a_crash_keeps_its_signal_and_last_words(read, printed, message):
    seen = read(f"{STARTED}{printed}\n", 134, "SIGABRT")
    assert (seen.outcome, seen.signal, seen.message) == ("crash", "SIGABRT", message)


def test_a_crash_after_the_result_is_still_a_crash(read):
    assert read(STARTED + PASSED, 139, "SIGSEGV").outcome == "crash"


@pytest.mark.parametrize(("how", "said"), [("timed_out", "in time"), ("flooded", "without end")])
def test_a_run_that_we_stopped_is_a_timeout(read, how, said):
    seen = read(STARTED, 137, **{how: True})
    assert (seen.outcome, seen.stage) == ("timeout", "infer")
    assert said in seen.message


@pytest.mark.parametrize("ending", [{"signal": "SIGSEGV"}, {"timed_out": True}, {"status": 1}])
def test_a_probe_that_never_reached_the_model_says_nothing_of_it(read, ending):
    assert read("Loading\n", **ending).outcome == "tool_error"


def test_an_exit_without_a_result_is_no_pass(read):
    seen = read(f"{STARTED}first\nlast\n")
    assert seen.outcome == "tool_error"
    assert seen.message.endswith("last")


def test_trouble_with_the_machine_is_no_observation(read):
    with pytest.raises(MachineError, match="killed"):
        read(STARTED, 137, "SIGKILL")
    with pytest.raises(MachineError, match="No space left"):
        read("OSError: No space left on device\n", 1)


def test_an_error_of_onnx_that_sounds_like_such_trouble_is_an_error(read):
    refusal = '@@result {"outcome": "error", "message": "No node named Killed"}\n'
    assert read(STARTED + refusal).outcome == "error"


def test_a_long_log_keeps_its_end(read):
    log = read(f"{STARTED}{'x' * 2 * MAX_LOG}the end\n{PASSED}").log
    assert len(log) <= MAX_LOG
    assert log.strip().endswith("the end")
