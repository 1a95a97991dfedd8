"""A real bump, for a few operators."""

import pytest

from tests.support.wheel_files import repack

ENDS = ("--from", "1.16.1", "--to", "1.17.0", "--runtime", "1.20.1", "--new-runtime", "1.21.0")


def only(*operators):
    return [word for each in operators for word in ("--operator", each)]


def test_regressions_gate_and_kernels_are_listed(warm_cli, tmp_path):
    operators = only("RoiAlign", "GlobalLpPool", "ReduceMax", "Cast")
    ran = warm_cli("bump", *ENDS, *operators, "-o", tmp_path, "--json")
    assert ran.status == 1
    tests = {each["name"]: each for each in ran.json["tests"]}
    assert [name[:13] for name in ran.json["regressed"]] == ["test_roialign"] * 3
    assert {tests[name]["cause"] for name in ran.json["regressed"]} == {"no_kernel"}
    assert tests["test_reduce_max_empty_set"]["group"] == "new_passing"
    assert tests["test_cast_FLOAT_to_FLOAT8E4M3FN"]["group"] == "still_passing"
    assert "RoiAlign" in ran.json["missing_kernels"]
    work = {each["operator"]: each for each in ran.json["work"]}
    assert work["RoiAlign"]["steps"] == ["register", "extend_types"]
    assert work["RoiAlign"]["lines"][0].startswith("Changed: `T1` also takes `bfloat16`.")
    assert work["RoiAlign"]["lines"][1] == "With the opset set back to 16, 3 of 3 tests pass."
    assert tests[ran.json["regressed"][0]]["origin"]["first_bad"]["label"] == "1.17.0"
    exported = ran.json["exports"][0]
    assert {"model.onnx", "output_0.pb"} < {
        p.name for p in (tmp_path / exported["folder"]).rglob("*")
    }


@pytest.mark.proof
def test_filters_are_judged_and_may_open_the_gate(warm_cli, tmp_path):
    filters = tmp_path / "filters.jsonc"
    text = '{\n// Known\n"current_failing_tests": ["^test_roialign", "^test_reduce_max"]}'
    filters.write_bytes(text.replace("\n", "\r\n").encode("utf-8-sig"))
    asked = ("bump", *ENDS, *only("RoiAlign", "ReduceMax"), "--filters", filters)
    report = warm_cli.answer(*asked, "--allow-hidden")
    assert [each["state"] for each in report["entries"]] == ["needed", "unneeded"]
    gated = warm_cli(*asked)
    assert gated.status == 1
    assert "- [ ]" in gated.out


def test_an_unknown_operator_is_refused_with_a_hint(warm_cli):
    ran = warm_cli("bump", *ENDS, *only("RoiAlgn"), "--json")
    assert ran.status == 2
    assert ran.json["error"] == "Neither end has an operator 'RoiAlgn'. Did you mean RoiAlign?"


def test_zero_tests_is_an_error(warm_cli):
    ran = warm_cli("bump", *ENDS, *only("GlobalLpPool"), "--json")
    assert ran.status == 2
    assert ran.json["error"] == "Neither end has a node test of GlobalLpPool."


@pytest.mark.proof
def test_a_wheel_file_is_a_runtime_but_not_for_a_service(warm_cli, workspace, tmp_path):
    wheel = repack(workspace.wheels.get("onnxruntime", "1.21.0").folder, tmp_path / "ci (1).whl")
    asked = ("bump", *ENDS[:-1], wheel, *only("RoiAlign"), "--no-origins", "--json")
    report = warm_cli(*asked).json
    assert report["new_runtime"].startswith("1.21.0+file") and len(report["regressed"]) == 3
    assert "--new-runtime" in warm_cli("submit", *asked).json["error"]
    wheel.unlink()
    assert "no such wheel file" in warm_cli(*asked).json["error"]
