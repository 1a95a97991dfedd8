"""Runs in the sandbox: takes a model apart, so that `cuts` can join its first nodes as bytes.

Protobuf reads two messages in a row as one, with their lists joined. So a model with only its
first nodes is the first pieces of one file, followed by a piece for each output.
"""

from pathlib import Path
from typing import Any

import onnx

from onnx_bisect.repro import walking
from onnx_bisect.repro.forms import external
from onnx_bisect.repro.reduce.candidate import in_order, keep, reads
from onnx_bisect.runtime.cuts import PIECES_FILE, Index, Piece
from onnx_bisect.sandbox.helper_side import serve


def handle(request: dict[str, Any]) -> dict[str, Any]:
    model = onnx.load(request["model"], format="protobuf", load_external_data=False)
    graph = model.graph
    nodes = in_order(graph)
    sources = {name for node in nodes for name in reads(node)}
    weights = {each.name: each for each in graph.initializer}
    declared = {each.name: each for each in graph.input if each.name in weights}
    constants = {node.output[0]: node for node in nodes if _is_constant(node)}
    nodes = [node for node in nodes if not _is_constant(node)]
    outputs = {each.name: each for each in graph.output}
    last_read = {name: at for at, node in enumerate(nodes, 1) for name in reads(node)}
    ends, pieces = [], {}
    with Path(PIECES_FILE).open("wb") as file:
        ends.append(file.write(_head(model)))
        for at, node in enumerate(nodes, 1):
            # A weight comes with the first node that reads it, so a short cut is a small file.
            names = list(dict.fromkeys(reads(node)))
            file.write(
                _piece(
                    initializer=[weights.pop(name) for name in names if name in weights],
                    input=[declared.pop(name) for name in names if name in declared],
                    node=[*(constants.pop(name) for name in names if name in constants), node],
                )
            )
            ends.append(file.tell())
            for name in filter(None, node.output):
                output = outputs.get(name, onnx.ValueInfoProto(name=name))
                is_end = name in outputs or sources.isdisjoint(node.output)
                pieces[walking.text(name)] = Piece(
                    made_by=at,
                    needed_until=len(nodes) + 1 if is_end else last_read.get(name, 0),
                    as_output=_piece(output=[output]).hex(),
                )
    locations = {extent.location for extent in external.extents(model)}
    return Index(ends=tuple(ends), values=pieces, external=tuple(locations)).model_dump()


def _is_constant(node: onnx.NodeProto) -> bool:
    return node.op_type == "Constant" and len(node.output) == 1


def _head(model: onnx.ModelProto) -> bytes:
    """All but the main graph's nodes, weights and outputs."""
    head = onnx.ModelProto()
    head.CopyFrom(model)
    weights = {each.name for each in model.graph.initializer}
    keep(head.graph.input, lambda value: value.name not in weights)
    for field in ("node", "initializer", "output"):
        head.graph.ClearField(field)
    return head.SerializeToString()


def _piece(**fields: Any) -> bytes:
    return onnx.ModelProto(graph=onnx.GraphProto(**fields)).SerializeToString()


if __name__ == "__main__":
    serve(handle)
