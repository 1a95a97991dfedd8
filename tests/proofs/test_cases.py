"""Real bugs, solved on `published` history with real builds."""

import pytest

from tests.support import cases

pytestmark = pytest.mark.proof

WITHOUT_A_SMALL_PATCH = {
    "inline-call-in-if-branch": "No part of the step fixes the model within the budget.",
    "opset-import-ai-onnx": "The fix lies within a rewrite of the file, so the patch is large.",
}


@pytest.mark.parametrize("name", cases.NAMES)
def test_a_case_gives_its_releases_and_a_small_patch(warm_cli, shared, name):
    case = cases.load(shared, name)
    report = warm_cli.answer("find", *case["arguments"], "--bad", case["bad"])
    assert report["affected_releases"] == case["affected_releases"]
    assert report["first_fixed_release"] == case["first_fixed_release"]
    if name in WITHOUT_A_SMALL_PATCH:
        pytest.xfail(WITHOUT_A_SMALL_PATCH[name])
    assert report["patch"], report["notes"]
    assert cases.changed_files(report["patch"]) <= set(case["fix_files"])
    assert cases.changed_lines(report["patch"]) <= 60
