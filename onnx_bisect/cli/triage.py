"""The command `triage`."""

from typing import Annotated, get_args

import typer

from onnx_bisect.cli.common import (
    Atol,
    Build,
    Dim,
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
    fail_on_option,
)
from onnx_bisect.cli.request import Gate, Request

OWNERS = "model, inputs, onnx or onnxruntime"


def triage(
    model: Model,
    inputs: Inputs = None,
    at: Annotated[
        str | None, typer.Option(help="The ONNX to ask: any REF. Default: the newest release.")
    ] = None,
    build: Build = False,
    fail_on: Annotated[list[str] | None, fail_on_option("OWNER", OWNERS)] = None,
    runtime: Runtime = None,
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
    """Say whose fault a failure is: the model's, ONNX's or ORT's."""
    from onnx_bisect.investigate.triage.result import Owner, TriageOptions

    return Request.of("triage", TriageOptions, locals(), Gate.of("owner", fail_on, get_args(Owner)))
