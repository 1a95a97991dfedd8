"""The command `reduce`."""

import shutil
import tempfile
from dataclasses import astuple, dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from onnx_bisect.cli.common import (
    ActionOption,
    Expect,
    FlavourOption,
    Home,
    Inputs,
    Json,
    Model,
    Repo,
    Runtime,
    open_workspace,
)
from onnx_bisect.core.errors import BadInput

if TYPE_CHECKING:
    from onnx_bisect.jobs.reduce.report import ReduceReport
    from onnx_bisect.repro.repro import Repro

# Text, since a Path drops the slash that names a new folder.
Output = Annotated[
    str,
    typer.Option(
        "--output",
        "-o",
        help="A file or folder for the model. Its text and test go beside it.",
    ),
]


def reduce(
    model: Model,
    output: Output,
    action: ActionOption = None,
    expect: Expect = None,
    bad: Annotated[str | None, typer.Option(help="A REF where the model fails.")] = None,
    good: Annotated[str | None, typer.Option(help="A REF that has the fix.")] = None,
    anonymize: Annotated[
        bool, typer.Option("--anonymize", help="Replace all names and weights.")
    ] = False,
    inputs: Inputs = None,
    flavour: FlavourOption = None,
    runtime: Runtime = None,
    repo: Repo = None,
    home: Home = None,
    as_json: Json = False,
) -> None:
    """Shrink a model to the smallest that fails in the same way, and write a test for it."""
    from onnx_bisect.cli.drive import drive, finish
    from onnx_bisect.jobs.reduce.report import ReduceOptions, ReduceReport

    options = ReduceOptions.model_validate(
        {
            "action": action,
            "expect": expect or (),
            "bad": bad,
            "good": good,
            "anonymize": anonymize,
            "flavour": flavour,
            "runtime": runtime,
        }
    )
    workspace = open_workspace(repo=repo, home=home)
    repro = workspace.repros.add(model, inputs)
    places = Places.of(output)
    places.prepare(spared=[each for each in (model, inputs) if each])
    report = drive(workspace, "reduce", repro, options)
    assert isinstance(report, ReduceReport)
    written = places.write(report, workspace.repros.get(report.reduced))
    typer.echo(f"Wrote {', '.join(map(str, written))}", err=True)
    finish(report, as_json)


@dataclass(frozen=True)
class Places:
    model: Path
    text: Path
    test: Path
    inputs: Path

    @classmethod
    def of(cls, typed: str) -> "Places":
        output = Path(typed)
        model = output / "reduced.onnx" if typed.endswith("/") or output.is_dir() else output
        if model.suffix == ".onnxtxt":
            model = model.with_suffix(".onnx")
        module = "".join(each if each.isalnum() else "_" for each in model.stem)
        test = model.with_name(f"test_{module}.py")
        return cls(model, model.with_suffix(".onnxtxt"), test, model.with_suffix(".inputs.zip"))

    def prepare(self, spared: list[Path]) -> None:
        """Refuse now what could not be written later."""
        for place in astuple(self):
            if place.exists() and any(map(place.samefile, spared)):
                raise BadInput(f"That would overwrite {str(place)!r}. Give another --output.")
        try:
            self.model.parent.mkdir(parents=True, exist_ok=True)
            tempfile.TemporaryFile(dir=self.model.parent).close()
        except OSError as error:
            folder = str(self.model.parent)
            raise BadInput(f"Cannot write to {folder!r}: {error.strerror}.") from error

    def write(self, report: "ReduceReport", small: "Repro") -> list[Path]:
        written = [Path(shutil.copyfile(small.model, self.model))]
        for place, text in ((self.text, report.text), (self.test, report.test)):
            if text:
                place.write_text(text, encoding="utf-8")
                written.append(place)
        if (data_set := small.folder / "test_data_set_0").is_dir():
            stem = str(self.inputs.with_suffix(""))
            shutil.make_archive(stem, "zip", small.folder, data_set.name)
            written.append(self.inputs)
        return written
