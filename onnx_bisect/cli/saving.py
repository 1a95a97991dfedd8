"""Write a report's files where people can pick them up."""

from pathlib import Path

import typer

from onnx_bisect.history.trees import as_bytes
from onnx_bisect.job import Report


def save(report: Report, folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    files = {"report.md": report.markdown() + "\n", **report.files()}
    for name, text in files.items():
        (folder / name).write_bytes(as_bytes(text))
    typer.echo(f"Wrote {', '.join(files)} to {folder}", err=True)
