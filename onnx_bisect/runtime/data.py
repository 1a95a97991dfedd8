"""A repro's inputs and expected outputs in the probes' format, made once and kept."""

from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from onnx_bisect.core.folders import make_once
from onnx_bisect.core.probes import probes_for
from onnx_bisect.core.values import Value
from onnx_bisect.repro.repro import Repro
from onnx_bisect.sandbox.helpers import call
from onnx_bisect.sandbox.sandbox import Sandbox

SEED = 0
ABOUT_FILE = "about.json"
# No two implementations draw the same numbers.
RANDOM_OPERATORS = {
    *("RandomNormal", "RandomNormalLike", "RandomUniform", "RandomUniformLike"),
    *("Bernoulli", "Multinomial"),
}
SOURCE_NAMES = {"given": "the expected output", "reference": "ONNX's reference evaluator"}


class About(Value):
    # The inputs that the repro does not give.
    generated: tuple[str, ...]
    # Where each data set's expected outputs came from.
    sources: tuple[Literal["given", "reference", "none"], ...]
    why_none: str = "the model draws random numbers"

    def notes(self) -> list[str]:
        notes = []
        if self.generated:
            notes.append(f"Inputs were generated from seed {SEED}: {', '.join(self.generated)}.")
        if "none" in self.sources:
            notes.append(f"Outputs were not compared: none were given, and {self.why_none}.")
        return notes


@dataclass(frozen=True)
class Data:
    folder: Path
    about: About

    def files(self, outputs: Path) -> list[Path]:
        """Each data set's inputs, and where its outputs go: the last arguments of a probe."""
        sets = range(len(self.about.sources))
        return [path for n in sets for path in (self.folder / f"inputs_{n}", outputs / str(n))]

    def mismatch(self, sandbox: Sandbox, outputs: Path) -> str | None:
        """How the outputs that a probe wrote differ from the expected ones."""
        sources = self.about.sources
        if set(sources) == {"none"}:
            return None
        pairs = [(self.folder / f"expected_{n}", outputs / str(n)) for n in range(len(sources))]
        module = "onnx_bisect.runtime.comparison"
        found = call(sandbox, module, {"pairs": pairs}, outputs, [self.folder])
        if not found:
            return None
        where = f" in data set {found['set']}" if len(sources) > 1 else ""
        source = SOURCE_NAMES[sources[found["set"]]]
        return f"Output {found['output']!r}{where} differs from {source}: {found['how']}."


def is_deterministic(repro: Repro) -> bool:
    return RANDOM_OPERATORS.isdisjoint(repro.facts.operators)


def data_of(sandbox: Sandbox, home: Path, repro: Repro) -> Data:
    def fill(folder: Path) -> None:
        request = {"model": repro.model, "seed": SEED, "reference": is_deterministic(repro)}
        about = About(**call(sandbox, "onnx_bisect.runtime.feeds", request, folder, [repro.folder]))
        (folder / ABOUT_FILE).write_text(about.model_dump_json())

    name = f"{repro.id}-{probes_for('runtime-wheel', 'ort-run')}"
    folder = make_once(home / "runtime" / "data" / name, fill)
    return Data(folder, About.model_validate_json((folder / ABOUT_FILE).read_bytes()))
