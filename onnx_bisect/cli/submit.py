"""The command `submit`: any job's command, done by a service."""

import inspect
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import Annotated, Any

import typer
from typer.core import TyperCommand

from onnx_bisect.cli.help import WithExample
from onnx_bisect.cli.jobs import COMMANDS
from onnx_bisect.core.errors import BadInput

DEFAULT_KIND = "find"
# The parameters of a job's command that speak of this machine, and not of the job.
LOCAL = ("repo", "home", "runtime_src", "runtime_build", "output", "git_bisect", "unsafe")
Kind = Annotated[
    str,
    typer.Option(
        "--kind",
        metavar="JOB",
        help=f"{', '.join(COMMANDS)}. It takes the arguments of that command, which --help "
        "then lists.",
    ),
]


def _own_options(
    kind: Kind = DEFAULT_KIND,
    server: Annotated[
        str, typer.Option(metavar="URL", envvar="ONNX_BISECT_SERVER", help="The service's URL.")
    ] = "http://127.0.0.1:8000",
    token: Annotated[
        str | None, typer.Option(envvar="ONNX_BISECT_TOKEN", help="An API token that may write.")
    ] = None,
    wait: Annotated[bool, typer.Option("--wait", help="Follow the job; print its report.")] = False,
    timeout: Annotated[
        float | None, typer.Option(min=0, help="Seconds to wait at most. The job goes on.")
    ] = None,
    output: Annotated[
        Path | None,
        typer.Option("--output", "-o", help="With --wait, a folder for the report and its files."),
    ] = None,
) -> None:
    """The options that `submit` adds to those of the job."""


def submit_for(kind: str) -> Callable[..., None]:
    """`submit` for one kind of job: a function with that command's parameters, and its own."""
    command = COMMANDS[kind]
    own = inspect.signature(_own_options).parameters
    theirs = inspect.signature(command).parameters

    def submit(**given: Any) -> None:
        """Send any job to a service."""
        from onnx_bisect.cli.sending import send

        ours = {name: given.pop(name) for name in own}
        request = command(**dict.fromkeys(theirs) | given)
        request = replace(request, output=ours["output"])
        send(request, ours["server"], ours["token"], ours["wait"], ours["timeout"])

    taken = [*own.values(), *(each for name, each in theirs.items() if name not in LOCAL)]
    parameters = [each.replace(kind=each.KEYWORD_ONLY) for each in taken]
    submit.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
    submit.__annotations__ = {each.name: each.annotation for each in parameters}
    return submit


class Submit(WithExample):
    """Reads its arguments as the kind of job that they name does."""

    def make_context(self, info_name: str | None, args: list[str], *rest: Any, **named: Any) -> Any:
        # `submit triage MODEL` is short for `submit --kind triage MODEL`.
        if args and args[0] in COMMANDS and not Path(args[0]).exists():
            args = ["--kind", *args]
        command: TyperCommand = self
        if (kind := _kind_in(args)) != DEFAULT_KIND:
            alone = typer.Typer(add_completion=False, rich_markup_mode=None)
            alone.command(cls=WithExample, epilog=self.epilog)(submit_for(kind))
            command = typer.main.get_command(alone)  # type: ignore[assignment]
        return TyperCommand.make_context(command, info_name, args, *rest, **named)


def _kind_in(args: list[str]) -> str:
    kind = DEFAULT_KIND
    for word, following in zip(args, [*args[1:], DEFAULT_KIND], strict=False):
        if word == "--kind" or word.startswith("--kind="):
            kind = following if word == "--kind" else word.removeprefix("--kind=")
    if kind not in COMMANDS:
        raise BadInput(f"--kind takes {', '.join(COMMANDS)}; not {kind!r}.")
    return kind
