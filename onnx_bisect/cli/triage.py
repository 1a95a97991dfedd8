"""The command `triage`."""

from typing import Annotated, get_args

import typer

from onnx_bisect.cli.common import (
    Build,
    Home,
    Inputs,
    Json,
    Model,
    Repo,
    Runtime,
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
    packages: With = None,
    unsafe: Unsafe = False,
    repo: Repo = None,
    home: Home = None,
    as_json: Json = False,
) -> Request:
    """Say whose fault a failure is: the model's, ONNX's or ORT's."""
    from onnx_bisect.investigate.triage.result import Owner, TriageOptions

    return Request.of("triage", TriageOptions, locals(), Gate.of("owner", fail_on, get_args(Owner)))
