"""The command `demo`."""

import json
from typing import Annotated

import typer

from onnx_bisect.cli.common import Home, Json, Repo, open_workspace


def demo(
    everything: Annotated[bool, typer.Option("--all", help="Solve all three examples.")] = False,
    repo: Repo = None,
    home: Home = None,
    as_json: Json = False,
) -> None:
    """Solve a real ONNX segfault, from nothing."""
    from examples import EXAMPLES
    from onnx_bisect.cli.drive import drive, finish, printable
    from onnx_bisect.cli.saving import save
    from onnx_bisect.investigate.options import FindOptions
    from onnx_bisect.kinds import markdown

    workspace = open_workspace(repo=repo, home=home)
    reports = {}
    for example in EXAMPLES:
        typer.echo(f"{example.title} ({example.path})", err=True)
        repro = workspace.repros.add(example.path)
        options = FindOptions(action=example.action, expect=example.expect)
        report = drive(workspace, "find", repro, options)
        save(workspace, report, workspace.settings.home / "reports" / repro.id)
        if not everything:
            finish(report, as_json)
        reports[example.name] = report.model_dump(mode="json")
        if not as_json:
            typer.echo(printable(markdown(report)) + "\n")
    if as_json:
        typer.echo(json.dumps(reports, indent=2))
