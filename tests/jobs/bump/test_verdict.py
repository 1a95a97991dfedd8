"""A bump's headline and exit status, with the fake builder and a suite of one test."""

import json

import pytest

from onnx_bisect.core.errors import BisectError
from onnx_bisect.core.observation import Observation
from onnx_bisect.investigate.findings import Finding
from onnx_bisect.investigate.job import Job
from onnx_bisect.jobs.bump.markdown import render
from onnx_bisect.jobs.bump.options import BumpOptions
from onnx_bisect.jobs.bump.plan import plan_bump
from onnx_bisect.jobs.bump.rows import BuildRow
from onnx_bisect.jobs.bump.verdict import with_verdict
from tests.support.driving import drive
from tests.support.fake import INFER, RIGHT, code

RELU = {"name": "Relu", "domain": "", "since_version": 14, "constraints": {}}
LISTS = {
    "list-schemas": {
        "schemas": [{**RELU, "deprecated": False, "has_function": False}],
        "proto": "",
    },
    "list-kernels": {"kernels": []},
}
TEST = {"name": "test_relu", "operators": ["Relu"], "opsets": {}, "random": False, "plain": True}


@pytest.fixture
def bump(repo, fake):
    """Bumps between two releases that have these statements, and whose test ends as `test` says."""

    def run(old="", new="", repros=(), test=("pass", "pass"), action="infer", marked=None):
        for version, statements in (("1.1.0", old), ("1.2.0", new)):
            repo.release(version, repo.commit({INFER: code(statements, f"// {version}")}))
        workspace = fake()
        about = {"action": action, "expect": (RIGHT,), "status": "fixed"}
        findings = [Finding(repro=workspace.store(n).id, name=n, **about) for n in repros]

        def perform(request):
            if request.repro:
                return workspace.perform(request)
            release = json.loads(request.options.get("suite", "{}")).get("release")
            listed = [{**TEST, "case": release, "model": release, "data": ""}]
            answer = LISTS.get(request.action) or {
                "list-tests": {"tests": listed, "notes": [], "others": []},
                "run-tests": {"results": [{"outcome": test[release == "1.2.0"]}]},
            }.get(request.action, {})
            return Observation(outcome="ok", answer=answer, retracted=request.action == marked)

        options = BumpOptions(from_ref="1.1.0", to_ref="1.2.0")
        return drive(
            lambda evidence: plan_bump(Job(workspace, evidence, None, lambda: findings), options),
            perform,
        )

    return run


def said(report):
    return report.exit_status(), report.headline


def test_the_headline_counts_what_was_compared(bump):
    headline = "No regressions in the 1 node test and 2 stored repros that ran at both ends."
    assert said(bump(repros="ab")) == (0, headline)


def test_a_repro_that_goes_from_wrong_to_crashing_fails_the_gate(bump):
    assert said(bump("wrong(a);", "crash(a);", "a")) == (1, "1 stored repro regressed.")


def test_a_repro_that_stops_building_could_not_be_judged(bump):
    assert said(bump("", "#error", "a")) == (
        3,
        "Could not tell: 1 stored repro could not be judged.",
    )


def test_a_regression_fails_the_gate_whatever_else_is_unknown(bump):
    report = bump("", "#error", "a", test=("pass", "wrong_value"))
    assert said(report) == (1, "1 node test regressed; 1 stored repro could not be judged.")


def test_a_regressed_repro_fails_the_gate_without_the_node_tests(bump):
    report = bump("", "crash(a);", "a", marked="run-tests")
    assert said(report) == (1, "1 stored repro regressed; the node tests could not be compared.")
    assert "marked as wrong" in report.notes[-1]


def test_node_tests_that_are_left_out_give_no_answer(bump):
    with pytest.raises(BisectError, match="marked as wrong"):
        bump(marked="run-tests")


def test_no_stored_repro_is_said_and_changes_no_status(bump):
    report = bump()
    assert report.exit_status() == 0
    assert report.headline.endswith("1 node test that ran at both ends; no stored repro to replay.")
    assert "No repro is stored" in render(report)


def test_a_repro_of_the_runtime_is_not_compared_with_itself(bump):
    report = bump(repros="a", action="ort-load")
    assert said(report) == (0, "No regressions in the 1 node test that ran at both ends.")
    assert "Both ends use ORT 1.20.1." in render(report)


def test_tests_that_are_too_new_are_not_called_free_of_regressions(bump):
    report = bump(test=("pass", "too_new"))
    assert report.exit_status() == 0
    assert report.headline.startswith("Nothing ran at both ends, so nothing was compared; 1 test")


@pytest.mark.parametrize(
    ("before", "after", "group"),
    [
        ("wrong_value", "crash", "regressed"),
        ("no_kernel", "timeout", "regressed"),
        ("run_error", "wrong_value", "fails_differently"),
        ("crash", "timeout", "fails_differently"),
        ("crash", "crash", "failed_before"),
    ],
)
def test_node_tests_follow_the_same_rule(bump, before, after, group):
    report = bump(test=(before, after))
    assert (report.tests[0].group, report.tests[0].unstable) == (group, False)
    assert report.exit_status() == (group == "regressed")


@pytest.mark.parametrize(("broken", "status"), [("1.1.0", 3), ("1.2.0", 1)])
def test_a_runtime_that_builds_against_one_end_alone_is_no_pass(bump, broken, status):
    builds = tuple(BuildRow(onnx=end, built=end != broken) for end in ("1.1.0", "1.2.0"))
    report = with_verdict(bump().model_copy(update={"builds": builds}), allow_hidden=False)
    assert report.exit_status() == status
    assert f"ONNX Runtime does not build against ONNX {broken}" in report.headline
