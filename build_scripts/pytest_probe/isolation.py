"""Runs the collected tests in a child process, and forks another where one dies."""

import os
import random
import signal
import sys
from pathlib import Path
from typing import Any, List

from .recording import Recorder

# The limit is on CPU time, which a busy machine does not stretch. This is for a test that sleeps.
WALL_CLOCK_FACTOR = 10
LAST_OUTPUT_BYTES = 1000


class Isolation:
    """A pytest plugin."""

    def __init__(self, recorder: Recorder, folder: Path, seconds: float) -> None:
        self._recorder = recorder
        self._done, self._output = folder / "done", folder / "output"
        self._seconds = seconds

    def pytest_runtestloop(self, session: Any) -> bool:
        items = list(session.items)
        while items:
            status = self._in_child(items)
            if status in (-signal.SIGKILL, -signal.SIGTERM):
                # The machine did that, as for lack of memory. Dying alike tells our caller so.
                os.kill(os.getpid(), -status)
            # An earlier test may have spoilt the process, so only the first in one is blamed.
            if not (done := self._done.stat().st_size):
                self._blame(items[0], status)
            items = items[done or 1 :]
        return True

    def _in_child(self, items: List[Any]) -> int:
        """The child's exit status. It adds a byte to a file for each test that ends."""
        self._done.write_bytes(b"")
        sys.stdout.flush()
        if child := os.fork():
            return os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
        try:
            output = os.open(self._output, os.O_WRONLY | os.O_CREAT | os.O_APPEND)
            os.dup2(output, 1)
            os.dup2(output, 2)
            with self._done.open("ab", buffering=0) as done:
                for item, following in zip(items, [*items[1:], None]):
                    os.ftruncate(output, 0)
                    self._run(item, following)
                    done.write(b".")
            os._exit(0)
        finally:
            os._exit(1)

    def _run(self, item: Any, following: Any) -> None:
        # A test with random inputs gets the same ones on every ONNX.
        random.seed(0)
        if "numpy.random" in sys.modules:
            sys.modules["numpy.random"].seed(0)
        signal.setitimer(signal.ITIMER_PROF, self._seconds)
        signal.setitimer(signal.ITIMER_REAL, self._seconds * WALL_CLOCK_FACTOR)
        item.config.hook.pytest_runtest_protocol(item=item, nextitem=following)

    def _blame(self, item: Any, status: int) -> None:
        if status in (-signal.SIGPROF, -signal.SIGALRM):
            self._recorder.write(item, outcome="hung")
        elif status >= 0:
            self._recorder.write(item, outcome="failed", message=f"It exited with {status}.")
        else:
            said = self._output.read_bytes()[-LAST_OUTPUT_BYTES:].decode(errors="replace")
            name = signal.Signals(-status).name
            self._recorder.write(item, outcome="crashed", signal=name, message=said)
