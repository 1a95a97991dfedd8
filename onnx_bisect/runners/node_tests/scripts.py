"""Run the programs of build_scripts/bump in the sandbox."""

import json
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from onnx_bisect.builds.wheels import Wheel
from onnx_bisect.core.errors import MachineError
from onnx_bisect.core.paths import BUILD_SCRIPTS
from onnx_bisect.core.scratch import scratch_folder
from onnx_bisect.core.values import digest
from onnx_bisect.runners.bench import Bench
from onnx_bisect.sandbox.sandbox import Finished

# For a program that works through a whole suite, which takes well under a minute on one core.
SUITE_SECONDS = 1800
# Part of every key, so that no result outlives the programs that made it.
VERSION = digest(*(path.read_bytes() for path in sorted(BUILD_SCRIPTS.glob("bump/*.py"))))


def request_file(folder: Path, content: object) -> Path:
    path = folder / "request.json"
    path.write_text(json.dumps(content))
    return path


def start(
    bench: Bench,
    script: str,
    *arguments: Path,
    folder: Path,
    wheel: Wheel | None = None,
    read: Sequence[Path] = (),
    seconds: float = SUITE_SECONDS,
) -> Finished:
    """Run it beside `wheel`, or with our own packages. It may write to `folder` alone."""
    sandbox, module = bench.sandbox, f"build_scripts.bump.{script}"
    limits = replace(sandbox.run_limits, seconds=seconds)
    if wheel is None:
        return sandbox.run_module(
            module, *arguments, cwd=folder, read=read, write=[folder], limits=limits
        )
    return sandbox.run(
        [wheel.python, "-S", "-m", module, *arguments],
        cwd=folder,
        read=[*wheel.read, *read],
        write=[folder],
        env=wheel.env(BUILD_SCRIPTS.parent),
        limits=limits,
    )


def output_of(bench: Bench, script: str, wheel: Wheel, what: str) -> Any:
    """The JSON that a script writes about a wheel."""
    with scratch_folder() as folder:
        output = folder / "output"
        ensure(start(bench, script, output, folder=output.parent, wheel=wheel), what)
        return json.loads(output.read_text())


def ensure(finished: Finished, what: str) -> None:
    """Raise MachineError unless the program succeeded."""
    if finished.status or finished.timed_out:
        last_line = (finished.output.strip().splitlines() or [f"status {finished.status}"])[-1]
        why = "it did not finish in time" if finished.timed_out else finished.signal or last_line
        raise MachineError(f"Could not {what}: {why}")
