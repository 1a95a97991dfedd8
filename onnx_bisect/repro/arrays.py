"""The values that a runtime's probe is fed, as NumPy arrays. For sandboxed helpers only."""

from pathlib import Path
from typing import Any

import numpy as np
import onnx

from build_scripts.runtime import values

TEXT_TYPES = (np.object_, np.str_, np.bytes_)


def load(path: Path) -> dict[str, Any]:
    return {name: _unpacked(value) for name, value in values.load(path).items()}


def portable(value: Any) -> Any:
    """The value, or the values of a mapping, in the form that `values.save` takes."""
    if isinstance(value, dict):
        return {key: portable(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [portable(item) for item in value]
    if value is None:
        return None
    array = np.asarray(value)
    if array.dtype.name in values.DTYPES.values() or array.dtype.type in TEXT_TYPES:
        return array
    tensor = onnx.numpy_helper.from_array(array)
    return values.Packed(tensor.data_type, array.shape, tensor.raw_data)


def _unpacked(value: Any) -> Any:
    if isinstance(value, list):
        return [_unpacked(item) for item in value]
    if not isinstance(value, values.Packed):
        return value
    tensor = onnx.TensorProto(data_type=value.element, dims=value.shape, raw_data=value.data)
    return onnx.numpy_helper.to_array(tensor)
