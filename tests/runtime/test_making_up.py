"""The inputs that we make up, and the options that set them."""

import numpy as np
import onnx
import pytest
from pydantic import ValidationError

from onnx_bisect.core.errors import BadInput
from onnx_bisect.investigate.options import FindOptions
from onnx_bisect.runtime import feeds
from onnx_bisect.runtime.data_sets import Wishes
from onnx_bisect.runtime.making_up import GUESSES, STYLES, Maker

SIGNATURE = "(float[batch,64] x, float[batch,64] p, int64 rate) => (y)"
GRAPH = onnx.parser.parse_graph(
    f"g {SIGNATURE} {{ t = Transpose (p) l = Log (t) y = MatMul (x, l) }}"
)


def made(style="positive", given=None, **options):
    given = given or {}
    missing = [each for each in GRAPH.input if each.name not in given]
    maker = Maker(GRAPH, missing, given, FindOptions(**options).oracle_for("repro").wishes)
    maker.check_wishes()
    return maker.make(GUESSES[0], style)


def test_the_sets_have_negatives_and_zeros_where_the_operators_allow_them():
    sets = [made(style) for style in STYLES]
    assert [set(np.sign(each["x"]).flat) for each in sets] == [{1}, {-1, 0, 1}, {-1}]
    assert all((each["p"] > 0).all() for each in sets)
    assert np.array_equal(made("mixed")["x"], sets[1]["x"])


@pytest.mark.parametrize(
    "how",
    [
        {"shape": ["x=5x64"]},
        {"shape": [" x = [5, 64]"]},
        {"dim": ["batch=5"]},
        {"given": {"x": np.zeros((5, 64))}},
    ],
)
def test_a_named_size_holds_for_every_input(how):
    assert made(**how)["p"].shape == (5, 64)


def test_a_value_fills_its_input():
    rate = made(value=["rate=16000"])["rate"]
    assert (rate.dtype, rate.shape, rate) == (np.int64, (), 16000)


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"shape": ["z=1"]}, "no input of the model. Choose from 'x', 'p', 'rate'"),
        ({"shape": ["x=1x3"]}, "declared [?, 64]"),
        ({"dim": ["time=3"]}, "Those have: 'batch'"),
        ({"value": ["rate=fast"]}, "does not fit 'rate', which is int64"),
        ({"dim": ["batch=999999999"]}, "too large"),
    ],
)
def test_a_wish_that_does_not_fit_is_refused(options, words):
    with pytest.raises(BadInput) as refusal:
        made(**options)
    assert words in str(refusal.value)


@pytest.mark.parametrize(
    "options",
    [
        {"shape": ["1x512"]},
        {"shape": ["x=1x-2"]},
        {"dim": ["batch=two"]},
        {"dim": ["batch=1", "batch=2"]},
        {"rtol": -1},
        {"atol": "nan"},
        {"baseline": "1.20.1", "action": "infer"},
    ],
)
def test_a_malformed_option_is_refused(options):
    with pytest.raises(ValidationError):
        FindOptions(**options)


@pytest.mark.parametrize(("is_nan_too", "styles"), [(True, STYLES[:1]), (False, STYLES)])
def test_a_set_is_dropped_only_if_both_engines_give_nan(monkeypatch, is_nan_too, styles):
    def nan_for_negatives(_):
        return lambda fed: [np.where(fed["x"] < 0, np.nan, 0)]

    monkeypatch.setattr(feeds, "on_our_runtime", nan_for_negatives)
    sound = lambda _: lambda fed: [fed["x"]]  # noqa: E731
    monkeypatch.setattr(feeds, "on_the_reference", nan_for_negatives if is_nan_too else sound)
    assert tuple(feeds._usable("model", Maker(GRAPH, GRAPH.input, {}, Wishes()))) == styles
