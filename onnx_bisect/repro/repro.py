"""A model or script that someone sent, as the engine keeps it."""

from dataclasses import dataclass
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile

from onnx_bisect.core.values import Value

MODEL_FILE = "model.onnx"
LOADED_FILE = "model.loaded.onnx"
FACTS_FILE = "repro.json"
SCRIPT_FOLDER = "files"
# The name of a model that was caught inside a script.
CAUGHT_FILE = "caught.onnx"


class ScriptChoice(Value):
    """What the sender says of a script, beside its files."""

    # Its path in a folder or archive. "" is the only script there, in place of any model.
    entry: str | None = None
    test: str | None = None
    packages: tuple[str, ...] = ()


class Script(Value):
    # The file that was named, and the one that is run. They differ where the code had to be
    # taken out of the first; its lines keep their numbers.
    entry: str
    program: str
    # None for a plain script. For pytest, the test to run, or "" for all of the file.
    test: str | None = None
    # The packages that the sender named, and all that it needs.
    packages: tuple[str, ...] = ()
    requirements: tuple[str, ...] = ()
    uses_runtime: bool = False
    # Such as onnxruntime.quantization, which are not unpacked otherwise.
    uses_runtime_tools: bool = False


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
    # For a script. It has no nodes, and its `operators` are a guess from its strings.
    script: Script | None = None


@dataclass(frozen=True)
class Repro:
    """A self-contained folder, HOME/repros/ID, which can be copied to another machine.

    It holds model.onnx, any external data beside it, and any inputs and expected outputs as
    test_data_set_N/input_K.pb and output_K.pb. `id` is a digest of all that. For a script, it
    holds files/ in their place.
    """

    id: str
    # The file's name as it came: users' text.
    name: str
    folder: Path
    facts: Facts
    # The name of the file of inputs, where one came beside the model.
    inputs_name: str | None = None

    @property
    def script(self) -> Script | None:
        return self.facts.script

    @property
    def noun(self) -> str:
        return "script" if self.script else "model"

    @property
    def files(self) -> Path:
        """A script and the files that go with it."""
        return self.folder / SCRIPT_FOLDER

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

    def zipped_inputs(self) -> bytes | None:
        """Its data sets, as an archive that --inputs takes. None where it has none."""
        if not (files := sorted(self.folder.glob("test_data_set_*/*put_*.pb"))):
            return None
        with ZipFile(content := BytesIO(), "w") as archive:
            for file in files:
                archive.write(file, file.relative_to(self.folder))
        return content.getvalue()
