"""A sweep of the wheels on disk imports nothing that only other work needs."""

import subprocess
import sys

PROGRAM = """
import sys
from onnx_bisect.cli import app, drive, showing
from onnx_bisect.kinds import KINDS
KINDS["find"]
print(*sys.modules)
"""
SPARED = ("git", "httpx", "numpy", "onnx", "sqlalchemy")
OF_OURS = ("jobs.audit", "jobs.bump", "jobs.check", "runtime.builds", "investigate.in_runtime")


def test_find_starts_without_git_httpx_and_the_other_jobs():
    started = subprocess.run([sys.executable, "-c", PROGRAM], capture_output=True, check=True)
    imported = set(started.stdout.decode().split())
    assert "onnx_bisect.jobs.find.plan" in imported
    assert imported.isdisjoint([*SPARED, *(f"onnx_bisect.{name}" for name in OF_OURS)])
