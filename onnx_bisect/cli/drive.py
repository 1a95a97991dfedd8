"""Run a job on this machine: its progress goes to standard error, and its files to a folder."""

import shlex
from dataclasses import replace
from pathlib import Path

import typer

from onnx_bisect.api import complete
from onnx_bisect.builds.cache import trim
from onnx_bisect.cli.printable import printable
from onnx_bisect.cli.progress import progress_display
from onnx_bisect.cli.request import Request
from onnx_bisect.cli.saving import LocalRepros, ReducedFiles, prepare_folder, save
from onnx_bisect.cli.screens.session import Session
from onnx_bisect.cli.showing import is_drawn
from onnx_bisect.core.values import digest
from onnx_bisect.find_report import FindReport
from onnx_bisect.investigate.job import Report
from onnx_bisect.jobs.find.command import with_paths
from onnx_bisect.jobs.reduce.report import ReduceReport
from onnx_bisect.repro.repro import Repro
from onnx_bisect.workspace import Workspace

# Their files are part of the answer, so they are written even where nobody asked.
ALWAYS_SAVED = ("find", "backports", "audit", "bump")


def conclude(workspace: Workspace, repro: Repro | None, request: Request) -> tuple[Report, Session]:
    """Run the job and write its files."""
    reduced = ReducedFiles.of(str(request.output)) if request.kind == "reduce" else None
    folder = Path(request.output) if request.output and not reduced else None
    if reduced:
        reduced.prepare(spared=[each for each in (request.model, request.inputs) if each])
    if folder:
        prepare_folder(folder)

    with progress_display() as display:
        report = complete(workspace, request.kind, repro, request.options, display.watch)
    trim(workspace.settings)
    report = _with_typed_paths(report, request)

    session, drawn = Session(request), is_drawn(request)
    if folder or drawn or request.kind in ALWAYS_SAVED:
        folder = folder or _folder_in_home(workspace, repro, request)
        session = session.having_saved(
            save(request.kind, report, folder, LocalRepros(workspace.repros))
        )
        if not drawn:
            _say(f"Wrote {', '.join(each.name for each in session.files)} to {folder}")
    if reduced and isinstance(report, ReduceReport):
        written = reduced.write(report, workspace.repros.get(report.reduced))
        session = replace(session, files=tuple(written))
        if not drawn:
            _say(f"Wrote {', '.join(map(str, written))}")
    return report, session


def _with_typed_paths(report: Report, request: Request) -> Report:
    if not isinstance(report, FindReport):
        return report
    given = (request.inputs, request.settings.get("runtime_src"))
    inputs, source = (str(each) if each else None for each in given)
    command = with_paths(report.command, str(request.model), inputs, source)
    if request.runtime_build:
        command += " " + shlex.join(["--runtime-build", request.runtime_build])
    return report.model_copy(update={"command": command})


def _folder_in_home(workspace: Workspace, repro: Repro | None, request: Request) -> Path:
    folder = workspace.settings.home / "reports"
    if repro is None:
        return folder / request.kind / digest(request.options.model_dump_json())[:8]
    return folder / repro.id if request.kind == "find" else folder / repro.id / request.kind


def _say(line: str) -> None:
    typer.echo(printable(line), err=True)
