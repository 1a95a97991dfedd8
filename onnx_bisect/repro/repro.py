"""A model that someone sent, as the engine keeps it."""

from dataclasses import dataclass
from pathlib import Path

from onnx_bisect.core.values import Value

MODEL_FILE = "model.onnx"
LOADED_FILE = "model.loaded.onnx"
FACTS_FILE = "repro.json"


class Facts(Value):
    """What a sandboxed helper read from the model, so that nothing else has to parse it."""

    ir_version: int
    # Domain ("" for the default one) to version.
    opsets: dict[str, int]
    # Sorted op_type of every node, in subgraphs and functions too.
    operators: tuple[str, ...]
    # Names of the model's local functions.
    functions: tuple[str, ...]
    nodes: int


@dataclass(frozen=True)
class Repro:
    """A self-contained folder, HOME/repros/ID, which can be copied to another machine.

    It holds model.onnx, any external data beside it, and any inputs and expected outputs as
    test_data_set_N/input_K.pb and output_K.pb. `id` is a digest of all that.
    """

    id: str
    # The file's name as it came: users' text.
    name: str
    folder: Path
    facts: Facts
    # The name of the file of inputs, where one came beside the model.
    inputs_name: str | None = None

    @property
    def model(self) -> Path:
        return self.folder / MODEL_FILE

    @property
    def loaded_model(self) -> Path:
        """The model with its external tensors inside; past 1 GiB of them, only the small ones."""
        loaded = self.folder / LOADED_FILE
        return loaded if loaded.exists() else self.model

    @property
    def external_data(self) -> list[Path]:
        """The files that hold the model's external tensors."""
        own = {self.model, self.folder / LOADED_FILE, self.folder / FACTS_FILE}
        own.update(self.folder.glob("test_data_set_*/*put_*.pb"))
        return sorted(file for file in self.folder.rglob("*") if file.is_file() and file not in own)
