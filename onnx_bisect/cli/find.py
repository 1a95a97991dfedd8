"""The command `find`."""

from pathlib import Path
from typing import Annotated, get_args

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
    RuntimeBuild,
    RuntimeSrc,
    Shape,
    Unsafe,
    With,
    fail_on_option,
)
from onnx_bisect.cli.request import Gate, Request

STATUSES = "fixed, range, still_failing or not_reproduced"

Bad = Annotated[
    str | None,
    typer.Option(
        metavar="REF", help="A release, tag, branch or commit that has the failure to chase."
    ),
]
Good = Annotated[
    str | None,
    typer.Option(metavar="REF", help="One that does not have it; this bounds the search."),
]
Introduced = Annotated[
    bool, typer.Option("--introduced", help="Also find the commit that brought the failure in.")
]
ReleasesOnly = Annotated[
    bool, typer.Option("--releases-only", help="Try only the released wheels; build nothing.")
]
Patch = Annotated[bool, typer.Option(help="Shrink the fix to a minimal patch.")]
Skip = Annotated[
    list[str] | None, typer.Option(metavar="REF", help="Ignore this commit or release. Repeatable.")
]


def find(
    model: Model,
    action: ActionOption = None,
    expect: Expect = None,
    bad: Bad = None,
    good: Good = None,
    introduced: Introduced = False,
    releases_only: ReleasesOnly = False,
    patch: Patch = True,
    skip: Skip = None,
    fail_on: Annotated[list[str] | None, fail_on_option("STATUS", STATUSES)] = None,
    output: Annotated[
        Path | None, typer.Option("--output", "-o", help="A folder for the report and the patch.")
    ] = None,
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
    """Find the releases that fail on a model, and the fix."""
    from onnx_bisect.investigate.answer import Status
    from onnx_bisect.investigate.options import FindOptions

    return Request.of("find", FindOptions, locals(), Gate.of("status", fail_on, get_args(Status)))
