"""The command `audit`."""

from pathlib import Path
from typing import Annotated

import typer

from onnx_bisect.cli.common import Home, Json, Repo
from onnx_bisect.cli.request import Request


def audit(
    branch: Annotated[str, typer.Option(help="A release line such as 1.17, or any REF.")],
    until: Annotated[
        str | None, typer.Option(help="The last commit to consider. Default: main.")
    ] = None,
    since: Annotated[
        str | None, typer.Option(help="Only commits after this one. Default: all since the fork.")
    ] = None,
    list_only: Annotated[
        bool, typer.Option("--list-only", help="List what is missing, and try no pick.")
    ] = False,
    output: Annotated[
        Path | None, typer.Option("--output", "-o", help="A folder for the script and the texts.")
    ] = None,
    repo: Repo = None,
    home: Home = None,
    as_json: Json = False,
) -> Request:
    """Find the fixes that a release branch lacks, from their own tests."""
    from onnx_bisect.jobs.audit.report import AuditOptions

    return Request.of("audit", AuditOptions, locals())
