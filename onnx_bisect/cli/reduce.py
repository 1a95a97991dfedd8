"""The command `reduce`."""

from typing import Annotated

import typer

from onnx_bisect.cli.common import (
    ActionOption,
    Atol,
    Baseline,
    Dim,
    Expect,
    FlavourOption,
    Home,
    Inputs,
    InputValue,
    Json,
    Model,
    Repo,
    Rtol,
    Runtime,
    Shape,
    Unsafe,
    With,
)
from onnx_bisect.cli.request import Request

# Text, since a Path drops the slash that names a new folder.
Output = Annotated[
    str,
    typer.Option(
        "--output",
        "-o",
        help="A file or folder for the model. Its text and test go beside it.",
    ),
]


def reduce(
    model: Model,
    output: Output,
    action: ActionOption = None,
    expect: Expect = None,
    bad: Annotated[str | None, typer.Option(help="A REF where the model fails.")] = None,
    good: Annotated[str | None, typer.Option(help="A REF that has the fix.")] = None,
    anonymize: Annotated[
        bool, typer.Option("--anonymize", help="Replace all names and weights.")
    ] = False,
    inputs: Inputs = None,
    flavour: FlavourOption = None,
    runtime: Runtime = None,
    baseline: Baseline = None,
    rtol: Rtol = None,
    atol: Atol = None,
    shape: Shape = None,
    dim: Dim = None,
    value: InputValue = None,
    packages: With = None,
    unsafe: Unsafe = False,
    repo: Repo = None,
    home: Home = None,
    as_json: Json = False,
) -> Request:
    """Shrink a model while it still fails, and write a test for it."""
    from onnx_bisect.jobs.reduce.report import ReduceOptions

    return Request.of("reduce", ReduceOptions, locals())
