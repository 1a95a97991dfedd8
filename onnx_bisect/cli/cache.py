"""The command `cache`."""

import json
import shutil
from typing import Annotated

import typer

from onnx_bisect.cli.common import Home, Json, open_workspace


def cache(
    trim: Annotated[bool, typer.Option("--trim", help="Evict builds beyond the size cap.")] = False,
    clear: Annotated[
        bool, typer.Option("--clear", help="Remove all builds and objects. Results stay.")
    ] = False,
    home: Home = None,
    as_json: Json = False,
) -> None:
    """Show what the cache holds, or shrink it."""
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
