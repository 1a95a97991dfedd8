"""The commands under `repros`: the stored repros, here or on a server."""

import json
import tempfile
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from onnx_bisect.cli.common import Baseline, Expect, Home, Inputs, Json, With
from onnx_bisect.cli.given import Given, MayRefuse, OnnxAction
from onnx_bisect.cli.printable import printable
from onnx_bisect.core.errors import BadInput

if TYPE_CHECKING:
    from onnx_bisect.cli.shelves import Shelf
    from onnx_bisect.investigate.cases.case import Case

app = typer.Typer(
    help="List, add, remove, export and import the repros that gates run.",
    rich_markup_mode=None,
    no_args_is_help=True,
)

Server = Annotated[
    str | None, typer.Option(metavar="URL", help="Work on this service's repros, not on ours.")
]
Token = Annotated[str | None, typer.Option(envvar="ONNX_BISECT_TOKEN", help="Its API token.")]
Folder = Annotated[Path, typer.Argument(help="A folder with one folder for each repro.")]
ORIGINS = {"find": "from find", "added": "added"}


@app.command("list")
def list_repros(
    server: Server = None, token: Token = None, home: Home = None, as_json: Json = False
) -> None:
    """Show the repros that `check`, `bump` and `backports` run."""
    cases = _open(server, token, home).cases()
    empty = "No repro is stored. `onnx-bisect repros add` stores one, and so does `find`."
    _tell(cases, as_json, "" if cases else empty)


@app.command()
def add(
    typed: Annotated[
        list[Path],
        typer.Argument(metavar="REPRO...", help="Models, scripts or folders.", readable=False),
    ],
    name: Annotated[str | None, typer.Option(help="Its name. Default: the file's.")] = None,
    action: OnnxAction = None,
    expect: Expect = None,
    may_refuse: MayRefuse = False,
    baseline: Baseline = None,
    inputs: Inputs = None,
    packages: With = None,
    server: Server = None,
    token: Token = None,
    home: Home = None,
    as_json: Json = False,
) -> None:
    """Store repros, without running them."""
    _add(_open(server, token, home), Given.of(locals()), name, as_json)


@app.command()
def remove(
    names: Annotated[list[str], typer.Argument(metavar="NAME...", help="As `list` shows them.")],
    server: Server = None,
    token: Token = None,
    home: Home = None,
    as_json: Json = False,
) -> None:
    """Take repros off the list. What was found for them stays."""
    from onnx_bisect.investigate.cases.stored import required

    shelf = _open(server, token, home)
    listed = shelf.cases()
    cases = {(case := required(listed, name)).name: case for name in names}
    # A name with a suffix may lose it once its namesake is gone, so it goes first.
    for name in sorted(cases, key=len, reverse=True):
        shelf.remove(name)
    _tell(list(cases.values()), as_json, f"Removed {_counted(len(cases))}.")


@app.command()
def export(
    folder: Folder,
    server: Server = None,
    token: Token = None,
    home: Home = None,
    as_json: Json = False,
) -> None:
    """Write the stored repros as plain files, which `check` and `import` read."""
    from onnx_bisect.investigate.cases.folders import copy_cases

    shelf = _open(server, token, home)
    cases = shelf.cases()
    with tempfile.TemporaryDirectory() as scratch:
        (written := Path(scratch, "repros")).mkdir()
        shelf.export(written)
        try:
            copy_cases(written, folder)
        except OSError as error:
            raise BadInput(f"Cannot write to {str(folder)!r}: {error.strerror or error}.") from None
    _tell(cases, as_json, f"Wrote {_counted(len(cases))} to {folder}.")


@app.command("import")
def import_repros(
    folder: Folder,
    server: Server = None,
    token: Token = None,
    home: Home = None,
    as_json: Json = False,
) -> None:
    """Store every repro of an exported folder. Doing it twice changes nothing."""
    shelf = _open(server, token, home)
    if not folder.is_dir():
        raise BadInput(f"{folder} is not a folder. For one file, use `onnx-bisect repros add`.")
    _add(shelf, Given([folder]), None, as_json)


def _open(server: str | None, token: str | None, home: Path | None) -> "Shelf":
    from onnx_bisect.cli.shelves import open_shelf

    return open_shelf(server, token, home)


def _add(shelf: "Shelf", given: Given, name: str | None, as_json: bool) -> None:
    from onnx_bisect.investigate.cases.case import Case

    taken = given.take(shelf.store)
    if taken.unread:
        causes = "\n".join(f"{member}: {why}" for member, why in taken.unread)
        raise BadInput(f"Nothing was added, since some repros cannot be read.\n{causes}")
    if not taken.cases:
        raise BadInput(f"{given.typed[0]} holds no repro.")
    if name is not None and len(taken.cases) > 1:
        raise BadInput(f"--name is for one repro, and these are {len(taken.cases)}.")
    renamed = {} if name is None else {"name": name.strip()}
    added = [shelf.add(Case.model_validate(dict(each) | renamed)) for each in taken.cases]
    _tell(added, as_json, f"Stored {_counted(len(added))}.")


def _counted(number: int) -> str:
    from onnx_bisect.core.markup import counted

    return counted(number, "repro")


def _tell(cases: Sequence["Case"], as_json: bool, summary: str) -> None:
    if as_json:
        typer.echo(json.dumps({"repros": [c.model_dump(mode="json") for c in cases]}, indent=2))
        return
    rows = [
        (
            " ".join(printable(each.name).split()),
            each.repro[:8],
            each.action or "any action",
            ORIGINS[each.origin],
            printable(", ".join([*each.expect, *["may refuse"] * each.may_refuse])),
        )
        for each in cases
    ]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        typer.echo("  ".join(map(str.ljust, row, widths)).rstrip())
    if summary:
        typer.echo(printable(summary))
