"""The commands `find` and `run`."""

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
    Runtime,
    RuntimeSrc,
    open_workspace,
)

Bad = Annotated[str | None, typer.Option(help="A REF that has the failure to chase.")]
Good = Annotated[str | None, typer.Option(help="A REF that does not; it bounds the search.")]
Introduced = Annotated[
    bool, typer.Option("--introduced", help="Also find the commit that brought the failure in.")
]
ReleasesOnly = Annotated[
    bool, typer.Option("--releases-only", help="Stop after the sweep of released wheels.")
]
Patch = Annotated[bool, typer.Option(help="Shrink the fix to a minimal patch.")]
Skip = Annotated[list[str] | None, typer.Option(help="A REF whose result is not to be believed.")]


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
    output: Annotated[
        Path | None, typer.Option("--output", "-o", help="A folder for the report and the patch.")
    ] = None,
    inputs: Inputs = None,
    flavour: FlavourOption = None,
    runtime: Runtime = None,
    runtime_src: RuntimeSrc = None,
    repo: Repo = None,
    home: Home = None,
    as_json: Json = False,
) -> None:
    """Find the releases that fail on a model, and the commit that fixed it."""
    from onnx_bisect.cli.drive import drive, finish
    from onnx_bisect.cli.saving import save
    from onnx_bisect.investigate.options import FindOptions

    options = FindOptions.model_validate(
        {
            "action": action,
            "expect": expect or (),
            "bad": bad,
            "good": good,
            "introduced": introduced,
            "releases_only": releases_only,
            "patch": patch,
            "skip": skip or (),
            "flavour": flavour,
            "runtime": runtime,
        }
    )
    workspace = open_workspace(repo=repo, home=home, runtime_src=runtime_src)
    repro = workspace.repros.add(model, inputs)
    report = drive(workspace, "find", repro, options)
    save(workspace, report, output or workspace.settings.home / "reports" / repro.id)
    finish(report, as_json)


def run(
    model: Model,
    at: Annotated[
        str | None, typer.Option(help="A release, tag, branch or commit. Default: newest release.")
    ] = None,
    build: Annotated[
        bool, typer.Option("--build", help="Build a release instead of running its wheel.")
    ] = False,
    action: ActionOption = None,
    expect: Expect = None,
    inputs: Inputs = None,
    flavour: FlavourOption = None,
    runtime: Runtime = None,
    runtime_src: RuntimeSrc = None,
    repo: Repo = None,
    home: Home = None,
    as_json: Json = False,
) -> None:
    """Run a model once, on one release or commit."""
    from onnx_bisect.cli.drive import drive, finish
    from onnx_bisect.jobs.run.report import RunOptions

    options = RunOptions.model_validate(
        {
            "at": at,
            "build": build,
            "action": action,
            "expect": expect or (),
            "flavour": flavour,
            "runtime": runtime,
        }
    )
    workspace = open_workspace(repo=repo, home=home, runtime_src=runtime_src)
    finish(drive(workspace, "run", workspace.repros.add(model, inputs), options), as_json)
