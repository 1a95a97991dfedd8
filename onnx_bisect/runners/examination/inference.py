"""Make ONNX's inference see more than it does by itself.

A later opset's schema often has a check that an old one lacks, and the inputs' real sizes settle
what symbolic ones leave open.
"""

from collections.abc import Mapping
from functools import cache
from typing import Any

import numpy as np
import onnx
from onnx import helper, numpy_helper

from onnx_bisect.repro import walking
from onnx_bisect.repro.reduce.candidate import Candidate, keep
from onnx_bisect.repro.reduce.weights import FEW_ELEMENTS, weights_to_inputs
from onnx_bisect.runners.examination.findings import Fault, Node
from onnx_bisect.runners.examination.messages import node_in, plain_words
from onnx_bisect.runners.examination.rules import described
from onnx_bisect.sandbox.forking import call_in_child

# Converters to later opsets have had bugs of their own, so the first that objects is named.
LATER_OPSETS = (13, 17, 21)


class Inference:
    """Works on a copy without weights, in which each node's name is its number."""

    def __init__(self, model: onnx.ModelProto) -> None:
        self._nodes: dict[str, Node] = {}
        for number, node in enumerate(walking.nodes(model)):
            self._nodes[f"node_{number}"] = described(node)
        named = Candidate(model).copy()
        for name, node in zip(self._nodes, walking.nodes(named.model), strict=True):
            node.name = name
        step = weights_to_inputs(named)
        self._model = next(iter(step.without(step.items))).model
        self._error = _error(self._model.SerializeToString())

    def rejected(self) -> Node | None:
        checked = call_in_child(lambda: onnx.checker.check_model(self._model)).error
        return self._node(checked) or self._node(self._error)

    def at_later_opset(self) -> Fault | None:
        return self._once_converted(_undeclared(self._model).SerializeToString())

    def with_inputs(self, feeds: Mapping[str, Any]) -> Fault | None:
        if self._error:
            return None
        content = _bound(self._model, feeds).SerializeToString()
        if error := _error(content):
            return self._fault(error, "ONNX's inference, once it knows the inputs")
        return self._once_converted(content)

    def _once_converted(self, content: bytes) -> Fault | None:
        imports = [each for each in self._model.opset_import if each.domain in ("", "ai.onnx")]
        opset = imports[0].version if imports else LATER_OPSETS[-1]
        for later in (each for each in LATER_OPSETS if each > opset and not self._error):
            if (converted := _converted(content, later)) is None:
                return None
            if error := _error(converted):
                return self._fault(error, f"ONNX's inference, once converted to opset {later}")
        return None

    def _fault(self, error: str, shown_by: str) -> Fault:
        return Fault(reason=plain_words(error), shown_by=shown_by, node=self._node(error))

    def _node(self, error: str | None) -> Node | None:
        named = node_in(error)
        return self._nodes.get(named.name) if named else None


# Both remember, since data sets mostly differ only in values that inference never sees.
@cache
def _error(content: bytes) -> str | None:
    def infer() -> None:
        options = {"check_type": True, "strict_mode": True, "data_prop": True}
        onnx.shape_inference.infer_shapes(content, **options)

    return call_in_child(infer).error


@cache
def _converted(content: bytes, opset: int) -> bytes | None:
    def convert() -> bytes:
        model = onnx.version_converter.convert_version(onnx.ModelProto.FromString(content), opset)
        return bytes(model.SerializeToString())

    return call_in_child(convert).value


def _undeclared(model: onnx.ModelProto) -> onnx.ModelProto:
    """Runtimes let a result differ from its declared shape, so that is no fault to look for."""
    graph = (copy := Candidate(model).copy().model).graph
    graph.ClearField("value_info")
    for value in graph.output:
        if value.type.HasField("tensor_type"):
            value.type.tensor_type.ClearField("shape")
    return copy


def _bound(model: onnx.ModelProto, feeds: Mapping[str, Any]) -> onnx.ModelProto:
    graph = (bound := _undeclared(model)).graph
    keep(graph.initializer, lambda tensor: tensor.name not in feeds)
    for value in graph.input:
        array = feeds.get(value.name)
        if isinstance(array, np.ndarray) and value.type.HasField("tensor_type"):
            element = value.type.tensor_type.elem_type
            value.type.CopyFrom(helper.make_tensor_type_proto(element, array.shape))
            if array.dtype.kind == "i" and array.size <= FEW_ELEMENTS:
                graph.initializer.append(numpy_helper.from_array(array, value.name))
    return bound
