"""Flags, JSON keys, routes, settings and public names may be added, and never removed."""

import re
from pathlib import Path

import pytest

from tests.compatibility.surface import REQUIRED, surface

RELEASED = set(Path(__file__).with_name("surface.txt").read_text().splitlines())


def breaks(released, today):
    """What has gone, and what a released command, route or function newly demands."""
    gone = {line for line in released - today if not line.endswith(REQUIRED)}
    owners = {_owner(line) for line in released}
    demanded = {line for line in today - released if line.endswith(REQUIRED)}
    return sorted(gone | {line for line in demanded if _owner(line) in owners})


def _owner(line):
    return re.split(r": |\.| = ", line)[0]


def test_all_that_was_released_is_still_there():
    assert breaks(RELEASED, surface()) == []


@pytest.mark.parametrize(
    "line",
    [
        "command onnx-bisect find: --releases-only is a switch",
        "json FindReport.fix_commit = string",
        "json BumpReport.missing_kernels[] = string",
        "json RunReport.outcome = 'unbuildable'",
        "route POST /api/v1/jobs/{job_id}/retry",
        "python FindReport.markdown",
        "setting patch_budget",
    ],
)
def test_a_removal_is_a_break(line):
    assert breaks(RELEASED, RELEASED - {line}) == [line]


def test_an_addition_is_no_break_unless_old_callers_must_give_it():
    added = {
        "command onnx-bisect find: --new is a switch",
        f"command onnx-bisect new: --a{REQUIRED}",
    }
    demand = f"command onnx-bisect find: --new{REQUIRED}"
    assert breaks(RELEASED, RELEASED | added | {demand}) == [demand]


def test_the_keys_of_commands_that_are_no_jobs(cli):
    assert set(cli.answer("cache")) >= {"home", "cap", "parts"}
    checks = cli("doctor", "--json").json["checks"]
    assert all(set(each) >= {"name", "ok", "detail"} for each in checks)
    names = {"disk", "git", "index", "history", "compiler", "sandbox"}
    assert {each["name"] for each in checks} >= names
    assert set(cli("find", "--json").json) >= {"error"}
