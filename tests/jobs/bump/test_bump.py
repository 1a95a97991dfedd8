"""A real bump, for a few operators."""

ENDS = ("--from", "1.16.1", "--to", "1.17.0", "--runtime", "1.20.1", "--new-runtime", "1.21.0")


def only(*operators):
    return [word for each in operators for word in ("--operator", each)]


def test_regressions_gate_and_kernels_are_listed(cli):
    ran = cli("bump", *ENDS, *only("RoiAlign", "GlobalLpPool", "ReduceMax", "Cast"), "--json")
    assert ran.status == 1
    tests = {each["name"]: each for each in ran.json["tests"]}
    assert [name[:13] for name in ran.json["regressed"]] == ["test_roialign"] * 3
    assert {tests[name]["cause"] for name in ran.json["regressed"]} == {"no_kernel"}
    assert tests["test_reduce_max_empty_set"]["group"] == "new_passing"
    assert tests["test_cast_FLOAT_to_FLOAT8E4M3FN"]["group"] == "still_passing"
    assert "RoiAlign" in ran.json["missing_kernels"]


def test_filters_are_judged_and_may_open_the_gate(cli, tmp_path):
    filters = tmp_path / "filters.jsonc"
    text = '{\n// Known\n"current_failing_tests": ["^test_roialign", "^test_reduce_max"]}'
    filters.write_bytes(text.replace("\n", "\r\n").encode("utf-8-sig"))
    asked = ("bump", *ENDS, *only("RoiAlign", "ReduceMax"), "--filters", filters)
    report = cli.answer(*asked, "--allow-hidden")
    assert [each["state"] for each in report["entries"]] == ["needed", "unneeded"]
    gated = cli(*asked)
    assert gated.status == 1
    assert "- [ ]" in gated.out


def test_zero_tests_is_an_error(cli):
    assert cli("bump", *ENDS, *only("NoSuchOperator")).status in (2, 3)
