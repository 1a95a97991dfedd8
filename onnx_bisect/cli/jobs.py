"""The command of each kind of job, and running what it asks on this machine."""

from collections.abc import Callable
from dataclasses import replace

import typer

from onnx_bisect.cli import (
    audit,
    backports,
    build,
    bump,
    check,
    find,
    git_bisect,
    reduce,
    run,
    triage,
    warm,
)
from onnx_bisect.cli.common import open_workspace
from onnx_bisect.cli.local_refs import repository_of, take_local_refs
from onnx_bisect.cli.request import Request

COMMANDS: dict[str, Callable[..., Request]] = {
    "find": find.find,
    "triage": triage.triage,
    "run": run.run,
    "check": check.check,
    "reduce": reduce.reduce,
    "backports": backports.backports,
    "audit": audit.audit,
    "bump": bump.bump,
    "build": build.build,
    "warm": warm.warm,
}


def run_here(request: Request | None, **_: object) -> None:
    """Takes what any command returned; those that are no jobs return None."""
    if request is None:
        return
    repo = request.settings.get("repo") or repository_of(request.local)
    workspace = open_workspace(**{**request.settings, "repo": repo})
    if request.runtime_build is not None:
        workspace.build_runtime_with(request.runtime_build)
    request = replace(request, options=take_local_refs(workspace, request.options, request.local))
    # Before the rest is imported, so that a refusal is quick.
    model, inputs = request.model, request.inputs
    repro = workspace.repros.add(model, inputs, script=request.script) if model else None
    workspace.sandbox.runs_scripts_unconfined = request.unsafe
    if repro and repro.script:
        workspace.sandbox.admit_scripts()
    request = request.with_repros(lambda sent: sent.store_in(workspace.repros).id)

    from onnx_bisect.cli.drive import conclude
    from onnx_bisect.cli.showing import show

    report, session = conclude(workspace, repro, request)
    show(report, session)
    request.hand_over(report)
    status = request.exit_status(report)
    if request.git_bisect and status != 1 and dict(report)["outcome"] in git_bisect.UNTOLD:
        status = git_bisect.SKIP
    raise typer.Exit(status)
