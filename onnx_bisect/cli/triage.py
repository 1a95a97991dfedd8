"""The command `triage`."""

from typing import Annotated

import typer

from onnx_bisect.cli.common import Home, Inputs, Json, Model, Repo, Runtime, open_workspace


def triage(
    model: Model,
    inputs: Inputs = None,
    at: Annotated[
        str | None, typer.Option(help="The ONNX to ask: any REF. Default: the newest release.")
    ] = None,
    build: Annotated[
        bool, typer.Option("--build", help="Build a release instead of running its wheel.")
    ] = False,
    runtime: Runtime = None,
    repo: Repo = None,
    home: Home = None,
    as_json: Json = False,
) -> None:
    """Run a model through every layer apart, and say whose fault its failure is."""
    workspace = open_workspace(repo=repo, home=home)
    # Before the rest is imported, so that a refusal is quick.
    repro = workspace.repros.add(model, inputs)

    from onnx_bisect.cli.drive import drive, finish
    from onnx_bisect.investigate.triage.result import TriageOptions

    options = TriageOptions(at=at, build=build, runtime=runtime)
    finish(drive(workspace, "triage", repro, options), as_json)
