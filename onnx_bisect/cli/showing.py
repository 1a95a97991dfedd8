"""Print a report: drawn on a terminal, as Markdown in a pipe or file, or as JSON."""

import sys

import typer

from onnx_bisect.cli.printable import printable
from onnx_bisect.cli.request import Request
from onnx_bisect.cli.screens.session import Session
from onnx_bisect.investigate.job import Report
from onnx_bisect.kinds import markdown


def is_drawn(request: Request) -> bool:
    return sys.stdout.isatty() and not request.as_json


def show(report: Report, session: Session) -> None:
    if is_drawn(session.request):
        from rich.console import Console

        from onnx_bisect.cli.screens.table import draw

        draw(report, session, Console(highlight=False))
    elif session.request.as_json:
        typer.echo(report.model_dump_json(indent=2))
    else:
        typer.echo(printable(markdown(report)))
