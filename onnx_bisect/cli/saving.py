"""Write a report's files where people can pick them up."""

import shutil
from pathlib import Path

import typer

from onnx_bisect.find_report import FindReport
from onnx_bisect.history.trees import as_bytes
from onnx_bisect.investigate.job import Report
from onnx_bisect.kinds import markdown
from onnx_bisect.workspace import Workspace


def save(workspace: Workspace, report: Report, folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    files = {"report.md": markdown(report) + "\n", **report.files()}
    for name, text in files.items():
        (folder / name).write_bytes(as_bytes(text))
    names = list(files)
    for each in report.result.answer.workarounds if isinstance(report, FindReport) else ():
        if each.repro:
            names.append(f"workaround-{each.name}.onnx")
            shutil.copyfile(workspace.repros.get(each.repro).model, folder / names[-1])
    typer.echo(f"Wrote {', '.join(names)} to {folder}", err=True)
