"""Telling one failure of a script from another."""

import pytest

from onnx_bisect.core.observation import Frame, Observation
from onnx_bisect.search.signature import same_failure, shown_frames, signature

NATIVE = Frame(function="onnx_cpp2py_export.checker.check_model")


def raised(message, *inside, line=5):
    frames = [
        each if each is NATIVE else Frame(function=each, file="onnx/utils.py", line=len(message))
        for each in inside
    ]
    traceback = (*frames, Frame(function="<module>", file="repro.py", line=line))
    exception = message.partition(":")[0]
    return Observation(outcome="error", exception=exception, message=message, traceback=traceback)


@pytest.mark.parametrize(
    ("one", "other", "same"),
    [
        (raised("AssertionError: got []"), raised("AssertionError: got ['a', 'b']"), True),
        (raised("AssertionError: got []"), raised("AssertionError: got []", line=6), False),
        (raised("AssertionError: no"), raised("IndexError: list index out of range"), False),
        (raised("KeyError: 'a'", "extract"), raised("KeyError: ''", "_dfs", "extract"), True),
        (raised("KeyError: 'a'", "<listcomp>", "find"), raised("KeyError: ''", "find"), True),
        (raised("KeyError: 'a'", "extract"), raised("KeyError: 'b'", "merge"), False),
        (raised("KeyError: 'a'", "extract"), raised("KeyError: 'b'"), False),
        (raised("Error: no name", NATIVE), raised("Error: cycle in graph", NATIVE), False),
        (raised("RuntimeError: no name", NATIVE), raised("CheckError: no name", NATIVE), True),
    ],
)
def test_the_exception_and_where_it_arose_decide(one, other, same):
    assert same_failure(one, other) is same_failure(other, one) is same


def test_a_signature_has_no_line_of_onnx():
    assert signature(raised("KeyError: 7", "find")) == "KeyError in find (onnx/utils.py): N"
    assert signature(raised("Error: bad", NATIVE, "check")) == "Error in check_model: bad"
    assert signature(raised("AssertionError: bad")) == "AssertionError at repro.py:5: bad"


def test_the_scripts_line_is_shown_under_a_deep_traceback():
    assert shown_frames(raised("RecursionError: deep", *["walk"] * 30))[-1].file == "repro.py"
