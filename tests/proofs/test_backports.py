"""Real fixes carried to real release lines, on `published` history."""

import pytest

from tests.support import cases

pytestmark = pytest.mark.proof

STATES = {
    "squeeze11-dynamic-no-axes": {
        "1.15": "not_affected",
        "1.17": "needs_pick",
        "1.18": "already_fixed",
    },
    "slice-empty-dim-reverse": {"1.21.0rc2": "needs_pick", "1.21.0rc3": "already_fixed"},
}


@pytest.mark.parametrize("name", STATES)
def test_each_branch_gets_its_state(warm_cli, shared, name):
    branches = [word for each in STATES[name] for word in ("--branch", each)]
    report = warm_cli.answer("backports", *cases.load(shared, name)["arguments"], *branches)
    assert {each["branch"]: each["state"] for each in report["branches"]} == STATES[name]
    assert all(each["patch"] for each in report["branches"] if each["state"] == "needs_pick")
