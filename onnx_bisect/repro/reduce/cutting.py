"""Take nodes out of a graph. What they made becomes an input; what they used, an output."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

import onnx
from onnx import helper

from onnx_bisect.repro import walking
from onnx_bisect.repro.reduce import checks, values
from onnx_bisect.repro.reduce.candidate import (
    Candidate,
    Removal,
    defined,
    drop,
    keep,
    outputs,
    reads,
    used,
)

# An input needs a rank, and inference knows none for 293 of MiniLM's 636 values. A wrong guess
# costs little: the model is then invalid, or fails in another way, and the cut is not made.
RANKS = (2, 3, 4, 1)


def cut_main_graph(base: Candidate, *, keep_sources: bool = False) -> Removal[int]:
    """Remove nodes of the main graph. `keep_sources` spares all that feed a watched value."""
    types = checks.known_types(base.model)
    nodes = base.model.graph.node
    needed = set(base.watched)
    spared = set()
    for position in reversed(range(len(nodes))):
        if needed & _all_made_by(nodes[position]):
            spared.add(position)
            needed.update(reads(nodes[position]) if keep_sources else ())

    def without(positions: Sequence[int]) -> Iterator[Candidate]:
        cut = base.copy()
        drop(cut.model.graph.node, positions)
        return mended(cut, base, types) if cut.model.graph.node else iter(())

    return Removal([each for each in range(len(nodes)) if each not in spared], without)


def cut_inner_bodies(base: Candidate, *, keep_sources: bool = False) -> Removal[tuple[int, int]]:
    """Remove nodes of subgraphs, and those of functions whose results are unused."""
    bodies = list(walking.bodies(base.model))
    in_main_graph = sum(1 for _ in walking.nested(base.model.graph))
    types = checks.known_types(base.model) if in_main_graph > 1 else {}
    items = []
    for place, body in enumerate(bodies[1:], 1):
        can_cut = place < in_main_graph and not keep_sources
        needed = set(base.watched) | set(outputs(body))
        for position in reversed(range(len(body.node))):
            if not needed & _all_made_by(body.node[position]):
                items.append((place, position))
            elif not can_cut:
                needed.update(reads(body.node[position]))

    def without(chosen: Sequence[tuple[int, int]]) -> Iterator[Candidate]:
        cut = base.copy()
        # Inner graphs first, before the nodes that hold them.
        for place, body in reversed(list(enumerate(walking.bodies(cut.model)))):
            drop(body.node, [position for where, position in chosen if where == place])
        for function in cut.model.functions:
            if used(function).keys() - defined(function) - {""}:
                return iter(())
        return mended(cut, base, types)

    return Removal(sorted(items), without)


def lift_subgraphs(base: Candidate) -> Removal[tuple[int, int]]:
    """Put the nodes of a branch or a loop's body in place of the node that holds them."""
    nodes = base.model.graph.node
    items = [
        (position, number)
        for position, node in enumerate(nodes)
        for number, _ in enumerate(walking.subgraphs(node))
        if not base.watched.intersection(node.output)
    ]
    types = checks.known_types(base.model) if items else {}

    def without(chosen: Sequence[tuple[int, int]]) -> Iterator[Candidate]:
        lifted = base.copy()
        graph = lifted.model.graph
        for position, number in sorted(dict(chosen).items(), reverse=True):
            inner = list(walking.subgraphs(nodes[position]))[number]
            del graph.node[position]
            for offset, node in enumerate(inner.node):
                graph.node.insert(position + offset, node)
            graph.initializer.extend(inner.initializer)
        return mended(lifted, base, types)

    return Removal(items, without)


def mended(cut: Candidate, base: Candidate, types: checks.Types) -> Iterator[Candidate]:
    """`cut` with inputs and outputs to suit its nodes, once for each guess at unknown ranks."""
    graph = cut.model.graph
    lost = _all_defined(base.model.graph) - defined(graph)
    keep(graph.output, lambda value: value.name not in lost)
    loose = [name for name in used(graph) if name in lost]
    _drop_unused(cut.model)
    for body in walking.nested(graph):
        made = {name for node in body.node for name in node.output}
        keep(body.value_info, lambda value, made=made: value.name in made)  # type: ignore[misc]
    if cut.feeds is not None:
        computed = values.compute(base.model, base.feeds or {}, loose)
        cut = replace(cut, feeds={**cut.feeds, **computed})
        types = types | values.types_of(computed)
    kinds = [types.get(name, helper.make_tensor_type_proto(1, None)) for name in loose]
    for rank in RANKS if any(map(_lacks_rank, kinds)) else RANKS[:1]:
        guess = cut.copy()
        for name, kind in zip(loose, kinds, strict=True):
            added = guess.model.graph.input.add(name=name, type=kind).type
            if _lacks_rank(added):
                added.tensor_type.shape.dim.extend([onnx.TensorShapeProto.Dimension()] * rank)
        _expose_ends(guess, types)
        yield guess


def _drop_unused(model: onnx.ModelProto) -> None:
    needed = used(model.graph)
    keep(model.graph.input, lambda value: value.name in needed)
    keep(model.graph.initializer, lambda tensor: tensor.name in needed)
    keep(model.graph.sparse_initializer, lambda tensor: tensor.values.name in needed)


def _expose_ends(candidate: Candidate, fallback: checks.Types) -> None:
    """Make an output of each node that nothing reads, since a runtime would drop it."""
    graph = candidate.model.graph
    needed = used(graph)
    ends = [node for node in graph.node if not any(name in needed for name in node.output)]
    types = (checks.inferred_types(candidate.model) or fallback) if ends else {}
    for node in ends:
        typed = [name for name in node.output if name in types and not _lacks_rank(types[name])]
        for name in typed[:1]:
            kind = graph.output.add(name=name, type=types[name]).type
            # Declared sizes would meet an expectation that inference is meant to meet.
            for dimension in kind.tensor_type.shape.dim:
                dimension.Clear()
            keep(graph.value_info, lambda value, name=name: value.name != name)  # type: ignore[misc]


def _lacks_rank(kind: onnx.TypeProto) -> bool:
    return kind.HasField("tensor_type") and not kind.tensor_type.HasField("shape")


def _all_defined(graph: onnx.GraphProto) -> set[str]:
    return {name for body in walking.nested(graph) for name in defined(body)}


def _all_made_by(node: onnx.NodeProto) -> set[str]:
    return set(node.output).union(*map(_all_defined, walking.subgraphs(node)))
