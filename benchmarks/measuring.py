"""What a command and all its children cost."""

import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

CHECKOUT = Path(__file__).parents[1]
# The first release, which is the baseline where no other program does the same job.
RELEASED = "603a638"


@dataclass(frozen=True)
class Cost:
    cpu: float
    wall: float
    # Of the largest one process.
    peak_mib: int
    output: str

    @property
    def report(self) -> Any:
        return json.loads(self.output)

    def __str__(self) -> str:
        return f"{self.cpu:7.1f} CPU-s {self.wall:7.1f} s {self.peak_mib:5} MiB"


def measure(
    command: Sequence[object], cwd: Path | None = None, env: Mapping[str, str] | None = None
) -> Cost:
    started = time.monotonic()
    with tempfile.TemporaryFile("w+") as out, tempfile.TemporaryFile("w+") as err:
        words = list(map(str, command))
        process = subprocess.Popen(
            words, cwd=cwd, env={**os.environ, **(env or {})}, stdout=out, stderr=err
        )
        _, process.returncode, usage = os.wait4(process.pid, 0)
        wall = time.monotonic() - started
        out.seek(0)
        err.seek(0)
        if process.returncode:
            sys.exit(f"{' '.join(words)} failed:\n{out.read()[-3000:]}{err.read()[-3000:]}")
        return Cost(usage.ru_utime + usage.ru_stime, wall, usage.ru_maxrss >> 10, out.read())


def ours(home: Path, *arguments: object, checkout: Path = CHECKOUT, **settings: object) -> Cost:
    command = [sys.executable, "-m", "onnx_bisect", *arguments]
    named = {"home": home, **settings}
    env = {f"ONNX_BISECT_{name.upper()}": str(value) for name, value in named.items()}
    return measure(command, with_bytecode(checkout), env)


@cache
def with_bytecode(checkout: Path) -> Path:
    """As an installed copy has it."""
    folders = ("onnx_bisect", "build_scripts", "service", "workers", "tests/support")
    measure([sys.executable, "-m", "compileall", "-q", *folders], checkout)
    return checkout


def released_checkout(within: Path) -> Path:
    (folder := within / "released").mkdir()
    measure(["sh", "-c", f'git archive {RELEASED} | tar -xC "$0"', folder], CHECKOUT)
    return folder
