import pytest

from onnx_bisect.core.observation import Produced
from onnx_bisect.investigate.options import FindOptions
from onnx_bisect.search.expectations import unmet


@pytest.mark.parametrize(
    ("typed", "found", "holds"),
    [
        ("float[2,5] y", "float[2,5]", True),
        (" float [2, 5]  y ", "float[2,5]", True),
        ("float[?,5] y", "float[unk__3,5]", True),
        ("float[?,5] y", "float[2,5]", False),
        ("float[] y", "float", False),
        ("float[2,5] z", "float[2,5]", False),
        ("no-op:Twice", "float", False),
        ("no-op:Relu", "float", True),
        ("valid", "float", True),
    ],
)
def test_an_expectation(typed, found, holds):
    produced = Produced(types={"y": found}, operators=("Twice",))
    assert (unmet(FindOptions(expect=[typed]).expect, produced) is None) == holds
