"""Several runs on one start of Python: together MODEL FOLDER SECONDS [WHEEL ACTION,...]...

Each run is a fork. Run N writes FOLDER/N.log and N.onnx, and "N STATUS SECONDS" is printed for it.
A run that takes more than SECONDS ends them all, since the others would be as slow.
"""

from __future__ import annotations

import _signal as signal  # type: ignore[import-not-found]
import ctypes
import gc
import os
import sys
import time

import bare  # type: ignore[import-not-found]
import wheel_probe  # type: ignore[import-not-found]

# Most of `import onnx`, and the same for all the wheels of one start.
COMMON = (
    "numpy",
    "google.protobuf.json_format",
    "argparse",
    "subprocess",
    "tarfile",
    "urllib.request",
)


def is_child(number: int) -> bool:
    """Fork. The parent waits, and reports the child's end as that of this run."""
    started = time.monotonic()
    if not (child := os.fork()):
        return True
    status = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
    if status == -signal.SIGALRM:
        signal.raise_signal(signal.SIGALRM)
    os.write(1, f"{number} {status} {time.monotonic() - started}\n".encode())
    return False


def run(model: str, folder: str, seconds: float, action: str, number: int) -> None:
    signal.setitimer(signal.ITIMER_REAL, seconds)
    log = os.open(f"{folder}/{number}.log", os.O_WRONLY | os.O_CREAT, 0o644)
    os.dup2(log, 1)
    os.dup2(log, 2)
    wheel_probe.main(action, model, f"{folder}/{number}.onnx")
    os._exit(0)


def main(model: str, folder: str, seconds: str, *wheels: str) -> None:
    # Once here, and not in each fork: every wheel loads the first, and nanobind the second.
    ctypes.CDLL("libstdc++.so.6")
    if sys.version_info >= (3, 10):
        __import__("enum")
    if not (is_bare := wheel_probe.BARE in os.environ):
        gc.disable()
        for module in COMMON:
            __import__(module)
    first = 0
    for wheel, named in zip(wheels[::2], wheels[1::2]):
        *earlier, last = actions = named.split(",")
        if is_child(first + len(earlier)):
            sys.path.insert(1, wheel)
            if earlier and is_bare:
                # This registers the operators, which is most of a run.
                bare.extension().defs.has_schema("Identity", "")
            for number, action in enumerate(earlier, first):
                if is_child(number):
                    run(model, folder, float(seconds), action, number)
            run(model, folder, float(seconds), last, first + len(earlier))
        first += len(actions)


if __name__ == "__main__":
    main(*sys.argv[1:])
    os._exit(0)
