"""Runs in the sandbox: the last nodes of a cut model, and what a session made of them."""

from collections.abc import Collection, Sequence
from typing import Any

import onnx
from google.protobuf.message import DecodeError

from onnx_bisect.repro import walking
from onnx_bisect.repro.reduce.candidate import in_order
from onnx_bisect.runtime.results import Drawing, GraphNode
from onnx_bisect.sandbox.helper_side import serve

SHOWN_NODES = 7
# An optimizer may also expand one node into many.
SHOWN_OPTIMIZED = 12


def handle(request: dict[str, Any]) -> dict[str, Any]:
    model = onnx.load(request["model"], format="protobuf", load_external_data=False)
    if not model.graph.node:
        return Drawing(before=()).model_dump()
    last = model.graph.node[-1]
    before = _leading_to(model.graph, last.output, (), SHOWN_NODES)
    made = {name for node in before for name in node.output}
    outside = {name for node in before for name in node.input} - made
    try:
        optimized = onnx.load(request["optimized"], format="protobuf", load_external_data=False)
        after = _plain(_leading_to(optimized.graph, last.output, outside, SHOWN_OPTIMIZED))
    except (FileNotFoundError, DecodeError):
        after = None
    functions = {(each.domain, each.name) for each in model.functions}
    has_body = any(walking.subgraphs(last)) or (last.domain, last.op_type) in functions
    return Drawing(before=_plain(before), after=after, has_body=has_body).model_dump()


def _leading_to(
    graph: onnx.GraphProto, values: Sequence[str], outside: Collection[str], most: int
) -> list[onnx.NodeProto]:
    """The nearest nodes that these values come from, going no further back than `outside`."""
    nodes = [node for node in in_order(graph) if node.op_type != "Constant"]
    maker = {name: at for at, node in enumerate(nodes) for name in node.output if name}
    found = list(dict.fromkeys(maker[name] for name in values if name in maker))
    for at in found:
        for name in nodes[at].input:
            is_new = name in maker and maker[name] not in found
            if is_new and name not in outside and len(found) < most:
                found.append(maker[name])
    return [nodes[at] for at in sorted(found)]


def _plain(nodes: Sequence[onnx.NodeProto]) -> tuple[GraphNode, ...]:
    return tuple(
        GraphNode(
            op_type=walking.text(node.op_type),
            name=walking.text(node.name),
            inputs=tuple(map(walking.text, node.input)),
            outputs=tuple(map(walking.text, filter(None, node.output))),
        )
        for node in nodes
    )


if __name__ == "__main__":
    serve(handle)
