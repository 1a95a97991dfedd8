"""The commands under `tokens`. They open the service's database themselves."""

from typing import Annotated, Literal

import typer

from onnx_bisect.cli.common import Home
from onnx_bisect.cli.serve import open_service

app = typer.Typer(
    help="Make, list and revoke the service's API tokens.",
    rich_markup_mode=None,
    no_args_is_help=True,
)

Name = Annotated[str, typer.Argument(help="Who or what holds the token.")]


@app.command()
def create(
    name: Name,
    scope: Annotated[
        Literal["read", "write", "script"],
        typer.Option(help="write includes read, and script may also send scripts."),
    ] = "write",
    home: Home = None,
) -> None:
    """Print a new token. Only its hash is kept, so it cannot be shown again."""
    from service.api import tokens

    typer.echo(tokens.create(open_service(home=home), name, scope))


@app.command("list")
def list_tokens(home: Home = None) -> None:
    """Print each token's name, scope and date."""
    from service.api import tokens

    with open_service(home=home).read() as session:
        for token in tokens.every(session):
            state = "revoked" if token.revoked_at else token.scope
            typer.echo(f"{token.name}\t{state}\t{token.created_at:%Y-%m-%d}")


@app.command()
def revoke(name: Name, home: Home = None) -> None:
    """End a token, with effect from the next request."""
    from service.api import tokens

    tokens.revoke(open_service(home=home), name)
