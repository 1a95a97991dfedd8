"""A model on its way to being small, and the kinds of step that get it there."""

from collections.abc import Callable, Iterable, Mapping, MutableSequence, Sequence
from dataclasses import dataclass, field, replace
from graphlib import CycleError, TopologicalSorter
from heapq import heappop, heappush
from typing import Any, Generic, TypeVar

import onnx

from onnx_bisect.repro import walking

Item = TypeVar("Item")


@dataclass(frozen=True)
class Candidate:
    """A model to try in place of the original. Once tried it is never changed: edit a `copy`."""

    model: onnx.ModelProto
    # Inputs by name, for a failure that needs the model to run. None where it does not.
    feeds: Mapping[str, Any] | None = None
    # The names that --expect speaks of, which must not go.
    watched: frozenset[str] = frozenset()
    # Anonymous names, and those that they stand for.
    renamed: Mapping[str, str] = field(default_factory=dict)

    def copy(self, **changes: Any) -> "Candidate":
        model = onnx.ModelProto()
        model.CopyFrom(self.model)
        return replace(self, model=model, **changes)


@dataclass(frozen=True)
class Removal(Generic[Item]):
    """Things that might go. `without` yields ways to do without some; the first valid is tried."""

    items: Sequence[Item]
    without: Callable[[Sequence[Item]], Iterable[Candidate]]


def reads(node: onnx.NodeProto) -> list[str]:
    """The values that a node uses, in order, with those that its subgraphs take from outside."""
    names = [name for name in node.input if name]
    for graph in walking.subgraphs(node):
        inner = defined(graph)
        names += [name for name in used(graph) if name not in inner]
    return names


def in_order(graph: onnx.GraphProto) -> list[onnx.NodeProto]:
    """Each node after those that feed it, and otherwise in place. A runtime takes any order."""
    nodes = list(graph.node)
    maker = {name: at for at, node in enumerate(nodes) for name in node.output}
    sorter = TopologicalSorter(
        {
            at: [maker[name] for name in reads(node) if name in maker]
            for at, node in enumerate(nodes)
        }
    )
    try:
        sorter.prepare()
    except CycleError:
        return nodes
    ready: list[int] = []
    ordered = []
    while sorter.is_active():
        for at in sorter.get_ready():
            heappush(ready, at)
        sorter.done(at := heappop(ready))
        ordered.append(nodes[at])
    return ordered


def used(body: walking.Body) -> dict[str, None]:
    """The names that are read, in order, so that a model always reduces in the same way."""
    return dict.fromkeys([*(name for node in body.node for name in reads(node)), *outputs(body)])


def defined(body: walking.Body) -> set[str]:
    made = {name for node in body.node for name in node.output if name}
    if isinstance(body, onnx.FunctionProto):
        return made | set(body.input)
    made |= {tensor.values.name for tensor in body.sparse_initializer}
    return made | {value.name for value in body.input} | {t.name for t in body.initializer}


def outputs(body: walking.Body) -> list[str]:
    if isinstance(body, onnx.FunctionProto):
        return list(body.output)
    return [value.name for value in body.output]


def keep(repeated: MutableSequence[Item], wanted: Callable[[Item], object]) -> None:
    """Filter a repeated field in place, which copies no weights."""
    for position in reversed(range(len(repeated))):
        if not wanted(repeated[position]):
            del repeated[position]


def drop(repeated: MutableSequence[Item], positions: Iterable[int]) -> None:
    for position in sorted(set(positions), reverse=True):
        del repeated[position]
