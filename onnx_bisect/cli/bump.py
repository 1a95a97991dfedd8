"""The command `bump`."""

from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer

from onnx_bisect.cli.common import Home, Json, Repo, RuntimeBuild, RuntimeSrc
from onnx_bisect.cli.request import Request
from onnx_bisect.core.errors import BadInput


def bump(
    from_ref: Annotated[
        str, typer.Option("--from", help="The ONNX in use: a release, tag, branch or commit.")
    ],
    to_ref: Annotated[str, typer.Option("--to", help="The ONNX to move to.")],
    runtime: Annotated[
        str | None,
        typer.Option(
            help="The ONNX Runtime in use: a release or a wheel file. Default: the newest."
        ),
    ] = None,
    new_runtime: Annotated[
        str | None,
        typer.Option(help="The release or wheel file to move to. Default: the same one."),
    ] = None,
    runtime_src: RuntimeSrc = None,
    runtime_build: RuntimeBuild = None,
    filters: Annotated[
        Path | None, typer.Option(help="ORT's onnx_backend_test_series_filters.jsonc.")
    ] = None,
    tolerances: Annotated[
        Path | None, typer.Option(help="ORT's onnx_backend_test_series_overrides.jsonc.")
    ] = None,
    allow_hidden: Annotated[
        bool, typer.Option("--allow-hidden", help="Do not gate on what those two files hide.")
    ] = False,
    operator: Annotated[
        list[str] | None, typer.Option(help="Only this operator's tests and schemas. Repeatable.")
    ] = None,
    export: Annotated[
        list[str] | None,
        typer.Option(metavar="TEST", help="Save this node test as a repro. Repeatable."),
    ] = None,
    origins: Annotated[
        bool, typer.Option(help="Search ONNX's history for the regressions that ONNX caused.")
    ] = True,
    output: Annotated[
        Path | None, typer.Option("--output", "-o", help="A folder for the report and its files.")
    ] = None,
    repo: Repo = None,
    home: Home = None,
    as_json: Json = False,
) -> Request:
    """Report what moving to another ONNX breaks in ONNX Runtime.

    Exits with 1 on a regression.
    """
    from onnx_bisect.jobs.bump.options import BumpOptions
    from onnx_bisect.jobs.bump.ort_files import FILTERS_FILE, TOLERANCES_FILE

    derived = {
        "build": runtime_src is not None,
        "filters": _text(filters or _in_source(runtime_src, FILTERS_FILE)),
        "tolerances": _text(tolerances or _in_source(runtime_src, TOLERANCES_FILE)),
        "operators": operator,
    }
    request = Request.of("bump", BumpOptions, locals() | derived)
    return replace(request, files={"filters": filters, "tolerances": tolerances})


def _in_source(source: str | None, name: str) -> Path | None:
    from onnx_bisect.jobs.bump.ort_files import FOLDER

    path = Path(source or "").expanduser() / FOLDER / name
    return path if source and path.is_file() else None


def _text(path: Path | None) -> str | None:
    from onnx_bisect.jobs.bump.options import MAX_FILE_CHARACTERS

    if path is None:
        return None
    try:
        with path.open(encoding="utf-8-sig") as file:
            # One more than the limit, so that the options refuse it.
            return file.read(MAX_FILE_CHARACTERS + 1)
    except UnicodeDecodeError:
        raise BadInput(f"{path} is not UTF-8 text. Save it as UTF-8.") from None
    except OSError as error:
        raise BadInput(f"Cannot read {path}: {error.strerror}.") from error
