"""Real bugs that were reported as scripts."""

import json

import pytest

pytestmark = pytest.mark.proof

NAMES = (
    "extract-omitted-names",
    "infer-node-omitted-input",
    "make-tensor-int4-negative",
    "merge-loses-joint-type",
    "printer-drops-initializers",
    "reference-stack-axis",
)


def load(shared, name):
    folder = shared / "cases" / "scripts" / name
    return folder / "repro.py", json.loads((folder / "case.json").read_text())


@pytest.mark.parametrize("name", NAMES)
def test_a_script_gives_its_releases(warm_cli, shared, name):
    script, case = load(shared, name)
    report = warm_cli.answer("find", script, "--releases-only")
    affected = [each for each in report["affected_releases"] if each in case["releases_tried"]]
    assert affected == case["affected_releases"]
    assert (report["first_fixed_release"], report["owner"]) == (case["first_fixed_release"], "onnx")
    assert report["failure"]["message"] == case["failure"]
    outcomes = {each["label"]: each["outcome"] for each in report["releases"]}
    assert all(outcomes[each] == "not_applicable" for each in case.get("cannot_run_on", ()))
