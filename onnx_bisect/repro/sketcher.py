"""A sandboxed helper: the few nodes around the one that fails."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any

import onnx

from onnx_bisect.repro.walking import Body, bodies, text
from onnx_bisect.sandbox.helper_side import serve

SHOWN_NODES = 7
SHOWN_INPUTS = 5


def sketch(request: dict[str, Any]) -> dict[str, Any]:
    model = onnx.load(request["model"], format="protobuf", load_external_data=False)
    body, focus = _focus(model, request["clues"])
    nodes = list(body.node)
    maker = {name: at for at, node in enumerate(nodes) for name in node.output if name}
    near = _nearest(nodes, maker, focus or 0) if nodes else []
    boxes, edges = {}, []
    for at in sorted(near):
        node = nodes[at]
        kind = "failing" if at == focus else "node"
        made = text(node.name or next(iter(node.output), ""))
        boxes[f"n{at}"] = {"title": text(node.op_type), "detail": made, "kind": kind}
        for place, name in enumerate(node.input[:SHOWN_INPUTS]):
            source = f"n{maker[name]}" if name in maker else None
            if source not in boxes:
                source = f"v{text(name)}" if name else f"o{at}-{place}"
                title = text(name) or "(omitted)"
                boxes[source] = {"title": title, "kind": "value" if name else "omitted"}
            edges.append((source, f"n{at}"))
    inside = None if body is model.graph else text(body.name)
    return {"boxes": boxes, "edges": edges, "inside": inside, "nodes": len(nodes)}


def _focus(model: onnx.ModelProto, clues: Sequence[Sequence[str]]) -> tuple[Body, int | None]:
    """The first node that the best clue fits."""
    for kind, clue in clues:
        for body in bodies(model):
            for at, node in enumerate(body.node):
                names = {"name": [node.name], "operator": [node.op_type], "value": node.output}
                if clue in names[kind]:
                    return body, at
    return model.graph, None


def _nearest(nodes: Sequence[onnx.NodeProto], maker: dict[str, int], start: int) -> list[int]:
    neighbours = defaultdict(list)
    for at, node in enumerate(nodes):
        for name in filter(maker.__contains__, node.input):
            neighbours[at].append(maker[name])
            neighbours[maker[name]].append(at)
    found = [start]
    for at in found:
        found += [each for each in dict.fromkeys(neighbours[at]) if each not in found][
            : SHOWN_NODES - len(found)
        ]
    return found


if __name__ == "__main__":
    serve(sketch)
