"""Real bugs, solved on `published` history with real builds."""

import pytest

from tests.support import cases

pytestmark = pytest.mark.proof


@pytest.mark.parametrize("name", cases.NAMES)
def test_a_case_gives_its_releases_and_a_small_patch(warm_cli, shared, name):
    case = cases.load(shared, name)
    report = warm_cli.answer("find", *case["arguments"], "--bad", case["bad"])
    assert report["affected_releases"] == case["affected_releases"]
    assert report["first_fixed_release"] == case["first_fixed_release"]
    assert report["patch"], report["notes"]
    assert cases.changed_files(report["patch"]) <= set(case["fix_files"])
    assert cases.changed_lines(report["patch"]) <= 60
