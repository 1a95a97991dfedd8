"""A repro's inputs and expected outputs in the probes' format, made once and kept."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass
from pathlib import Path

from onnx_bisect.core.folders import make_once
from onnx_bisect.core.probes import probes_for
from onnx_bisect.core.values import digest
from onnx_bisect.repro.repro import Repro
from onnx_bisect.runtime.data_sets import Wishes, data_file
from onnx_bisect.runtime.differences import Difference
from onnx_bisect.runtime.outputs import content_of, plain_file
from onnx_bisect.runtime.results import About
from onnx_bisect.runtime.rounding import Rounding
from onnx_bisect.sandbox.helpers import Sequel, call
from onnx_bisect.sandbox.sandbox import Limits, Sandbox

ABOUT_FILE = "about.json"


@dataclass(frozen=True)
class Data:
    folder: Path
    about: About

    @property
    def inputs(self) -> list[Path]:
        return [data_file(self.folder, "inputs", n) for n in range(len(self.about.has_expected))]

    @property
    def expected(self) -> list[Path | None]:
        has_expected = enumerate(self.about.has_expected)
        return [data_file(self.folder, "expected", n) if has else None for n, has in has_expected]

    def outputs_in(self, folder: Path) -> list[Path]:
        return [data_file(folder, "outputs", n) for n in range(len(self.inputs))]

    def by_our_evaluator(self, sandbox: Sandbox, repro: Repro) -> list[Path | None]:
        """The outputs of our own ONNX's reference evaluator. None for a set that it fails on."""

        def fill(folder: Path) -> None:
            files = list(zip(self.inputs, self.outputs_in(folder), strict=True))
            run = sandbox.run_limits
            request = {"model": repro.model, "files": files, "seconds": run.seconds}
            limits = Limits((len(files) + 1) * run.seconds, run.memory_bytes)
            read = [repro.folder, self.folder]
            call(sandbox, "onnx_bisect.runtime.evaluating", request, folder, read, limits)

        folder = make_once(self.folder.with_name(f"{self.folder.name}-evaluated"), fill)
        return [plain_file(file) if file.exists() else None for file in self.outputs_in(folder)]

    def differences(
        self,
        sandbox: Sandbox,
        actual: Sequence[Path],
        expected: Sequence[Path | None],
        scratch: Path,
    ) -> tuple[Difference, ...]:
        """How outputs for these inputs differ, set by set. `actual` is in `scratch`."""
        sides = enumerate(zip(actual, expected, strict=True))
        roundings = self.about.roundings
        request = {
            "pairs": [(number, one, other) for number, (one, other) in sides if other],
            "random": [name for name, each in roundings.items() if each.precision == "random"],
        }
        read = [file for file in expected if file and not file.is_relative_to(scratch)]
        found = call(sandbox, "onnx_bisect.runtime.comparison", request, scratch, read)
        return tuple(
            Difference(**each, rounding=roundings.get(each["output"], Rounding()))
            for each in found["differences"]
        )


def data_folder(sandbox: Sandbox, home: Path, repro: Repro, wishes: Wishes) -> Path:
    # Which guess at the inputs works in time depends on the limits.
    asked = repr(wishes), repr(sandbox.run_limits)
    name = f"{repro.id}-{digest(probes_for('runtime-wheel', 'ort-run'), *asked)}"
    return home / "runtime" / "data" / name


def data_of(
    sandbox: Sandbox,
    home: Path,
    repro: Repro,
    wishes: Wishes | None = None,
    then: Sequel | None = None,
) -> Data:
    """Raises BadInput where no inputs can be had. `then` runs only if they are made now."""
    wishes = wishes or Wishes()

    def fill(folder: Path) -> None:
        run = sandbox.run_limits
        request = {"model": repro.model, "wishes": asdict(wishes), "seconds": run.seconds}
        # Made-up inputs are tried out on two engines.
        limits = Limits(3 * run.seconds, run.memory_bytes)
        module = "onnx_bisect.runtime.feeds"
        about = About(**call(sandbox, module, request, folder, [repro.folder], limits, then))
        inputs = digest(*map(content_of, Data(folder, about).inputs))
        about = about.model_copy(update={"inputs": inputs})
        (folder / ABOUT_FILE).unlink(missing_ok=True)
        (folder / ABOUT_FILE).write_text(about.model_dump_json())

    folder = make_once(data_folder(sandbox, home, repro, wishes), fill)
    return Data(folder, About.model_validate_json((folder / ABOUT_FILE).read_bytes()))
