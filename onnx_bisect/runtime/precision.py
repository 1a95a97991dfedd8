"""For sandboxed helpers: the precision in which each value of a model is computed.

An output's own type says little: a model may work in float16, or quantize its activations, and
hand back float32. A narrow type counts only where values that depend on the inputs pass through
it. Weights that are merely stored in one come out the same in every run.
"""

from collections.abc import Iterable, Iterator
from typing import get_args

import onnx
from onnx import TensorProto

from onnx_bisect.repro import walking
from onnx_bisect.repro.reduce.candidate import in_order, reads
from onnx_bisect.runtime.rounding import STEPS, Precision, Rounding

ORDER = get_args(Precision)
EXACT = Rounding(precision="exact")
TINY = ("FLOAT8", "FLOAT6", "FLOAT4")
REALS: dict[int, Precision] = {
    **{number: "float8" for name, number in TensorProto.DataType.items() if name.startswith(TINY)},
    TensorProto.DOUBLE: "float64",
    TensorProto.COMPLEX128: "float64",
    TensorProto.FLOAT: "float32",
    TensorProto.COMPLEX64: "float32",
    TensorProto.FLOAT16: "float16",
    TensorProto.BFLOAT16: "bfloat16",
}
# No two implementations draw the same numbers.
RANDOM_OPERATORS = {
    *("RandomNormal", "RandomNormalLike", "RandomUniform", "RandomUniformLike"),
    *("Bernoulli", "Multinomial"),
}
QUANTIZING = (
    *("QuantizeLinear", "DynamicQuantize", "QLinear", "QGemm", "QAttention", "QEmbed", "QOrdered"),
)
# MatMulNBits quantizes its activations at this `accuracy_level`.
INT8_ACCURACY = 4
SHAPE_OPERATORS = ("Shape", "Size")
# These move values about, and round nothing.
MOVING = {
    *("Identity", "Reshape", "Transpose", "Squeeze", "Unsqueeze", "Flatten", "Concat", "Split"),
    *("Slice", "Gather", "Expand", "Tile"),
}


def roundings(model: onnx.ModelProto) -> dict[str, Rounding]:
    """For every value that a node of the main graph makes."""
    graph = model.graph
    functions = {(each.domain, each.name): each for each in model.functions}
    stored = {tensor.name: _stored(tensor.data_type) for tensor in graph.initializer}
    fed = {each.name: _stored(_element(each.type)) for each in graph.input}
    varying = fed.keys() - stored.keys()
    known = fed | stored
    # Values that were cast from float64 to float32, and not computed with since. Such a cast has
    # one right result, so it excuses no difference.
    narrowed: set[str] = set()
    for node in in_order(graph):
        sources = reads(node)
        inner = list(_expanded(node, functions))
        own = [precision for each in inner for precision in _brought_in(each)]
        if node.op_type in SHAPE_OPERATORS:
            found = EXACT
        elif varying.isdisjoint(sources) and "random" not in own:
            found = _constant(node, own, [known.get(name, EXACT) for name in sources])
        else:
            varying.update(node.output)
            before = [known.get(name, EXACT) for name in sources]
            is_copy = node.op_type == "Cast" or node.op_type in MOVING
            reads_narrowed = not narrowed.isdisjoint(sources)
            is_double = _coarsest(each.precision for each in before) == "float64"
            if reads_narrowed and not is_copy:
                own.append("float32")
            elif is_copy and is_double and (own == ["float32"] or (reads_narrowed and not own)):
                own = []
                narrowed.update(node.output)
            found = _combined(node, own, before, len(inner))
        known |= dict.fromkeys(node.output, found)
    return {name: known[name] for node in graph.node for name in node.output}


def _combined(
    node: onnx.NodeProto, own: list[Precision], sources: list[Rounding], nodes: int
) -> Rounding:
    if node.op_type == "Cast" and all(s.precision in STEPS and not s.stages for s in sources):
        # An input that merely comes in a narrow type has not been rounded by the model.
        sources = []
    precision = _coarsest([*own, *(each.precision for each in sources)])
    if precision == "int8":
        added = own.count("int8")
    else:
        added = nodes if precision in STEPS and node.op_type not in MOVING else 0
    return Rounding(precision=precision, stages=max([0, *(s.stages for s in sources)]) + added)


def _constant(node: onnx.NodeProto, own: list[Precision], sources: list[Rounding]) -> Rounding:
    """A weight that is widened has the precision of its new type."""
    if node.op_type == "Cast":
        return Rounding(precision=_coarsest(own))
    precision = _coarsest([*own, *(each.precision for each in sources)])
    return Rounding(precision="float32" if precision in ("int8", "float8") else precision)


def _brought_in(node: onnx.NodeProto) -> Iterator[Precision]:
    attributes = {each.name: each for each in node.attribute}
    is_training = node.op_type == "Dropout" and len(node.input) > 2 and node.input[2]
    if node.op_type in RANDOM_OPERATORS or is_training:
        yield "random"
    level = attributes.get("accuracy_level")
    if walking.text(node.op_type).startswith(QUANTIZING) or (level and level.i == INT8_ACCURACY):
        yield "int8"
    if node.domain == "ai.onnx.ml":
        yield "float32"
    for name, attribute in attributes.items():
        if name in ("to", "dtype", "output_dtype"):
            yield REALS.get(attribute.i, "exact")
        elif attribute.HasField("t"):
            yield REALS.get(attribute.t.data_type, "exact")
    for graph in walking.subgraphs(node):
        yield from (REALS.get(each.data_type, "exact") for each in graph.initializer)


def _expanded(
    node: onnx.NodeProto, functions: dict[tuple[str, str], onnx.FunctionProto]
) -> Iterator[onnx.NodeProto]:
    """The node, and all that run as part of it."""
    yield node
    key = node.domain, node.op_type
    bodies: list[walking.Body] = [*walking.subgraphs(node)]
    if key in functions:
        bodies.append(functions[key])
        # A function that calls itself is invalid, but must not hang us.
        functions = {name: each for name, each in functions.items() if name != key}
    for body in bodies:
        for each in body.node:
            yield from _expanded(each, functions)


def _element(kind: onnx.TypeProto) -> int:
    match kind.WhichOneof("value"):
        case "sequence_type":
            return _element(kind.sequence_type.elem_type)
        case "optional_type":
            return _element(kind.optional_type.elem_type)
        case "map_type":
            return _element(kind.map_type.value_type)
    return kind.tensor_type.elem_type


def _stored(element: int) -> Rounding:
    return Rounding(precision=REALS.get(element, "exact"))


def _coarsest(precisions: Iterable[Precision]) -> Precision:
    return max(precisions, key=ORDER.index, default="exact")
