"""A sweep of the wheels on disk imports nothing that only other work needs."""

import subprocess
import sys

import pytest

PROGRAM = """
import sys
from onnx_bisect.cli import app, drive, showing
from onnx_bisect.kinds import KINDS
KINDS["find"]
print(*sys.modules)
"""
SPARED = ("git", "httpx", "numpy", "onnx", "sqlalchemy", "rich")
OF_OURS = ("jobs.audit", "jobs.bump", "jobs.check", "runtime.builds", "investigate.in_runtime")
OF_OURS += ("investigate.suspects", "investigate.patching", "builds.builds")


def test_find_starts_without_git_httpx_and_the_other_jobs():
    started = subprocess.run([sys.executable, "-c", PROGRAM], capture_output=True, check=True)
    imported = set(started.stdout.decode().split())
    assert "onnx_bisect.jobs.find.plan" in imported
    assert imported.isdisjoint([*SPARED, *(f"onnx_bisect.{name}" for name in OF_OURS)])


@pytest.mark.parametrize(
    "helper", ["repro.summary", "runtime.feeds", "runners.examination.examine"]
)
def test_the_helpers_of_a_sweep_start_without_pydantic(helper):
    program = f"import sys, onnx_bisect.{helper}; print(*sys.modules)"
    started = subprocess.run([sys.executable, "-c", program], capture_output=True, check=True)
    assert {"onnx", "pydantic"}.intersection(started.stdout.decode().split()) == {"onnx"}
