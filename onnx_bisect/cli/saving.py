"""Write a report's files where people can pick them up."""

import shutil
import tempfile
from dataclasses import astuple, dataclass
from pathlib import Path
from typing import Protocol

from onnx_bisect.core.errors import BadInput
from onnx_bisect.core.scratch import scratch_folder
from onnx_bisect.find_report import FindReport
from onnx_bisect.history.trees import as_bytes
from onnx_bisect.investigate.job import Report
from onnx_bisect.investigate.runtime_parts import Comparison
from onnx_bisect.investigate.runtimes.wording import INPUTS_FILE
from onnx_bisect.investigate.triage.result import Triage
from onnx_bisect.jobs.reduce.report import ReduceReport
from onnx_bisect.kinds import markdown
from onnx_bisect.repro.repro import CAUGHT_FILE, MODEL_FILE, Repro
from onnx_bisect.repro.store import ReproStore

REPORT_FILE = "report.md"


class Repros(Protocol):
    """Where the stored repros are that a report names: on this machine, or in a service."""

    def download_model(self, repro: str, to: Path) -> None: ...

    def download_inputs(self, repro: str, to: Path) -> None: ...


@dataclass(frozen=True)
class LocalRepros:
    store: ReproStore

    def download_model(self, repro: str, to: Path) -> None:
        shutil.copyfile(self.store.get(repro).model, to)

    def download_inputs(self, repro: str, to: Path) -> None:
        to.write_bytes(self.store.get(repro).zipped_inputs() or b"")


def prepare_folder(folder: Path) -> None:
    """Refuse now what could not be written later."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError as error:
        raise BadInput(
            f"Cannot write to {str(folder)!r}: {error.strerror}. Give another --output."
        ) from error


def save(kind: str, report: Report, folder: Path, repros: Repros) -> list[Path]:
    """Returns what it wrote, the report first."""
    folder.mkdir(parents=True, exist_ok=True)
    texts = {REPORT_FILE: markdown(report) + "\n", **report.files()}
    if kind == "bump":
        texts["report.json"] = report.model_dump_json(indent=2)
    for name, text in texts.items():
        (folder / _file_name(name)).write_bytes(as_bytes(text))
    models = _models(report)
    for name, repro in models.items():
        repros.download_model(repro, folder / _file_name(name))
    inputs = _inputs(report)
    for name, repro in inputs.items():
        repros.download_inputs(repro, folder / name)
    written = [folder / _file_name(name) for name in (*texts, *models, *inputs)]
    return written + (_save_tests(report, folder, repros) if kind == "bump" else [])


def _save_tests(report: Report, folder: Path, repros: Repros) -> list[Path]:
    """Each exported test gets a folder in ONNX's own layout. Returns the one that holds them."""
    from onnx_bisect.jobs.bump.exports import TESTS_FOLDER, folder_of
    from onnx_bisect.jobs.bump.report import BumpReport

    assert isinstance(report, BumpReport)
    exported = {folder_of(row.test): row.repro for row in report.exports if row.repro}
    for name, repro in exported.items():
        (folder / name).mkdir(parents=True, exist_ok=True)
        repros.download_model(repro, folder / name / MODEL_FILE)
        with scratch_folder() as scratch:
            repros.download_inputs(repro, scratch / "inputs.zip")
            shutil.unpack_archive(scratch / "inputs.zip", folder / name)
    return [folder / TESTS_FOLDER] if exported else []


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


def _inputs(report: Report) -> dict[str, str]:
    if isinstance(report, ReduceReport):
        return {"reduced.inputs.zip": report.reduced} if report.has_inputs else {}
    about = report.comparison if isinstance(report, FindReport) else report
    saved = about.saved_inputs if isinstance(about, Comparison | Triage) else None
    return {INPUTS_FILE: saved} if saved else {}


@dataclass(frozen=True)
class ReducedFiles:
    """Where `reduce -o` puts the small model, and what goes beside it."""

    model: Path
    text: Path
    test: Path
    inputs: Path
    script: Path

    @classmethod
    def of(cls, typed: str) -> "ReducedFiles":
        output = Path(typed)
        model = output / "reduced.onnx" if typed.endswith("/") or output.is_dir() else output
        if model.suffix == ".onnxtxt":
            model = model.with_suffix(".onnx")
        module = "".join(each if each.isalnum() else "_" for each in model.stem)
        test = model.with_name(f"test_{module}.py")
        text, inputs = model.with_suffix(".onnxtxt"), model.with_suffix(".inputs.zip")
        return cls(model, text, test, inputs, model.with_name(f"issue_{module}.py"))

    def prepare(self, spared: list[Path]) -> None:
        for place in astuple(self):
            if place.exists() and any(map(place.samefile, spared)):
                raise BadInput(f"That would overwrite {str(place)!r}. Give another --output.")
        prepare_folder(self.model.parent)

    def write(self, report: ReduceReport, small: Repro) -> list[Path]:
        written = [Path(shutil.copyfile(small.model, self.model))]
        for place, text in (
            (self.text, report.text),
            (self.test, report.test),
            (self.script, report.script),
        ):
            if text:
                place.write_text(text, encoding="utf-8")
                written.append(place)
        if inputs := small.zipped_inputs():
            self.inputs.write_bytes(inputs)
            written.append(self.inputs)
        return written
