"""A model cut short after any of its nodes. `cutter` reads it once; a cut only copies bytes."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from tempfile import NamedTemporaryFile

from onnx_bisect.core.folders import make_once
from onnx_bisect.core.probes import probes_for
from onnx_bisect.core.scratch import scratch_folder
from onnx_bisect.core.values import Value
from onnx_bisect.repro.forms.files import copy_external
from onnx_bisect.repro.repro import Repro
from onnx_bisect.runtime.outputs import plain_file
from onnx_bisect.sandbox.helpers import call
from onnx_bisect.sandbox.sandbox import Sandbox

PIECES_FILE = ".pieces"
INDEX_FILE = ".index.json"


class Piece(Value):
    """A value, with the numbers of the node that makes it and of the last one that needs it."""

    made_by: int
    needed_until: int
    # In hex: the bytes that make it an output of the model.
    as_output: str


class Index(Value):
    # Where the model's head ends, and then each node's piece. Constants count as weights.
    ends: tuple[int, ...]
    values: dict[str, Piece]
    # The files of external data.
    external: tuple[str, ...]


@dataclass(frozen=True)
class Cuts:
    folder: Path
    index: Index

    def outputs(self, nodes: int) -> list[str]:
        """All that the first nodes hand on to the rest, or out of the model."""
        return [
            name
            for name, value in self.index.values.items()
            if value.made_by <= nodes < value.needed_until
        ]

    @contextmanager
    def model(self, nodes: int) -> Iterator[Path]:
        """A file beside the external data. To ask for too many nodes gives them all."""
        nodes = min(nodes, len(self.index.ends) - 1)
        with NamedTemporaryFile(dir=self.folder, prefix=".cut-", suffix=".onnx") as file:
            left = self.index.ends[nodes]
            with (self.folder / PIECES_FILE).open("rb") as pieces:
                while chunk := pieces.read(min(left, 1 << 20)):
                    left -= file.write(chunk)
            for name in self.outputs(nodes):
                file.write(bytes.fromhex(self.index.values[name].as_output))
            file.flush()
            yield Path(file.name)


def cuts_of(sandbox: Sandbox, home: Path, repro: Repro) -> Cuts:
    def fill(folder: Path) -> None:
        with scratch_folder(folder.parent) as scratch:
            module = "onnx_bisect.runtime.cutter"
            index = Index(**call(sandbox, module, {"model": repro.model}, scratch, [repro.folder]))
            plain_file(scratch / PIECES_FILE).rename(folder / PIECES_FILE)
        copy_external(repro.folder, dict.fromkeys(index.external, 0), folder)
        (folder / INDEX_FILE).write_text(index.model_dump_json())

    name = f"{repro.id}-{probes_for('runtime-wheel', 'ort-load')}"
    folder = make_once(home / "runtime" / "cuts" / name, fill)
    return Cuts(folder, Index.model_validate_json((folder / INDEX_FILE).read_bytes()))
