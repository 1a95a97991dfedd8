"""The table of commands."""

from typing import Annotated

import typer

from onnx_bisect.cli import (
    backports,
    build,
    bump,
    cache,
    demo,
    doctor,
    find,
    notify,
    reduce,
    serve,
    submit,
    tokens,
    triage,
    worker,
)
from onnx_bisect.cli.refusals import Refusing

app = typer.Typer(
    cls=Refusing,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
)


@app.callback(invoke_without_command=True)
def start(
    context: typer.Context,
    version: Annotated[bool, typer.Option("--version", help="Print the version.")] = False,
) -> None:
    """From a model that crashes ONNX or ONNX Runtime to the commit that fixed it, with proof."""
    if version:
        from importlib import metadata

        typer.echo(metadata.version("onnx-bisect"))
        raise typer.Exit
    if context.invoked_subcommand is None:
        typer.echo(context.get_help())


for command in (
    *(demo.demo, find.find, find.run, triage.triage, reduce.reduce, backports.backports),
    *(bump.bump, build.build, cache.warm, cache.cache, doctor.doctor),
    *(serve.serve, worker.worker, submit.submit, notify.notify),
):
    app.command()(command)
app.add_typer(tokens.app, name="tokens")
