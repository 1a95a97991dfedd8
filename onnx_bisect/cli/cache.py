"""The command `cache`, and its `export` and `import`."""

import json
import shutil
from collections import Counter
from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

from onnx_bisect.cli.common import Home, Json, Repo, open_workspace
from onnx_bisect.cli.printable import printable
from onnx_bisect.cli.warm import Range, ends_of
from onnx_bisect.core.errors import BadInput
from onnx_bisect.core.host import require_linux

COULD_NOT_TAKE_ALL = 3

app = typer.Typer(rich_markup_mode=None)


@app.callback(invoke_without_command=True)
def cache(
    context: typer.Context,
    trim: Annotated[bool, typer.Option("--trim", help="Evict builds beyond the size cap.")] = False,
    clear: Annotated[
        bool, typer.Option("--clear", help="Remove all builds and objects. Results stay.")
    ] = False,
    home: Home = None,
    as_json: Json = False,
) -> None:
    """Show what the cache holds, shrink it, or move its builds."""
    if name := context.invoked_subcommand:
        if trim or clear or home or as_json:
            raise BadInput(f"Give the options of `cache {name}` after the word {name}.")
        return
    require_linux("`onnx-bisect cache`")

    from pydantic import ByteSize

    from onnx_bisect.builds import cache as store

    settings = open_workspace(home=home).settings
    if clear:
        store.trim(settings, cap=0, in_use=0)
        for objects in ("ccache", "runtime/trees", "runtime/ccache"):
            shutil.rmtree(settings.home / objects, ignore_errors=True)
    elif trim:
        store.trim(settings)
    sizes = {name: store.size_of(folder) for name, folder in store.parts(settings).items()}
    if as_json:
        about = {"home": str(settings.home), "cap": settings.cache_size, "parts": sizes}
        typer.echo(json.dumps(about, indent=2))
        return
    typer.echo(
        f"{settings.home}; builds and objects are capped at {settings.cache_size.human_readable()}"
    )
    for name, size in {**sizes, "total": sum(sizes.values())}.items():
        typer.echo(f"  {name:14}{ByteSize(size).human_readable():>10}")


@app.command()
def export(
    commits: Range,
    file: Annotated[Path, typer.Argument(help="The file to write.")],
    repo: Repo = None,
    home: Home = None,
    as_json: Json = False,
) -> None:
    """Write the builds of a range to one file."""
    require_linux("`onnx-bisect cache export`")

    from pydantic import ByteSize

    from onnx_bisect.builds import bundles
    from onnx_bisect.core.markup import counted

    workspace = open_workspace(repo=repo, home=home)
    steps = workspace.history.between(*map(workspace.history.resolve, ends_of(commits)))
    if not (targets := bundles.builds_of(workspace.settings, workspace.builds, steps)):
        raise BadInput(f"Nothing of {commits} is built here. `onnx-bisect warm` builds a range.")
    unpacked, packed = bundles.write(workspace.builds, targets, file), file.stat().st_size
    if as_json:
        about = {"commits": len(steps), "builds": len(targets), "bytes": packed}
        typer.echo(json.dumps({**about, "unpacked_bytes": unpacked}, indent=2))
        return
    small, large = (ByteSize(each).human_readable() for each in (packed, unpacked))
    what = f"{counted(len(targets), 'build')} of {counted(len(steps), 'commit')}"
    typer.echo(printable(f"Wrote {what} to {file}: {small}, from {large}."))


@app.command("import")
def import_builds(
    file: Annotated[Path, typer.Argument(help="A file that `cache export` wrote.", readable=False)],
    repo: Repo = None,
    home: Home = None,
    as_json: Json = False,
) -> None:
    """Take the builds in such a file. Exits with 3 if one does not fit this machine."""
    require_linux("`onnx-bisect cache import`")

    from onnx_bisect.builds import bundles
    from onnx_bisect.core.markup import counted

    workspace = open_workspace(repo=repo, home=home)
    workspace.builds.admit_imported()
    found = bundles.read(workspace.settings, workspace.builds, workspace.history, file)
    if as_json:
        typer.echo(json.dumps(asdict(found), indent=2))
    else:
        had = f"; {len(found.present)} here already" * bool(found.present)
        typer.echo(f"Imported {counted(len(found.added), 'build')}{had}.")
        for why, count in Counter(why for _, why in found.refused).items():
            typer.echo(printable(f"Left out {counted(count, 'build')}. {why}"))
    raise typer.Exit(COULD_NOT_TAKE_ALL if found.refused else 0)
