"""The command `build`."""

from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer

from onnx_bisect.cli.common import Home, Json, Repo, RuntimeBuild, RuntimeSrc
from onnx_bisect.cli.request import Request
from onnx_bisect.core.errors import BadInput


def build(
    runtime_src: RuntimeSrc = None,
    runtime_build: RuntimeBuild = None,
    at: Annotated[
        str | None,
        typer.Option(help="An ONNX release, tag, branch or commit. Default: the one it asks for."),
    ] = None,
    patch: Annotated[
        Path | None, typer.Option(help="A unified diff to apply to that ONNX.", readable=False)
    ] = None,
    check: Annotated[
        bool, typer.Option("--check", help="Only compile the files that use most of ONNX's API.")
    ] = False,
    blame: Annotated[
        bool, typer.Option(help="If it does not compile, find the ONNX commit that broke it.")
    ] = True,
    repo: Repo = None,
    home: Home = None,
    as_json: Json = False,
) -> Request:
    """Build ONNX Runtime against any ONNX."""
    from onnx_bisect.jobs.build_runtime.report import MAX_PATCH, BuildOptions

    text = read_patch(patch, MAX_PATCH) if patch else ""
    request = Request.of("build", BuildOptions, {**locals(), "patch": text})
    return replace(request, files={"patch": patch})


def read_patch(path: Path, limit: int) -> str:
    try:
        with path.open(encoding="utf-8-sig") as file:
            text = file.read(limit)
    except OSError as error:
        raise BadInput(f"Cannot read {str(path)!r}: {error.strerror}.") from error
    except UnicodeDecodeError as error:
        raise BadInput(f"{path.name!r} is not UTF-8 text. Save the patch as UTF-8.") from error
    if len(text) == limit:
        raise BadInput(f"{path.name!r} reaches the limit for a patch, {limit >> 20} MiB.")
    if "\n@@ -" not in text:
        raise BadInput(f"{path.name!r} is not a unified diff. `git diff` writes one.")
    # git refuses a patch whose last line end an editor has dropped.
    return text.removesuffix("\n") + "\n"
