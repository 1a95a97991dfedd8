"""The table of commands."""

from collections.abc import Callable
from typing import Annotated, Any

import typer

from onnx_bisect.cli import cache, demo, doctor, jobs, notify, repros, serve, submit, tokens, worker
from onnx_bisect.cli.help import WithExample
from onnx_bisect.cli.refusals import Refusing
from onnx_bisect.core.host import require_linux


class OnLinux(WithExample):
    """A command that does its work on this machine. Its --help works anywhere."""

    def invoke(self, ctx: Any) -> Any:
        require_linux(f"`onnx-bisect {self.name}`")
        return super().invoke(ctx)


app = typer.Typer(
    cls=Refusing,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
)


@app.callback(invoke_without_command=True, result_callback=jobs.run_here)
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


COMMANDS: list[Callable[..., object]] = [demo.demo, doctor.doctor]
COMMANDS += [*jobs.COMMANDS.values(), serve.serve, worker.worker, notify.notify]
for command in COMMANDS:
    app.command(command.__name__, cls=OnLinux)(command)
app.command(cls=submit.Submit)(submit.submit_for(submit.DEFAULT_KIND))
app.add_typer(cache.app, name="cache")
app.add_typer(repros.app, name="repros")
app.add_typer(tokens.app, name="tokens")
