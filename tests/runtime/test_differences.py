"""Rounding is told from a fault by the precision that a model computes in."""

import numpy as np
import onnx
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from onnx_bisect.runtime.comparison import differences
from onnx_bisect.runtime.differences import Difference, Tolerance, rounded_up
from onnx_bisect.runtime.precision import roundings
from onnx_bisect.runtime.rounding import Rounding
from onnx_bisect.runtime.worst_fault import worst_fault

NAN, INF = float("nan"), float("inf")


def judged(actual, expected, precision="float32", **bounds):
    rounding = Rounding(precision=precision, stages=1)
    found = differences({"y": actual}, {"y": expected})
    return Tolerance(**bounds).worst([Difference(**each, rounding=rounding) for each in found])


def floats(*values):
    return np.array(values, np.float32)


def model(signature, body):
    return onnx.parser.parse_model(f'<opset_import: ["" : 19]> g {signature} {{ {body} }}')


@pytest.mark.parametrize(
    "value",
    [floats(1, NAN, -INF), floats(), np.array(["a"], object), [floats(1)], [{1: 0.5}], None],
    ids=["not finite", "empty", "text", "sequence", "maps", "nothing"],
)
def test_equal_values_do_not_differ(value):
    assert judged(value, value) is None


@pytest.mark.parametrize(
    ("actual", "expected", "words"),
    [
        (floats(1, NAN), floats(1, 2), "a NaN or an infinity"),
        (floats(INF), floats(-INF), "a NaN or an infinity"),
        (floats(), floats(1), "its shape is [0], not [1]"),
        (np.array([1]), floats(1), "its type is int64"),
        (np.array([2**62 + 1]), np.array([2**62]), "off by up to 1"),
        (np.array(["a"], object), np.array(["b"], object), "'a' in place of 'b'"),
        ([floats(1)], [floats(1), floats(2)], "1 items, not 2"),
        ([{1: 0.5}], [{2: 0.5}], "other keys"),
        ([{1: 0.5}], [{1: 0.75}], "off by up to 0.25"),
        (None, floats(1), "it is missing"),
    ],
)
def test_each_kind_of_fault_is_named(actual, expected, words):
    found = judged(actual, expected)
    assert not found.is_rounding and words in str(found)


def test_the_figures_of_a_fault():
    found = judged(floats(1, 2, 3, 4.5), floats(1, 2, 2, 4))
    assert (found.max_absolute, found.max_relative, found.share) == (1, 0.5, 0.5)
    assert "element [2] is 3, not 2" in str(found) and "--atol 1 would pass" in str(found)


def test_the_precision_sets_the_tolerance_and_the_user_overrules_it():
    pair = floats(1.002, 0.5), floats(1, 0.5)
    assert not judged(*pair).is_rounding
    assert judged(*pair, precision="float16").is_rounding
    assert judged(*pair, rtol=0.01).is_rounding
    assert not judged(*pair, precision="float16", rtol=0, atol=1e-4).is_rounding


def test_real_numbers_that_come_from_integers_are_rounded_too():
    assert judged(floats(1.000001), floats(1), precision="exact").is_rounding


def test_a_masks_huge_values_hide_no_fault():
    assert not judged(floats(-1e30, 1, 2, 4), floats(-1e30, 1, 2, 3)).is_rounding


@settings(max_examples=25, derandomize=True, deadline=None)
@given(st.integers(1, 3000), st.integers(0, 99), st.floats(1e-3, 10))
def test_one_wrong_element_shows_among_any_noise_and_the_offered_atol_passes(size, seed, error):
    random = np.random.default_rng(seed)
    expected = random.uniform(-0.5, 0.5, size)
    actual = expected * (1 + random.normal(0, 1e-6, size))
    assert judged(actual, expected).is_rounding
    actual[random.integers(size)] += error
    found = judged(actual, expected)
    assert not found.is_rounding
    assert judged(actual, expected, atol=float(rounded_up(found.max_absolute))).is_rounding


@pytest.mark.parametrize(
    ("element", "body", "precision"),
    [
        ("float", "y = Relu (x)", "float32"),
        ("float", "h = Cast <to = 10> (x) r = Exp (h) y = Cast <to = 1> (r)", "float16"),
        (
            "float",
            "w = Constant <value = float16[1] {1}> () f = Cast <to = 1> (w) y = Mul (x, f)",
            "float32",
        ),
        ("float", "q, s, z = DynamicQuantizeLinear (x) y = DequantizeLinear (q, s, z)", "int8"),
        ("float", "r = RandomNormalLike (x) y = Add (x, r)", "random"),
        ("float", "r = RandomNormalLike (x) y = Shape (r)", "exact"),
        ("float16", "f = Cast <to = 1> (x) y = Exp (f)", "float32"),
        ("float16", "e = Exp (x) y = Cast <to = 1> (e)", "float16"),
        ("int64", "y = Add (x, x)", "exact"),
        ("double", "f = Cast <to = 1> (x) d = Cast <to = 11> (f) y = Sub (x, d)", "float64"),
        ("double", "f = Cast <to = 1> (x) e = Exp (f) y = Cast <to = 11> (e)", "float32"),
    ],
)
def test_the_precision_is_that_of_the_work_and_not_of_the_output(element, body, precision):
    assert roundings(model(f"({element}[2] x) => (y)", body))["y"].precision == precision


def test_only_the_shape_of_a_random_output_counts():
    drawing = model("(float[2] x) => (y)", "y = RandomNormalLike (x)")
    assert worst_fault(drawing, {"y": floats(1, 2)}, {"y": floats(3, 4)}) is None
    assert worst_fault(drawing, {"y": floats(1)}, {"y": floats(3, 4)}).mismatch
