"""The command `doctor`."""

import json
import logging
import shutil
from collections.abc import Callable
from typing import TYPE_CHECKING

import typer

from onnx_bisect.cli.common import Home, Json, Repo, open_workspace
from onnx_bisect.core.errors import BisectError, MachineError

if TYPE_CHECKING:
    from onnx_bisect.workspace import Workspace

# The tools and all release wheels take about half of it.
NEEDED_BYTES = 4 << 30


def doctor(repo: Repo = None, home: Home = None, as_json: Json = False) -> None:
    """Check that this machine can fetch, build and run."""
    workspace = open_workspace(repo=repo, home=home)
    # Its check says what the sandbox would warn of.
    logging.getLogger("onnx_bisect.sandbox").setLevel(logging.ERROR)
    checks = []
    for name, check in CHECKS.items():
        try:
            is_ok, detail = True, check(workspace)
        except (BisectError, OSError) as error:
            is_ok, detail = False, str(error)
        checks.append({"name": name, "ok": is_ok, "detail": detail})
        if not as_json:
            head = f"{'ok' if is_ok else 'FAILED':7}{name:10}"
            typer.echo(head + detail.replace("\n", "\n" + " " * len(head)))
    if as_json:
        typer.echo(json.dumps({"checks": checks}, indent=2))
    raise typer.Exit(0 if all(each["ok"] for each in checks) else 1)


def _disk(workspace: "Workspace") -> str:
    home = workspace.settings.home
    home.mkdir(parents=True, exist_ok=True)
    free = shutil.disk_usage(home).free
    if free < NEEDED_BYTES:
        raise MachineError(
            f"{home} has {free >> 20} MiB free. Set ONNX_BISECT_HOME to a larger disk."
        )
    return f"{free >> 30} GiB free in {home}"


def _git(_: "Workspace") -> str:
    if not (path := shutil.which("git")):
        raise MachineError("git is not installed.")
    return path


def _index(workspace: "Workspace") -> str:
    releases = workspace.wheels.releases("onnx")
    return f"{len(releases)} onnx wheels, {releases[0]} to {releases[-1]}"


def _history(workspace: "Workspace") -> str:
    history = workspace.history
    return " ".join([f"{history.name}, main at {history.label(history.main())}.", *history.notes()])


def _cache(workspace: "Workspace") -> str:
    from onnx_bisect.builds.cache import damaged_files
    from onnx_bisect.journal import Journal

    journal = Journal(workspace.settings.home)
    # These two raise for a file that only the user can make again.
    journal.findings()
    workspace.repros.check()
    if not (damaged := damaged_files(workspace.settings) + journal.damaged_observations()):
        return "no damaged files"
    more = f" and {len(damaged) - 5} more" if len(damaged) > 5 else ""
    return f"damaged, and made again when next needed: {', '.join(map(str, damaged[:5]))}{more}"


def _compiler(workspace: "Workspace") -> str:
    from onnx_bisect.builds.compiler import compiler_for

    compiler = compiler_for(workspace.settings, workspace.toolchain, "hardened")
    for program in ("ninja", "protoc"):
        compiler.tools.program(program)
    return str(compiler.program)


def _sandbox(workspace: "Workspace") -> str:
    if workspace.sandbox.bwrap is None:
        raise MachineError(workspace.sandbox.refusal)
    return f"bubblewrap, {workspace.sandbox.bwrap}"


CHECKS: dict[str, Callable[["Workspace"], str]] = {
    "disk": _disk,
    "git": _git,
    # Before the checks that would mend what it looks for.
    "cache": _cache,
    "index": _index,
    "history": _history,
    "compiler": _compiler,
    "sandbox": _sandbox,
}
