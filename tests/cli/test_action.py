"""action.yml and the example workflows. tests/proofs/test_check.py runs them with real builds."""

import shlex
import shutil
import subprocess
import sys
from xml.etree import ElementTree

import pytest
import yaml

from tests.support.fake import plant
from tests.support.fake_suite import commit_fix, library_file
from tests.support.servers import installed
from tests.support.stack import ROOT, tiny_model
from tests.support.workflows import ACTION, OURS, WORKFLOWS, Runner

LAUNCHER = [sys.executable, "-m", "tests.support.fake_cli"]


@pytest.fixture
def runner(repo, tmp_path):
    """Its checkout of onnx-bisect starts the fake builder."""
    (scripts := tmp_path / "action" / "scripts").mkdir(parents=True)
    shutil.copy(ROOT / "scripts" / "action", scripts)
    (scripts / "onnx-bisect").write_text(f'PYTHONPATH={ROOT} exec {shlex.join(LAUNCHER)} "$@"')

    def on(event):
        repo.save()
        repo.git("reset", "--quiet", "--hard")
        return Runner(repo.path, scripts.parent, tmp_path, event)

    return on


def test_actionlint_finds_no_fault(repo):
    shutil.copytree(WORKFLOWS, workflows := repo.path / ".github" / "workflows")
    (repo.path / OURS).mkdir()
    shutil.copy(ROOT / "action.yml", repo.path / OURS)

    def faults():
        actionlint = installed("actionlint", "1") / "actionlint"
        done = subprocess.run([actionlint], cwd=repo.path, capture_output=True, text=True)
        return done.returncode, done.stdout + done.stderr

    # It reads no action's steps, so they are also given to it as a workflow.
    inputs = {name: {"type": "string"} for name in ACTION["inputs"]}
    job = {"runs-on": "ubuntu-24.04", "steps": ACTION["runs"]["steps"]}
    as_workflow = {"on": {"workflow_call": {"inputs": inputs}}, "jobs": {"action": job}}
    (workflows / "action.yml").write_text(yaml.safe_dump(as_workflow))
    assert faults() == (0, "")
    audit = workflows / "nightly-audit.yml"
    audit.write_text(audit.read_text().replace("command:", "job:"))
    assert 'input "job" is not defined' in faults()[1]


def test_a_pull_request_that_brings_a_crash_fails_and_saves_no_cache(repo, runner):
    cause = plant(repo, "PF")[1]
    (repo.path / "a model; $(exit).onnxtxt").write_bytes(tiny_model("model"))
    inputs = {"known": "False", "repros": "\r\n a model; $(exit).onnxtxt \r\n"}
    ran = runner("pull_request").use(inputs)
    assert (ran.status, ran.saved_cache) == (1, False), ran.log
    assert "::error file=onnx/shape_inference/infer.cc,line=2," in ran.log
    assert cause[:9] in ran.summary
    (case,) = ElementTree.parse(repo.path / "onnx-bisect-report/junit.xml").iter("testcase")
    assert case.get("name") == "a model; $(exit).onnxtxt" and case.find("failure") is not None


def test_the_nightly_audit_gives_the_picks_and_saves_the_cache(repo, runner):
    repo.release("1.24.0", repo.commit(library_file("bugs", "crash(dies);")))
    fix = commit_fix(repo, "dies")
    ran = runner("schedule").workflow("nightly-audit.yml", branch="1.24")
    assert (ran.status, ran.saved_cache) == (0, True), ran.log
    assert "1.24 lacks 1 fix" in ran.summary
    assert fix in (repo.path / "onnx-bisect-report/pick.sh").read_text()


@pytest.mark.parametrize(
    ("event", "at", "saves"),
    [
        ("push", ".", True),
        ("schedule", "pull/7", False),
        ("pull_request_target", ".", False),
        ("workflow_dispatch", ".", False),
        ("merge_group", ".", False),
    ],
)
def test_only_accepted_code_fills_the_cache(repo, runner, event, at, saves):
    plant(repo, "P")
    ran = runner(event).use({"at": at, "known": "yes"})
    assert (ran.status, ran.saved_cache) == (2, saves)
    assert ran.log == "error: the input known must be true or false.\n"
