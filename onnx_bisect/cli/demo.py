"""The command `demo`."""

import json
from typing import Annotated

import typer

from onnx_bisect.cli.common import Home, Json, Repo, open_workspace
from onnx_bisect.cli.request import Request


def demo(
    everything: Annotated[bool, typer.Option("--all", help="Solve all three examples.")] = False,
    repo: Repo = None,
    home: Home = None,
    as_json: Json = False,
) -> None:
    """Solve a real ONNX segfault, from nothing."""
    from examples import EXAMPLES
    from onnx_bisect.cli.drive import conclude
    from onnx_bisect.cli.showing import show
    from onnx_bisect.investigate.options import FindOptions

    settings = {"repo": repo, "home": home}
    workspace = open_workspace(**settings)
    reports = {}
    for example in EXAMPLES if everything else EXAMPLES[:1]:
        typer.echo(f"{example.title} ({example.path})", err=True)
        options = FindOptions(action=example.action, expect=example.expect)
        request = Request("find", options, example.path, settings=settings, as_json=as_json)
        report, session = conclude(workspace, workspace.repros.add(example.path), request)
        reports[example.name] = report.model_dump(mode="json")
        if not (everything and as_json):
            show(report, session)
        if everything and not as_json:
            typer.echo()
    if everything and as_json:
        typer.echo(json.dumps(reports, indent=2))
