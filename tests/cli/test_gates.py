"""`--fail-on`, and `run --git-bisect` under a real `git bisect run`."""

import os
import subprocess
import sys

import pytest

from tests.support.fake import plant, released
from tests.support.stack import ROOT


def test_fail_on(repo, shell):
    released(repo, "P|F|P|")
    repo.save()
    expected = {
        "run model.onnxtxt --at 1.2.0": 0,
        "run model.onnxtxt --at 1.2.0 --fail-on error --fail-on crash": 1,
        "run model.onnxtxt --at 1.1.0 --fail-on crash,error": 0,
        "run model.onnxtxt --fail-on fixed": 2,
        "triage model.onnxtxt --at 1.2.0 --fail-on onnx": 1,
        "triage model.onnxtxt --at 1.2.0 --fail-on model": 0,
        "triage model.onnxtxt --fail-on crash": 2,
        "find model.onnxtxt --action infer --fail-on fixed": 1,
        "find model.onnxtxt --action infer --fail-on still_failing": 0,
    }
    assert {command: shell.piped(command).status for command in expected} == expected


def test_the_statuses_that_git_understands(repo, shell):
    commits = dict(zip("PFEUNT", plant(repo, "PFEUNT"), strict=True))
    repo.save()

    def status(*words):
        return shell.piped(
            f"run model.onnxtxt --action infer --git-bisect {' '.join(words)}"
        ).status

    found = {letter: status("--at", commit) for letter, commit in commits.items()}
    assert found == {"P": 0, "F": 1, "E": 1, "U": 125, "N": 125, "T": 125}
    assert [status("--at", commits[each], "--fail-on ok") for each in "PFU"] == [1, 0, 125]
    assert status("--at no-such-ref") == status("--no-such-flag") == status() == 128
    assert "not a clone of ONNX" in shell.err


def test_a_fault_of_ours_is_no_verdict(shell, monkeypatch):
    monkeypatch.setattr("onnx_bisect.cli.jobs.open_workspace", lambda **_: 1 / 0)
    assert shell.piped("run model.onnxtxt --git-bisect --at 1.2.0").status == 128


@pytest.mark.parametrize("how", ["in a worktree", "--no-checkout"])
def test_git_bisect_run_tests_the_commit_in_hand(repo, shell, tmp_path, how):
    commits = plant(repo, "PPUPFF")
    folder = repo.save()
    if how == "in a worktree":
        repo.git("worktree", "add", "--quiet", "--detach", folder := tmp_path / "tree", "main")
    command = [sys.executable, "-m", "tests.support.fake_cli"]
    command += ["run", tmp_path / "model.onnxtxt", "--git-bisect"]
    env = os.environ | {"PYTHONPATH": str(ROOT), "ONNX_BISECT_REPO": "published"}

    def bisect(*words):
        return subprocess.check_output(["git", "bisect", *words], cwd=folder, env=env, text=True)

    bisect("start", *[how] * how.startswith("--"), commits[-1], commits[1])
    assert f"{commits[4]} is the first" in bisect("run", *command, "--action", "infer")
    assert "refs/source" not in repo.git("for-each-ref")
