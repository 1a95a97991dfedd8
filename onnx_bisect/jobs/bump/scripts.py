"""Run the programs of build_scripts/bump in the sandbox, and keep what they write."""

import json
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path

from onnx_bisect.builds.wheels import Wheel
from onnx_bisect.core.errors import MachineError
from onnx_bisect.core.folders import make_once
from onnx_bisect.core.paths import BUILD_SCRIPTS
from onnx_bisect.core.values import digest
from onnx_bisect.sandbox.sandbox import Finished
from onnx_bisect.workspace import Workspace

# For a program that works through a whole suite, which takes well under a minute on one core.
SUITE_SECONDS = 1800


def version_of(*scripts: str) -> str:
    """Part of a cache key, so that nothing outlives the program that made it."""
    return digest(*((BUILD_SCRIPTS / "bump" / f"{name}.py").read_bytes() for name in scripts))


def cached(workspace: Workspace, kind: str, key: str, fill: Callable[[Path], object]) -> Path:
    return make_once(workspace.settings.home / "bump" / kind / key, fill)


def request_file(folder: Path, content: object) -> Path:
    path = folder / "request.json"
    path.write_text(json.dumps(content))
    return path


def start(
    workspace: Workspace,
    script: str,
    *arguments: Path,
    folder: Path,
    wheel: Wheel | None = None,
    read: Sequence[Path] = (),
    seconds: float = SUITE_SECONDS,
) -> Finished:
    """Run it beside `wheel`, or with our own packages. It may write to `folder` alone."""
    sandbox, module = workspace.sandbox, f"build_scripts.bump.{script}"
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


def ensure(finished: Finished, what: str) -> None:
    if finished.status or finished.timed_out:
        last_line = (finished.output.strip().splitlines() or [f"status {finished.status}"])[-1]
        why = "it did not finish in time" if finished.timed_out else finished.signal or last_line
        raise MachineError(f"Could not {what}: {why}")
