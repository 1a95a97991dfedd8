"""Where a sketch's boxes and arrows go: in rows, each box below all that feed it."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from onnx_bisect.repro.sketch import Box, Sketch
from onnx_bisect.runtime.results import GraphNode

WIDTH, HEIGHT, GAP_X, GAP_Y, MARGIN = 132, 44, 14, 34, 4
SHOWN_INPUTS = 5


@dataclass(frozen=True)
class Placed:
    box: Box
    x: int
    y: int


@dataclass(frozen=True)
class Drawing:
    sketch: Sketch
    boxes: list[Placed]
    # SVG paths.
    arrows: list[str]
    width: int
    height: int
    box_width: int = WIDTH
    box_height: int = HEIGHT


def sketch_of_nodes(nodes: Sequence[GraphNode], failing: GraphNode | None) -> Sketch:
    """For nodes that a report already holds, each after those that feed it."""
    boxes: dict[str, Box] = {}
    maker: dict[str, str] = {}
    edges = []
    for at, node in enumerate(nodes):
        detail = node.name or next(iter(node.outputs), "")
        kind: Literal["failing", "node"] = "failing" if node == failing else "node"
        # An exporter's names differ at their ends.
        boxes[f"n{at}"] = Box(title=node.op_type, detail=_end_of(detail, 18), kind=kind)
        for name in filter(None, node.inputs[:SHOWN_INPUTS]):
            source = maker.get(name, f"v{name}")
            boxes.setdefault(source, Box(title=_end_of(name, 14), kind="value"))
            edges.append((source, f"n{at}"))
        maker |= dict.fromkeys(node.outputs, f"n{at}")
    return Sketch(boxes=boxes, edges=tuple(edges), inside=None, nodes=len(nodes))


def _end_of(name: str, width: int) -> str:
    return name if len(name) <= width else f"…{name[1 - width :]}"


def draw(sketch: Sketch) -> Drawing | None:
    if not sketch.boxes:
        return None
    depth = dict.fromkeys(sketch.boxes, 0)
    for source, user in sketch.edges:
        depth[user] = max(depth[user], depth[source] + 1)
    rows = defaultdict(list)
    for name, box in sketch.boxes.items():
        if box.kind in ("value", "omitted"):
            depth[name] = min(depth[user] for source, user in sketch.edges if source == name) - 1
        rows[depth[name]].append(name)
    widest = max(map(len, rows.values()))
    placed = {
        name: Placed(
            sketch.boxes[name],
            MARGIN + (2 * column + widest - len(row)) * (WIDTH + GAP_X) // 2,
            MARGIN + level * (HEIGHT + GAP_Y),
        )
        for level, row in rows.items()
        for column, name in enumerate(row)
    }
    arrows = []
    for at, (source, user) in enumerate(sketch.edges):
        inputs = [number for number, edge in enumerate(sketch.edges) if edge[1] == user]
        start, end = placed[source], placed[user]
        x, y = start.x + WIDTH // 2, start.y + HEIGHT
        to_x = end.x + WIDTH * (inputs.index(at) + 1) // (len(inputs) + 1)
        arrows.append(f"M{x} {y}C{x} {y + 20} {to_x} {end.y - 24} {to_x} {end.y - 2}")
    width = widest * (WIDTH + GAP_X) - GAP_X + 2 * MARGIN
    height = (max(rows) + 1) * (HEIGHT + GAP_Y) - GAP_Y + 2 * MARGIN
    return Drawing(sketch, list(placed.values()), arrows, width, height)
