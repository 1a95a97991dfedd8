"""How a call in a child process ends."""

import signal
import subprocess
import sys

import pytest

CALLER = """
import os, sys
from onnx_bisect.sandbox.forking import call_in_child
print(call_in_child(lambda: os.kill(os.getpid(), int(sys.argv[1]))).timed_out)
"""


@pytest.mark.parametrize(
    ("sent", "status", "timed_out"),
    [(signal.SIGSEGV, 0, "False"), (signal.SIGALRM, 0, "True"), (signal.SIGKILL, -9, "")],
)
def test_only_a_crash_is_the_models_doing(sent, status, timed_out):
    command = [sys.executable, "-c", CALLER, str(int(sent))]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    assert (done.returncode, done.stdout.strip()) == (status, timed_out)
