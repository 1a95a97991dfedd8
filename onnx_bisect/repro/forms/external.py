"""Tensors whose data lies in other files."""

from pathlib import Path
from typing import NamedTuple

import onnx

from onnx_bisect.core.errors import BadInput
from onnx_bisect.repro import walking
from onnx_bisect.repro.forms.files import external_file

# Shapes, axes and scales, which inference reads, are smaller. It is also onnx.save's threshold.
SMALL_BYTES = 1024
# More external data than this would not fit in one protobuf message beside its copies.
LOADED_BYTES = 1 << 30


class Extent(NamedTuple):
    tensor: onnx.TensorProto
    location: str
    offset: int
    # None reads to the end of the file.
    length: int | None


def extents(model: onnx.ModelProto) -> list[Extent]:
    """Where each external tensor's data lies. One that names no file is invalid, and skipped."""
    found = []
    for tensor in walking.tensors(model):
        if tensor.data_location != onnx.TensorProto.EXTERNAL:
            continue
        keys = {entry.key: walking.text(entry.value) for entry in tensor.external_data}
        if location := keys.get("location"):
            found.append(
                Extent(tensor, location, _number(keys, "offset") or 0, _number(keys, "length"))
            )
    return found


def _number(keys: dict[str, str], key: str) -> int | None:
    value = keys.get(key, "")
    return int(value) if value.isdecimal() and len(value) < 20 else None


def needed_sizes(model: onnx.ModelProto, reserved: tuple[str, ...]) -> dict[str, int]:
    """How many bytes the model reads from each location."""
    sizes: dict[str, int] = {}
    for extent in extents(model):
        if "".join(Path(extent.location).parts[:1]) in reserved:
            raise BadInput(
                f"The model's external data is named {extent.location!r}, a name that is kept for "
                "the model's own files. Save it with another location."
            )
        end = extent.offset + (extent.length or 0)
        sizes[extent.location] = max(end, sizes.get(extent.location, 0))
    return sizes


def load(model: onnx.ModelProto, folder: Path, below: int | None = None) -> bool:
    """Move external tensors, or those `below` a size, into the model. Says whether any moved."""
    moved = False
    for extent in extents(model):
        path = external_file(folder, extent.location, extent.offset + (extent.length or 0))
        length = path.stat().st_size - extent.offset if extent.length is None else extent.length
        if below is None or length < below:
            with path.open("rb") as file:
                file.seek(extent.offset)
                extent.tensor.raw_data = file.read(length)
            extent.tensor.ClearField("external_data")
            extent.tensor.ClearField("data_location")
            moved = True
    return moved
