"""The values that a runtime's probe is fed, as NumPy arrays. For sandboxed helpers only."""

from pathlib import Path
from typing import Any

import onnx

from build_scripts.runtime import values


def load(path: Path) -> dict[str, Any]:
    return {name: _unpacked(value) for name, value in values.load(path).items()}


def _unpacked(value: Any) -> Any:
    if isinstance(value, list):
        return [_unpacked(item) for item in value]
    if not isinstance(value, values.Packed):
        return value
    tensor = onnx.TensorProto(data_type=value.element, dims=value.shape, raw_data=value.data)
    return onnx.numpy_helper.to_array(tensor)
