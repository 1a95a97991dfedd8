"""Real crashes of wheels and builds. A file is the signal and stage, frames, and `! message`."""

from itertools import combinations
from pathlib import Path

import pytest

from onnx_bisect.core.observation import Frame, Observation
from onnx_bisect.search.signature import same_failure, signature

SIGNATURES = {
    "call-build": "SIGSEGV in process < InferShapeForFunctionNode < InferShapeForFunctionNode",
    "call-wheel": "SIGSEGV in process < InferShapeForFunctionNode < InferShapeForFunctionNode",
    "encoder-build-a": "SIGSEGV in OneHotEncoder < Process < Process",
    "encoder-build-b": "SIGSEGV in OneHotEncoder < Process < Process",
    "encoder-build-c": "SIGSEGV in OneHotEncoder < process < process",
    "encoder-stripped-wheel": "SIGSEGV in check-full",
    "shape-build": "SIGSEGV in Shape < InferShapesImpl < doInferencing",
    "slice-build": "SIGABRT in processSliceInputs < Slice < Process",
    "slice-stripped-wheel": "SIGABRT in infer-strict: Assertion '!(__hi < __lo)' failed",
}


def crash(name: str) -> Observation:
    head, *rows = (Path(__file__).parent / "crashes" / f"{name}.txt").read_text().splitlines()
    message = rows.pop()[2:] if rows and rows[-1].startswith("! ") else None
    stack = [Frame(**dict(zip(Frame.model_fields, row.split(), strict=False))) for row in rows]
    signal, stage = head.split()
    return Observation(outcome="crash", signal=signal, stage=stage, stack=stack, message=message)


@pytest.mark.parametrize("name", SIGNATURES)
def test_the_signature(name):
    assert signature(crash(name)) == SIGNATURES[name]


@pytest.mark.parametrize(("one", "other"), list(combinations(SIGNATURES, 2)))
def test_a_bug_is_itself_across_versions_and_no_other(one, other):
    if (one, other) == ("call-wheel", "shape-build"):
        pytest.xfail("An optimised wheel's stack is not compared; see docs/wrong-answers.md.")
    assert same_failure(crash(one), crash(other)) == (one.split("-")[0] == other.split("-")[0])
