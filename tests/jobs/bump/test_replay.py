"""The replay of stored repros at both ends of a bump, with the fake builder."""

import pytest

from onnx_bisect.investigate.cases.case import Case
from onnx_bisect.investigate.cases.stored import Edits
from onnx_bisect.investigate.findings import Finding
from onnx_bisect.investigate.job import Job
from onnx_bisect.jobs.bump.replay import replay
from onnx_bisect.jobs.bump.versions import OnnxVersion
from tests.support.driving import drive
from tests.support.fake import RIGHT, plant


@pytest.fixture
def replayed(repo, fake):
    """Plants two commits, and gives the row of one stored repro and the workspace."""

    def run(letters, **about):
        commits, workspace = plant(repo, letters), fake()
        stored = {"repro": workspace.store().id, "name": "model.onnx", "status": "fixed"}
        finding = Finding(**{**stored, "action": "infer", **about})

        def plan(evidence):
            job = Job(workspace, evidence, findings=lambda: [finding])
            return replay(job, tuple(OnnxVersion(job, each) for each in commits), None)

        (row,) = drive(plan, workspace.perform)
        return row, workspace

    return run


@pytest.mark.parametrize(
    ("letters", "change", "before", "after"),
    [
        ("PP", "same", "ok", "ok"),
        ("FF", "same", "crash", "crash"),
        ("PF", "regressed", "ok", "crash"),
        ("PW", "regressed", "ok", "wrong"),
        ("EF", "regressed", "error", "crash"),
        ("WF", "regressed", "wrong", "crash"),
        ("WH", "regressed", "wrong", "timeout"),
        ("EH", "regressed", "error", "timeout"),
        ("FH", "differs", "crash", "timeout"),
        ("NF", "unknown", "not_applicable", "crash"),
        ("PN", "unknown", "ok", "not_applicable"),
        ("PT", "unknown", "ok", "tool_error"),
        ("FP", "fixed", "crash", "ok"),
        ("FO", "differs", "crash", "crash"),
        ("PU", "unknown", "ok", "unbuildable"),
    ],
)
def test_a_repro_is_compared_at_both_ends(replayed, letters, change, before, after):
    row, _ = replayed(letters, expect=(RIGHT,))
    assert (row.change, row.before, row.after) == (change, before, after)
    assert (row.command is None) == (change in ("same", "unknown"))


def test_a_regression_comes_with_the_search_for_its_commit(replayed):
    row, workspace = replayed("PF")
    old, new = dict.fromkeys(request.target.ref for request in workspace.performed)
    assert row.command == (
        f"onnx-bisect find model.onnx --action infer --bad {new} --good {old} --introduced"
    )


def test_a_repro_of_the_runtime_is_unknown_without_one(replayed):
    row, workspace = replayed("PP", action="ort-run")
    assert (row.change, row.message) == (
        "unknown",
        "It needs ONNX Runtime at both ends, and that did not build.",
    )
    assert not workspace.performed


def test_the_flavour_of_the_finding_is_kept(replayed):
    row, workspace = replayed("PF", flavour="asan")
    assert {request.target.flavour for request in workspace.performed} == {"asan"}
    assert row.search.flavour == "asan"
    assert "--flavour asan" in row.command


@pytest.mark.parametrize(
    ("letters", "change"), [("Pf", "regressed"), ("fP", "fixed"), ("ff", "same"), ("Ff", "same")]
)
def test_a_flaky_repro_passes_only_when_all_its_repeats_do(replayed, letters, change):
    row, workspace = replayed(letters, repeats=12)
    assert row.change == change
    if "P" in letters:
        refs = [request.target.ref for request in workspace.performed]
        assert refs.count(list(dict.fromkeys(refs))[letters.index("P")]) >= 12


def test_a_model_that_only_the_new_end_takes_has_nothing_to_search_for(replayed):
    row, _ = replayed("NP")
    assert (row.change, row.compared, row.command) == ("differs", False, None)


def test_a_repro_that_was_added_is_replayed_and_one_that_was_removed_is_not(repo, fake):
    commits, workspace = plant(repo, "PF"), fake()
    added, removed = (workspace.store(name).id for name in ("added", "removed"))
    finding = Finding(repro=removed, name="removed", action="infer", status="fixed")
    case = Case(name="added", repro=added, action="infer")
    edits = [Edits(repro=added, added=[case]), Edits(repro=removed, removed=["infer"])]

    def plan(evidence):
        job = Job(workspace, evidence, findings=lambda: [finding], edits=lambda: edits)
        return replay(job, tuple(OnnxVersion(job, each) for each in commits), None)

    assert [(row.name, row.change) for row in drive(plan, workspace.perform)] == [
        ("added", "regressed")
    ]
