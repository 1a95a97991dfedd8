"""Options that several commands take, and the workspace that they describe."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

if TYPE_CHECKING:
    from onnx_bisect.workspace import Workspace

Model = Annotated[
    Path,
    typer.Argument(
        help="A model: binary, ONNX text, or a folder or archive. Or a script: Python, Markdown "
        "with a Python block, a pytest file or FILE::TEST.",
        readable=False,
    ),
]
With = Annotated[
    list[str] | None,
    typer.Option("--with", metavar="PACKAGE", help="A package that the script needs. Repeatable."),
]
Unsafe = Annotated[
    bool,
    typer.Option(
        "--unsafe-no-sandbox",
        help="Where there is no sandbox, run the script anyway, with all of your rights.",
    ),
]
Json = Annotated[bool, typer.Option("--json", help="Print one JSON object.")]
Repo = Annotated[
    str | None, typer.Option("--repo", help="ONNX's git repository (path or URL), or 'published'.")
]
Home = Annotated[Path | None, typer.Option("--home", help="The folder that holds all state.")]
ActionOption = Annotated[
    str | None,
    typer.Option(
        "--action",
        help="check, check-full, infer, infer-strict, infer-data-prop, convert:N, inline, "
        "reference, ort-load, ort-run or script. Default: the one that fails.",
    ),
]
Expect = Annotated[
    list[str] | None,
    typer.Option("--expect", help="The right result: 'float[2,5] y', 'valid' or 'no-op:NAME'."),
]
Inputs = Annotated[
    Path | None, typer.Option("--inputs", help="Input values: an .npz or a test_data_set folder.")
]
Build = Annotated[
    bool, typer.Option("--build", help="Build a release instead of running its wheel.")
]
Runtime = Annotated[
    str | None,
    typer.Option(
        "--runtime", help="An ONNX Runtime release, a line such as 1.20, or a wheel file."
    ),
]
Baseline = Annotated[
    str | None,
    typer.Option("--baseline", help="The ONNX Runtime release whose outputs count as right."),
]
Rtol = Annotated[
    float | None,
    typer.Option("--rtol", help="The relative tolerance. Default: by the model's precision."),
]
Atol = Annotated[
    float | None,
    typer.Option("--atol", help="The absolute tolerance. Default: by the model's precision."),
]
Shape = Annotated[
    list[str] | None,
    typer.Option("--shape", metavar="NAME=1x512", help="The shape of an input that is made up."),
]
Dim = Annotated[
    list[str] | None,
    typer.Option("--dim", metavar="NAME=128", help="The size of a named dimension of those."),
]
InputValue = Annotated[
    list[str] | None,
    typer.Option("--value", metavar="NAME=16000", help="The one value that fills such an input."),
]
RuntimeSrc = Annotated[
    str | None, typer.Option("--runtime-src", help="ONNX Runtime's sources: PATH or URL[@REF].")
]
RuntimeBuild = Annotated[
    str | None,
    typer.Option(
        "--runtime-build",
        metavar="COMMAND",
        help="Your own shell command to build those sources against $ONNX_SOURCE_DIR. It runs "
        "with no sandbox.",
    ),
]
FlavourOption = Annotated[
    str | None, typer.Option("--flavour", help="How to build: hardened, plain or asan.")
]


def fail_on_option(metavar: str, choices: str) -> Any:
    return typer.Option(metavar=metavar, help=f"Exit with 1 on {choices}. Repeatable.")


def open_workspace(**overrides: object) -> "Workspace":
    """Options that were given override the ONNX_BISECT_* variables."""
    from onnx_bisect.core.settings import Settings
    from onnx_bisect.workspace import Workspace

    given = {name: value for name, value in overrides.items() if value is not None}
    return Workspace(Settings(**given))  # type: ignore[arg-type]
