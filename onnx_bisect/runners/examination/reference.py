"""The second opinion: ONNX's reference evaluator, which is written in Python."""

import traceback
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import onnx

# Once here, and not again in the child of each data set.
import onnx.reference.ops
from onnx.reference import ReferenceEvaluator
from onnx.reference.op_run import OpRun

from build_scripts.runtime.values import save
from onnx_bisect.repro import arrays
from onnx_bisect.repro.reduce.candidate import reads
from onnx_bisect.runners.examination.findings import Fault, Opinion
from onnx_bisect.runners.examination.rules import contradiction, described

MAX_MESSAGE = 400
REAL = {number for name, number in onnx.TensorProto.DataType.items() if "FLOAT" in name} | {
    onnx.TensorProto.DOUBLE
}
FIRST_SIZING_OPERAND = {
    **dict.fromkeys(("Upsample", "Resize", "OneHot", "Compress"), 1),
    **dict.fromkeys(("Range", "NonZero", "Unique", "NonMaxSuppression"), 0),
}
# This makes the table of all its operators, which each child would otherwise do.
onnx.reference.ops.load_op("", "Identity")


def opinion(
    model: onnx.ModelProto, feeds: Mapping[str, Any], expected: Mapping[str, Any], to: Path
) -> Opinion:
    """Writes the evaluator's outputs to the file `to`, where it gives any."""
    graph = model.graph
    try:
        values: Any = ReferenceEvaluator(model).run(None, dict(feeds), intermediate=True)
    except MemoryError:
        raise
    except Exception as error:
        return _failed(graph, error)
    outputs = arrays.portable({each.name: values.get(each.name) for each in graph.output})
    save(to, outputs)
    if expected:
        # It needs pydantic, which is a fifth of this helper's time.
        from onnx_bisect.runtime.worst_fault import worst_fault

        if deviation := worst_fault(model, outputs, arrays.portable(dict(expected))):
            message = f"It differs from the expected outputs. {deviation}"
            return Opinion(outcome="wrong", message=message)
    makers = {name: node for node in graph.node for name in node.output}
    for value in (*graph.value_info, *graph.output):
        # NumPy widens a type now and then, so only the shape is evidence.
        how = contradiction(value, values.get(value.name), shape_only=True)
        if how and value.name in makers:
            fault = Fault(
                reason=f"{value.name!r} {how}.",
                shown_by="ONNX's reference evaluator",
                node=described(makers[value.name]),
            )
            return Opinion(outcome="ok", misdeclared=fault)
    return Opinion(outcome="ok")


def _failed(graph: onnx.GraphProto, error: BaseException) -> Opinion:
    nodes = []
    while True:
        owners = (frame.f_locals.get("self") for frame, _ in traceback.walk_tb(error.__traceback__))
        nodes += [owner.onnx_node for owner in owners if isinstance(owner, OpRun)]
        if error.__cause__ is None:
            break
        error = error.__cause__
    message = (str(error).strip() or repr(error)).partition("\n")[0][:MAX_MESSAGE]
    if isinstance(error, NotImplementedError | ImportError):
        return Opinion(outcome="not_applicable", message=message)
    return Opinion(
        outcome="error",
        message=message,
        node=described(nodes[-1]) if nodes else None,
        inputs_matter=bool(nodes) and _inputs_matter(graph, nodes[0]),
    )


def _inputs_matter(graph: onnx.GraphProto, failing: onnx.NodeProto) -> bool:
    """Whether an input can decide a size or an index at the node.

    Real numbers of a fixed shape cannot, until some node turns them into one.
    """
    steering = {value.name for value in graph.input if not _is_fixed(value.type)}
    fed = {value.name for value in graph.input} - {tensor.name for tensor in graph.initializer}

    def is_steered(node: onnx.NodeProto) -> bool:
        return bool(steering.intersection(reads(node)) or fed.intersection(_made_sizes(node)))

    for node in graph.node:
        if is_steered(node):
            steering.update(node.output)
        if node.op_type not in ("Shape", "Size") and fed.intersection(reads(node)):
            fed.update(node.output)
    return is_steered(failing)


def _made_sizes(node: onnx.NodeProto) -> Sequence[str]:
    """The operands whose values the node turns into sizes, or into numbers that may become one."""
    if node.op_type == "Cast":
        is_real = all(each.i in REAL for each in node.attribute if each.name == "to")
        return [] if is_real else node.input[:]
    return node.input[FIRST_SIZING_OPERAND.get(node.op_type, len(node.input)) :]


def _is_fixed(kind: onnx.TypeProto) -> bool:
    tensor = kind.tensor_type
    return tensor.elem_type in REAL and all(each.HasField("dim_value") for each in tensor.shape.dim)
