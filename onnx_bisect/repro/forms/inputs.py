"""Bring inputs and expected outputs into ONNX's own layout, test_data_set_N/input_K.pb."""

import re
import zipfile
import zlib
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path, PurePosixPath

import numpy as np
import onnx
from google.protobuf.message import DecodeError
from numpy.typing import NDArray
from onnx import helper, numpy_helper

from onnx_bisect.core.errors import BadInput
from onnx_bisect.repro.forms.files import Budget, inner_path, listing
from onnx_bisect.repro.forms.sniffing import NUMBERED, refusal

Data = onnx.TensorProto | onnx.SequenceProto | onnx.OptionalProto | onnx.MapProto
CONTAINERS: dict[str | None, type[Data]] = {
    "sequence_type": onnx.SequenceProto,
    "optional_type": onnx.OptionalProto,
    "map_type": onnx.MapProto,
}


class DataSet:
    """The values of one run, matched to the graph's inputs and outputs."""

    def __init__(self, graph: onnx.GraphProto) -> None:
        weights = {tensor.name for tensor in graph.initializer}
        # Positions count the inputs that must be fed; those with a default come after them.
        self.slots = {
            "input": sorted(graph.input, key=lambda value: value.name in weights),
            "output": list(graph.output),
        }
        self.values: dict[tuple[str, int], Data] = {}

    def add_file(self, path: Path) -> None:
        with path.open("rb") as file:
            head = file.read(6)
        if not head.startswith((b"PK", b"\x93NUMPY")):
            self._add_proto(path)
            return
        arrays = _arrays(path)
        side = "output" if re.match(r"(?i)output|expected", path.name) else "input"
        known = {value.name for values in self.slots.values() for value in values}
        for name, array in arrays.items():
            if name not in known and (unnamed := re.fullmatch(r"(?:arr|input|output)_(\d+)", name)):
                slot = self._by_position(side, int(unnamed[1]), path)
            elif name not in known and head.startswith(b"\x93") and len(self.slots[side]) == 1:
                slot = (side, 0)
            else:
                slot = self._by_name(name, side, path)
            self._put(slot, _tensor(array, self.slots[slot[0]][slot[1]], path), path)

    def _add_proto(self, path: Path) -> None:
        numbered = NUMBERED.fullmatch(path.name)
        side, position = (numbered[1], int(numbered[2])) if numbered else ("input", 0)
        declared = self.slots[side][position : position + 1]
        kind = declared[0].type.WhichOneof("value") if declared else None
        data = CONTAINERS.get(kind, onnx.TensorProto)()
        unreadable = refusal(
            path.name,
            "is truncated, or is neither an .npz nor an ONNX tensor. "
            "Save the inputs with numpy.savez('inputs.npz', NAME=array).",
        )
        try:
            data.ParseFromString(path.read_bytes())
        except DecodeError as error:
            raise unreadable from error
        if isinstance(data, onnx.TensorProto):
            if not data.data_type:
                raise unreadable
            if data.data_location == onnx.TensorProto.EXTERNAL:
                raise refusal(path.name, "keeps its data in another file. Save it whole.")
        if data.name:
            self._put(self._by_name(data.name, side, path), data, path)
        else:
            self._put(self._by_position(side, position, path), data, path)

    def _by_name(self, name: str, likely_side: str, path: Path) -> tuple[str, int]:
        for side in sorted(self.slots, key=lambda side: side != likely_side):
            for position, value in enumerate(self.slots[side]):
                if value.name == name:
                    return side, position
        raise refusal(
            path.name,
            f"has a value named {name!r}, which matches no input or output of the model. Its "
            f"{likely_side}s are {self._names(likely_side)}: use those names.",
        )

    def _by_position(self, side: str, position: int, path: Path) -> tuple[str, int]:
        if position >= len(self.slots[side]):
            cause = f"has {side} number {position}, but the model's {side}s are"
            raise refusal(path.name, f"{cause} {self._names(side)}. Remove it.")
        return side, position

    def _names(self, side: str) -> str:
        return listing(value.name for value in self.slots[side])

    def _put(self, slot: tuple[str, int], data: Data, path: Path) -> None:
        data.name = self.slots[slot[0]][slot[1]].name
        if slot in self.values:
            raise refusal(path.name, f"gives a second value for {data.name!r}. Keep one.")
        self.values[slot] = data

    def write(self, folder: Path) -> None:
        folder.mkdir(exist_ok=True)
        for (side, position), data in self.values.items():
            (folder / f"{side}_{position}.pb").write_bytes(data.SerializeToString())


def _arrays(path: Path) -> dict[str, NDArray[np.generic]]:
    try:
        if not zipfile.is_zipfile(path):
            return {path.stem: np.load(path, mmap_mode="r")}
        budget = Budget(repr(path.name), path.stat().st_size)
        with np.load(path) as archive:
            for entry in archive.zip.infolist():
                budget.count(inner_path(entry.filename) or PurePosixPath(), entry.file_size)
            arrays = dict(archive)
    except (ValueError, EOFError, MemoryError, zipfile.BadZipFile, zlib.error) as error:
        cause = (
            "holds pickled Python objects, which are never loaded."
            if "object" in str(error).lower() and "contains pickled" not in str(error)
            else "is truncated or damaged."
        )
        cure = "Save plain arrays with numpy.savez('inputs.npz', NAME=array)."
        raise refusal(path.name, f"{cause} {cure}") from error
    if not arrays or not all(isinstance(array, np.ndarray) for array in arrays.values()):
        raise refusal(path.name, "holds no arrays, or other things too. Use numpy.savez.")
    return arrays


def _tensor(array: NDArray[np.generic], declared: onnx.ValueInfoProto, path: Path) -> Data:
    """An array as a tensor. Its type is never converted, since a wrong one may be the fault."""
    try:
        if array.dtype.kind == "V":
            # NumPy saves bfloat16 and float8 as bare bytes.
            array = array.view(helper.tensor_dtype_to_np_dtype(declared.type.tensor_type.elem_type))
        elif array.dtype.kind in "SU":
            array = array.astype(object)
        else:
            array = array.astype(array.dtype.newbyteorder("="))
        return numpy_helper.from_array(np.asarray(array))
    except (KeyError, TypeError, ValueError) as error:
        cause = f"gives {declared.name!r} the type {array.dtype}, which ONNX lacks. Convert it."
        raise refusal(path.name, cause) from error


def write_data_sets(files: Sequence[Path], graph: onnx.GraphProto, destination: Path) -> None:
    """Write a data set for each folder, and for each further .npz that feeds the same input."""
    folders: dict[Path, list[Path]] = defaultdict(list)
    for path in sorted(files, key=_natural):
        folders[path.parent].append(path)
    sets: list[DataSet] = []
    for paths in folders.values():
        sets.append(DataSet(graph))
        for path in paths:
            part = DataSet(graph)
            part.add_file(path)
            if not sets[-1].values.keys() & part.values.keys():
                sets[-1].values |= part.values
            elif path.suffix == ".npz" and any(side == "input" for side, _ in part.values):
                sets.append(part)
            else:
                raise BadInput(
                    f"{path.name!r} gives a value that another file in its folder gives too. "
                    "Put each run's values in a test_data_set_N folder of its own."
                )
    for number, data_set in enumerate(sets):
        data_set.write(destination / f"test_data_set_{number}")


def _natural(path: Path) -> str:
    return re.sub(r"\d+", lambda digits: digits[0].zfill(12), str(path))
