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
    Unsafe,
    With,
)
from onnx_bisect.cli.find import Bad, Skip
from onnx_bisect.cli.request import Request


def backports(
    model: Model,
    fix: Annotated[
        str | None, typer.Option(help="The REF of the fix. Default: search for it.")
    ] = None,
    branches: Annotated[
        list[str] | None,
        typer.Option(
            "--branch", help="A release line such as 1.17, or any REF. Default: those maintained."
        ),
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
    packages: With = None,
    unsafe: Unsafe = False,
    repo: Repo = None,
    home: Home = None,
    as_json: Json = False,
) -> Request:
    """Prove which release branches still need a model's fix."""
    from onnx_bisect.jobs.backports.report import BackportsOptions

    return Request.of("backports", BackportsOptions, locals())
