"""Write a report's files where people can pick them up."""

import shutil
import tempfile
from collections.abc import Callable
from dataclasses import astuple, dataclass
from pathlib import Path

from onnx_bisect.core.errors import BadInput
from onnx_bisect.find_report import FindReport
from onnx_bisect.history.trees import as_bytes
from onnx_bisect.investigate.job import Report
from onnx_bisect.jobs.bump.report import BumpReport
from onnx_bisect.jobs.reduce.report import ReduceReport
from onnx_bisect.kinds import markdown
from onnx_bisect.repro.repro import CAUGHT_FILE, Repro

REPORT_FILE = "report.md"
# Copies the model of the stored repro that has this id to a path.
CopyModel = Callable[[str, Path], object]


def prepare_folder(folder: Path) -> None:
    """Refuse now what could not be written later."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError as error:
        raise BadInput(
            f"Cannot write to {str(folder)!r}: {error.strerror}. Give another --output."
        ) from error


def save(report: Report, folder: Path, copy_model: CopyModel) -> list[Path]:
    """Returns what it wrote, the report first."""
    folder.mkdir(parents=True, exist_ok=True)
    texts = {REPORT_FILE: markdown(report) + "\n", **report.files()}
    if isinstance(report, BumpReport):
        texts["report.json"] = report.model_dump_json(indent=2)
    for name, text in texts.items():
        (folder / _file_name(name)).write_bytes(as_bytes(text))
    models = _models(report)
    for name, repro in models.items():
        copy_model(repro, folder / _file_name(name))
    return [folder / _file_name(name) for name in (*texts, *models)]


def _file_name(name: str) -> str:
    """A report may come from a server, and its names must not lead out of the folder."""
    return name.replace("/", "-").replace("\\", "-")


def _models(report: Report) -> dict[str, str]:
    if isinstance(report, ReduceReport):
        return {"reduced.onnx": report.reduced}
    if not isinstance(report, FindReport):
        return {}
    models = {
        f"workaround-{each.name}.onnx": each.repro for each in report.workarounds if each.repro
    }
    return models | ({CAUGHT_FILE: report.caught.repro} if report.caught else {})


@dataclass(frozen=True)
class ReducedFiles:
    """Where `reduce -o` puts the small model, and what goes beside it."""

    model: Path
    text: Path
    test: Path
    inputs: Path

    @classmethod
    def of(cls, typed: str) -> "ReducedFiles":
        output = Path(typed)
        model = output / "reduced.onnx" if typed.endswith("/") or output.is_dir() else output
        if model.suffix == ".onnxtxt":
            model = model.with_suffix(".onnx")
        module = "".join(each if each.isalnum() else "_" for each in model.stem)
        test = model.with_name(f"test_{module}.py")
        return cls(model, model.with_suffix(".onnxtxt"), test, model.with_suffix(".inputs.zip"))

    def prepare(self, spared: list[Path]) -> None:
        for place in astuple(self):
            if place.exists() and any(map(place.samefile, spared)):
                raise BadInput(f"That would overwrite {str(place)!r}. Give another --output.")
        prepare_folder(self.model.parent)

    def write(self, report: ReduceReport, small: Repro) -> list[Path]:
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
