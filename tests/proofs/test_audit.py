"""Audits with real tests: of ONNX's own history, and of planted commits with real builds."""

import csv
import subprocess

import pytest

from tests.support.planted_fixes import BRANCH, UTILS, plant_fixes

pytestmark = pytest.mark.proof

GIVE_RELU_AN_ATTRIBUTE = ["test_node_with_arg", "test_Relu"]


def names(cases):
    return [each.rpartition("::")[2] for each in cases]


def test_the_fixes_that_1_17_lacks_are_found_with_their_kinds(cli, shared):
    report = cli.answer("audit", "--branch", "1.17", "--until", "1.18.0")
    found = {test: each["kind"] for each in report["missing"] for test in each["tests"]}
    with (shared / "history" / "audit.tsv").open() as file:
        rows = list(csv.DictReader(file, delimiter="\t"))
    assert sum(row["kind"] not in ("feature", "-") for row in rows) == 6
    for row in rows:
        # A commit's other tests may pass on the branch.
        kinds = {found[test] for test in row["tests_added"].split() if test in found}
        assert kinds == {row["kind"]} - {"-"}, row
    known = {test for row in rows for test in row["tests_added"].split()}
    assert {kind for test, kind in found.items() if test not in known} <= {"feature"}
    assert {(each["commit"], each["state"]) for each in report["missing"]} == {(None, None)}
    assert report["picks"] is None


def test_picks_are_proven_and_refused_on_real_sources(warm_cli, repo, tmp_path):
    planted, out = plant_fixes(repo), tmp_path / "out"
    report = warm_cli.answer("audit", "--branch", "1.17", "--repo", repo.path, "-o", out)
    print((out / "report.md").read_text())
    missing = {each["commit"]: each for each in report["missing"]}
    assert {commit: (each["kind"], each["state"]) for commit, each in missing.items()} == {
        planted.crash: ("crash", "needs_pick"),
        planted.needs_helper: ("wrong_result", "needs_pick"),
        planted.conflicts: ("wrong_result", "conflict"),
        planted.breaks_a_test: ("missing_check", "pick_does_not_fix"),
        planted.feature: ("feature", None),
    }
    assert [each["id"] for each in missing[planted.needs_helper]["needs"]] == [planted.helper]
    assert [each["path"] for each in missing[planted.conflicts]["conflicts"]] == [UTILS]
    assert names(missing[planted.breaks_a_test]["breaks"]) == GIVE_RELU_AN_ATTRIBUTE
    assert [each["commit"] for each in report["unproven"]] == [planted.helper, planted.untested]
    picks = [each["id"] for each in report["picks"]["commits"]]
    assert picks == [planted.crash, planted.helper, planted.needs_helper]
    assert report["picks"]["suite"]["passed"] > 1500

    repo.git("clone", "--quiet", repo.path, clone := tmp_path / "clone")
    repo.git("-C", clone, "config", "user.name", "Release Manager")
    repo.git("-C", clone, "config", "user.email", "manager@localhost")
    subprocess.run(["sh", out / "pick.sh"], cwd=clone, check=True)
    assert repo.git("-C", clone, "rev-list", "--count", f"origin/{BRANCH}..") == "3"


def test_backports_runs_the_branchs_own_tests(warm_cli, repo, tmp_path):
    planted = plant_fixes(repo)
    (script := tmp_path / "relu.py").write_text(
        "import onnx.helper\n"
        "try:\n    onnx.helper.make_node('Relu', ['x'], ['y'], alpha=1)\n"
        "except ValueError:\n    pass\n"
        "else:\n    raise AssertionError('Relu took an attribute')\n"
    )
    asked = ("--fix", planted.breaks_a_test, "--branch", "1.17", "--repo", repo.path)
    (branch,) = warm_cli.answer("backports", script, *asked)["branches"]
    print(branch["reason"])
    assert branch["state"] == "pick_does_not_fix"
    assert names(branch["suite"]["broken"]) == GIVE_RELU_AN_ATTRIBUTE
