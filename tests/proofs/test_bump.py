"""Real bumps, held against a table that was measured in another way."""

import csv

import pytest

pytestmark = pytest.mark.proof


def test_the_bump_to_1_17_matches_the_table(warm_cli, shared):
    ends = ("--from", "1.16.1", "--to", "1.17.0", "--runtime", "1.20.1", "--new-runtime", "1.21.0")
    ran = warm_cli("bump", *ends, "--json")
    assert ran.status == 1, ran.err
    with (shared / "runtime" / "bump.tsv").open() as file:
        table = {row["test"]: row for row in csv.DictReader(file, delimiter="\t")}
    tests = {each["name"]: each for each in ran.json["tests"]}
    assert tests.keys() == table.keys()
    regressed = [name for name, row in table.items() if row["verdict"] == "regressed"]
    assert sorted(ran.json["regressed"]) == regressed
    assert len(ran.json["missing_kernels"]) == 9
    empty = tests["test_reduce_max_empty_set"]
    assert empty["test_change"] == "added"
    assert empty["new_test_old_runtime"]["outcome"] != empty["after"]["outcome"] == "pass"
    assert tests["test_reduce_min_empty_set"]["after"]["outcome"] == "pass"
    last = {name: row["onnx1.17.0_ort1.21.0"] for name, row in table.items()}
    passing = {
        name for name, each in tests.items() if (each["after"] or {}).get("outcome") == "pass"
    }
    assert sum(last[name] == "harness_type" for name in passing) >= 53
    assert {name for name in table if last[name] == "pass"} <= passing
    print("Pass only here:", sorted(n for n in passing if last[n] not in ("pass", "harness_type")))


def test_the_bump_to_the_newest_onnx_generates_its_tests(warm_cli, workspace):
    newest = workspace.wheels.releases("onnx")[-1]
    ran = warm_cli("bump", "--from", "1.22.0", "--to", newest, "--json")
    assert ran.status in (0, 1), ran.err
    assert sum(each["group"] == "still_passing" for each in ran.json["tests"]) > 1000


def test_each_invalid_model_is_first_caught_by_its_layer(warm_cli, shared):
    folder = shared / "cases" / "invalid"
    with (folder / "triage.tsv").open() as file:
        rows = csv.DictReader(file, delimiter="\t")
        table = {row["model"]: row["first_caught_by"] or None for row in rows}
    on = ("--at", "1.24.0", "--runtime", "1.32.0")
    reports = {
        name: warm_cli.answer(
            "triage", folder / f"{name}.onnx", "--inputs", folder / f"{name}.npz", *on
        )
        for name in table
    }
    print(
        *(f"{n}: {r['owner']}: {r['headline']} {r['reason']}" for n, r in reports.items()), sep="\n"
    )
    assert {name: each["first_caught_by"] for name, each in reports.items()} == table
