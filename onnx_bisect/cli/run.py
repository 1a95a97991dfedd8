"""The command `run`."""

from typing import Annotated, get_args

import typer

from onnx_bisect.cli.common import (
    ActionOption,
    Atol,
    Baseline,
    Build,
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
    RuntimeBuild,
    RuntimeSrc,
    Shape,
    Unsafe,
    With,
    fail_on_option,
)
from onnx_bisect.cli.git_bisect import FLAG, under_test
from onnx_bisect.cli.request import Gate, Request

OUTCOMES = "crash, timeout, error, wrong, ok, not_applicable, unbuildable or tool_error"


def run(
    model: Model,
    at: Annotated[
        str | None,
        typer.Option(
            metavar="REF", help="A release, tag, branch or commit. Default: the newest release."
        ),
    ] = None,
    build: Build = False,
    action: ActionOption = None,
    expect: Expect = None,
    fail_on: Annotated[list[str] | None, fail_on_option("OUTCOME", OUTCOMES)] = None,
    git_bisect: Annotated[
        bool,
        typer.Option(
            FLAG,
            help="For 'git bisect run': run the commit that is checked out, and exit with 1 on a "
            "failure, 125 if it cannot tell, and 128 on bad input.",
        ),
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
    runtime_src: RuntimeSrc = None,
    runtime_build: RuntimeBuild = None,
    packages: With = None,
    unsafe: Unsafe = False,
    repo: Repo = None,
    home: Home = None,
    as_json: Json = False,
) -> Request:
    """Run a model once, on one release or commit."""
    from onnx_bisect.core.observation import Outcome
    from onnx_bisect.jobs.run.report import RunOptions
    from onnx_bisect.search.outcomes import FAILURES

    gate = Gate.of("outcome", fail_on or (FAILURES if git_bisect else ()), get_args(Outcome))
    if git_bisect and not runtime:
        at, repo = under_test(at, repo)
    return Request.of("run", RunOptions, locals(), gate)
