"""Exit statuses, refusals and the public API."""

import os
import subprocess
import sys
import sysconfig
import venv

import pytest

from examples import EXAMPLES
from onnx_bisect import BadInput, FindOptions, find_fix
from tests.support.stack import ROOT

MODEL = EXAMPLES[0].path


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["find", "missing.onnx"], "missing.onnx"),
        (["find", MODEL, "--action", "explode"], "--action"),
        (["find", MODEL, "--expect", "tall"], "not an expectation"),
        (["find", MODEL, "--bad=--upload-pack"], "--bad"),
        (["run", MODEL, "--at", "0.0.7"], "0.0.7"),
        (["run", MODEL, "--at", "main", "--repo", "/no/such/folder"], "--repo"),
        (["build"], "--runtime-src"),
        (["find"], "--help"),
    ],
)
def test_bad_input_is_a_refusal_in_json(cli, arguments, cause):
    ran = cli(*arguments, "--json")
    assert ran.status == 2
    assert cause in ran.json["error"]


def test_a_bad_setting_is_named(cli):
    assert "ONNX_BISECT_JOBS" in cli("cache", jobs="many").err


def test_a_machine_without_git_is_told_so(cli, monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    ran = cli("find", MODEL)
    assert (ran.status, "git is not installed" in ran.err) == (3, True)


@pytest.mark.parametrize(
    ("at", "action", "expect", "outcome"),
    [
        ("1.14.0", "infer", "valid", "crash"),
        ("1.14.0", "inline", "valid", "not_applicable"),
        ("1.14.1", "infer", "float[2,5] capped", "ok"),
        ("1.14.1", "infer", "float[5,2] capped", "wrong"),
        ("1.17.0", "inline", "no-op:Limit", "ok"),
        ("1.17.0", "convert:99", "valid", "error"),
    ],
)
def test_every_outcome_of_a_run_is_an_answer(cli, at, action, expect, outcome):
    report = cli.answer("run", MODEL, "--at", at, "--action", action, "--expect", expect)
    assert report["outcome"] == outcome


def test_doctor_and_cache(cli):
    assert all(each["ok"] for each in cli.answer("doctor")["checks"])
    (build := cli.home / "builds" / "old").mkdir(parents=True)
    (build / "probe").write_bytes(b"x" * 50_000)
    (build / ".ready").touch()
    os.utime(build / ".ready", (0, 0))
    cli.answer("cache", "--trim")
    assert build.exists()
    cli.answer("cache", "--trim", cache_size="10kB")
    assert not build.exists()


def test_help_imports_none_of_the_engine():
    command = [sys.executable, "-X", "importtime", "-m", "onnx_bisect", "--help"]
    imported = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    assert "typer" in imported
    assert "pydantic" not in imported


def test_the_sandbox_finds_libraries_that_lie_outside_the_environment(tmp_path):
    venv.create(tmp_path / "bare", symlinks=True)
    env = os.environ | {"PYTHONPATH": f"{sysconfig.get_path('purelib')}:{ROOT}"}
    command = [tmp_path / "bare/bin/python", "-m", "onnx_bisect", "run", MODEL, "--at", "1.14.0"]
    command += ["--action", "infer", "--home", tmp_path / "home"]
    assert "SIGSEGV" in subprocess.check_output(command, env=env, text=True)


def test_the_python_api(settings):
    report = find_fix(MODEL, FindOptions(releases_only=True), settings)
    assert (report.affected_releases, report.first_fixed_release) == (("1.14.0",), "1.14.1")
    with pytest.raises(BadInput):
        find_fix("missing.onnx")
