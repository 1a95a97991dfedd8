"""Steps that make tensors fewer and smaller."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

import numpy as np
import onnx
from numpy.typing import NDArray
from onnx import helper, numpy_helper

from onnx_bisect.repro import walking
from onnx_bisect.repro.reduce.candidate import Candidate, Removal, keep
from onnx_bisect.repro.reduce.trimming import messages

# A shape, or a list of axes or pads, has no more elements. Inference may read those.
FEW_ELEMENTS = 16
# Not 1, which broadcasts.
SMALL_SIZE = 2
LARGE_SIZE = 8


def is_large(tensor: onnx.TensorProto) -> bool:
    return math.prod(tensor.dims) > FEW_ELEMENTS


def weights_to_inputs(base: Candidate) -> Removal[str]:
    """Turn weights into inputs: most failures need only their type, and later runs get cheap."""
    graph = base.model.graph
    large = {tensor.name: tensor for tensor in graph.initializer if is_large(tensor)}
    for node in graph.node:
        if node.op_type == "Constant" and not node.domain and len(node.output) == 1:
            large.update((node.output[0], each.t) for each in node.attribute if is_large(each.t))

    def without(names: Sequence[str]) -> Iterator[Candidate]:
        candidate = base.copy()
        slim, gone = candidate.model.graph, set(names)
        keep(slim.initializer, lambda tensor: tensor.name not in gone)
        keep(slim.node, lambda node: gone.isdisjoint(node.output))
        keep(slim.value_info, lambda value: value.name not in gone)
        declared = {value.name for value in slim.input}
        slim.input.extend(
            helper.make_tensor_value_info(name, large[name].data_type, large[name].dims)
            for name in names
            if name not in declared
        )
        if base.feeds is not None:
            moved = {name: numpy_helper.to_array(large[name]) for name in names}
            candidate = replace(candidate, feeds={**moved, **base.feeds})
        # A message keeps the memory of what was deleted from it; a copy does not.
        yield candidate.copy()

    return Removal([name for name in large if name not in base.watched], without)


def shrink_sizes(base: Candidate) -> Removal[int]:
    """Make a size small wherever it stands: in types, in tensors, in shapes given as constants."""
    fed = [array for array in (base.feeds or {}).values() if isinstance(array, np.ndarray)]
    sizes = {size for tensor in walking.tensors(base.model) for size in tensor.dims}
    sizes |= {each.dim_value for each in _dimensions(base.model)}
    sizes |= {size for array in fed for size in array.shape}

    def without(chosen: Sequence[int]) -> Iterator[Candidate]:
        feeds = base.feeds and {name: _shrunk(each, chosen) for name, each in base.feeds.items()}
        candidate = base.copy(feeds=feeds)
        for dimension in _dimensions(candidate.model):
            if dimension.dim_value in chosen:
                dimension.dim_value = SMALL_SIZE
        for tensor in walking.tensors(candidate.model):
            if set(tensor.dims) & set(chosen) or tensor.data_type == onnx.TensorProto.INT64:
                set_values(tensor, _shrunk(numpy_helper.to_array(tensor), chosen))
        yield candidate

    return Removal(sorted(size for size in sizes if size > LARGE_SIZE), without)


def set_values(tensor: onnx.TensorProto, array: NDArray[Any]) -> None:
    tensor.CopyFrom(numpy_helper.from_array(array, tensor.name or None))


def _dimensions(model: onnx.ModelProto) -> list[onnx.TensorShapeProto.Dimension]:
    return [each for each in messages(model) if isinstance(each, onnx.TensorShapeProto.Dimension)]


def _shrunk(value: Any, sizes: Sequence[int]) -> Any:
    if not isinstance(value, np.ndarray):
        return value
    corner = tuple(slice(SMALL_SIZE if size in sizes else None) for size in value.shape)
    array = np.array(value[corner], dtype=value.dtype)
    if array.dtype == np.int64 and array.size <= FEW_ELEMENTS:
        array[np.isin(array, sizes)] = SMALL_SIZE
    return array
