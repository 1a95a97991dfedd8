"""The command `check`."""

import os
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from onnx_bisect.cli.common import Expect, FlavourOption, Home, Inputs, Json, Repo, Unsafe, With
from onnx_bisect.cli.given import Given, MayRefuse, OnnxAction
from onnx_bisect.cli.printable import printable
from onnx_bisect.cli.request import Request
from onnx_bisect.core.errors import BadInput

if TYPE_CHECKING:
    from onnx_bisect.investigate.cases.folders import Sent
    from onnx_bisect.investigate.job import Report

# GitHub refuses a step summary of more than 1 MiB.
SUMMARY_BYTES = 1_000_000


@dataclass(frozen=True)
class CheckRequest(Request):
    given: Given = field(default_factory=Given)
    junit: Path | None = None

    def with_repros(self, store: Callable[["Sent"], str]) -> Request:
        from onnx_bisect.jobs.check.report import LONGEST_MESSAGE, CheckOptions

        if self.junit:
            _write(self.junit, "")
            # An earlier run's results must not pass for those of a run that stops halfway.
            if self.junit.is_file() and not self.junit.is_symlink():
                self.junit.unlink()
        taken = self.given.take(store, may_be_stored=True)
        unread = [{"name": name, "why": why[:LONGEST_MESSAGE]} for name, why in taken.unread]
        named = {"cases": taken.cases, "unread": unread, "repros": taken.names}
        # An empty folder names no repro, and still does not mean the stored ones.
        is_named = self.given.typed and dict(self.options)["stored"] is None
        options = dict(self.options) | named | ({"stored": False} if is_named else {})
        return replace(self, options=CheckOptions.model_validate(options))

    def hand_over(self, report: "Report") -> None:
        from onnx_bisect.jobs.check.for_ci import annotations, junit
        from onnx_bisect.jobs.check.report import CheckReport
        from onnx_bisect.kinds import markdown

        assert isinstance(report, CheckReport)
        if os.environ.get("GITHUB_ACTIONS") == "true":
            # The runner reads both streams, and standard output may be JSON or go to a file.
            for command in annotations(report):
                typer.echo(printable(command), err=True)
        try:
            if self.junit:
                _write(self.junit, junit(report))
            if summary := os.environ.get("GITHUB_STEP_SUMMARY"):
                text = markdown(report).encode(errors="replace")[:SUMMARY_BYTES]
                _write(Path(summary), text.decode(errors="ignore") + "\n\n", "a")
        except BadInput as error:
            if not report.having("regressed"):
                raise
            typer.echo(printable(f"error: {error}"), err=True)


def check(
    at: Annotated[
        str,
        typer.Option(
            metavar="X", help="What to check: a REF, pull/123, a working tree or a wheel file."
        ),
    ],
    typed: Annotated[
        list[Path] | None,
        typer.Argument(
            metavar="[REPRO]...",
            help="Models, scripts, folders of them, or names of stored repros. Default: all "
            "stored repros.",
            readable=False,
        ),
    ] = None,
    base: Annotated[
        str | None,
        typer.Option(metavar="Y", help="What to compare with. Without it, every repro must pass."),
    ] = None,
    known: Annotated[
        bool, typer.Option("--known", help="Also run the real bugs that ship with onnx-bisect.")
    ] = False,
    stored: Annotated[
        bool | None,
        typer.Option(help="Run all stored repros. Default: where no REPRO is named."),
    ] = None,
    blame: Annotated[bool, typer.Option(help="Find the commit behind each regression.")] = True,
    build: Annotated[
        bool, typer.Option("--build", help="Build a release instead of running its wheel.")
    ] = False,
    junit: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write the results as JUnit XML.")
    ] = None,
    action: OnnxAction = None,
    expect: Expect = None,
    may_refuse: MayRefuse = False,
    inputs: Inputs = None,
    packages: With = None,
    flavour: FlavourOption = None,
    unsafe: Unsafe = False,
    output: Annotated[
        Path | None, typer.Option("--output", "-o", help="A folder for the report.")
    ] = None,
    repo: Repo = None,
    home: Home = None,
    as_json: Json = False,
) -> Request:
    """Run many repros before and after a change.

    Exits with 1 on a regression, and with 3 if there is no repro or one could not be judged.
    """
    from onnx_bisect.core.actions import RUNTIME_ACTIONS
    from onnx_bisect.jobs.check.report import CheckOptions

    if action in RUNTIME_ACTIONS:
        raise BadInput(
            f"`check` compares two states of ONNX, and {action} runs ONNX Runtime. Store the "
            "repro with `onnx-bisect repros add`, and `onnx-bisect bump` will replay it."
        )
    given = Given.of(locals())
    request = CheckRequest.of("check", CheckOptions, {**locals(), "inputs": None, "packages": None})
    return replace(request, given=given, junit=junit)


def _write(file: Path, text: str, mode: str = "w") -> None:
    try:
        file.parent.mkdir(parents=True, exist_ok=True)
        with file.open(mode, encoding="utf-8") as out:
            out.write(text)
    except OSError as error:
        raise BadInput(f"Cannot write {str(file)!r}: {error.strerror}.") from error
