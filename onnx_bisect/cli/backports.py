"""The command `backports`."""

from pathlib import Path
from typing import Annotated

import typer

from onnx_bisect.cli.common import (
    ActionOption,
    Expect,
    FlavourOption,
    Home,
    Inputs,
    Json,
    Model,
    Repo,
    open_workspace,
)
from onnx_bisect.cli.find import Bad, Skip


def backports(
    model: Model,
    fix: Annotated[
        str | None, typer.Option(help="The REF of the fix. Default: search for it.")
    ] = None,
    branch: Annotated[
        list[str] | None,
        typer.Option(help="A release line such as 1.17, or any REF. Default: those maintained."),
    ] = None,
    action: ActionOption = None,
    expect: Expect = None,
    bad: Bad = None,
    skip: Skip = None,
    output: Annotated[
        Path | None, typer.Option("--output", "-o", help="A folder for the patches and texts.")
    ] = None,
    inputs: Inputs = None,
    flavour: FlavourOption = None,
    repo: Repo = None,
    home: Home = None,
    as_json: Json = False,
) -> None:
    """Prove, by building, which release branches still need a model's fix."""
    from onnx_bisect.cli.drive import drive, finish
    from onnx_bisect.cli.saving import save
    from onnx_bisect.jobs.backports.report import BackportsOptions

    options = BackportsOptions.model_validate(
        {
            "fix": fix,
            "branches": branch or (),
            "action": action,
            "expect": expect or (),
            "bad": bad,
            "skip": skip or (),
            "flavour": flavour,
        }
    )
    workspace = open_workspace(repo=repo, home=home)
    repro = workspace.repros.add(model, inputs)
    report = drive(workspace, "backports", repro, options)
    save(workspace, report, output or workspace.settings.home / "reports" / repro.id / "backports")
    finish(report, as_json)
