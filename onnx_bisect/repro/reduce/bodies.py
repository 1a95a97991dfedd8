"""Steps that simplify subgraphs and functions, and what calls them."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

import onnx
import onnx.inliner

from onnx_bisect.repro import walking
from onnx_bisect.repro.reduce.candidate import Candidate, Removal, drop, outputs, used
from onnx_bisect.sandbox.forking import call_in_child

# Where a Loop's first carried value stands among its inputs, and among its body's outputs.
LOOP_INPUTS, LOOP_BODY_OUTPUTS = 2, 1


def bypass_nodes(base: Candidate) -> Removal[tuple[int, int]]:
    """Let a node's first input stand for its output. This works where a cut cannot be made."""
    items = [
        (place, position)
        for place, body in enumerate(walking.bodies(base.model))
        for position, node in enumerate(body.node)
        if len(node.output) == 1
        and any(node.input[:1])
        and not base.watched & {node.input[0], node.output[0]}
    ]

    def without(chosen: Sequence[tuple[int, int]]) -> Iterator[Candidate]:
        candidate = base.copy()
        bodies = list(walking.bodies(candidate.model))
        for place, position in sorted(chosen, reverse=True):
            body = bodies[place]
            source, result = body.node[position].input[0], body.node[position].output[0]
            del body.node[position]
            if result not in outputs(body):
                _rename(body, result, source)
            elif source not in outputs(body) and any(source in n.output for n in body.node):
                _rename(body, source, result)
            else:
                return
        yield candidate

    return Removal(items, without)


def _rename(body: walking.Body, old: str, new: str) -> None:
    for inner in walking.nested(body):
        drop(inner.value_info, [i for i, value in enumerate(inner.value_info) if value.name == old])
        for names in (names for node in inner.node for names in (node.input, node.output)):
            if old in names:
                names[:] = [new if name == old else name for name in names]


def drop_unread_results(base: Candidate) -> Removal[tuple[int, int]]:
    """Remove the results of an If or a Loop that nothing reads. Other steps take their nodes."""
    read = {name for body in walking.bodies(base.model) for name in used(body)} | base.watched
    main_outputs = set(outputs(base.model.graph)) - base.watched
    read_by_nodes = {name for node in walking.nodes(base.model) for name in node.input}
    items = [
        (number, position)
        for number, node in enumerate(walking.nodes(base.model))
        if node.op_type in ("If", "Loop") and len(node.output) > 1
        for position, name in enumerate(node.output)
        if name not in read or name in main_outputs - read_by_nodes
    ]

    def without(chosen: Sequence[tuple[int, int]]) -> Iterator[Candidate]:
        candidate = base.copy()
        main = candidate.model.graph
        nodes = list(walking.nodes(candidate.model))
        for number, position in sorted(chosen, reverse=True):
            node = nodes[number]
            name = node.output.pop(position)
            drop(main.output, [i for i, value in enumerate(main.output) if value.name == name])
            is_loop = node.op_type == "Loop"
            for graph in walking.subgraphs(node):
                del graph.output[position + LOOP_BODY_OUTPUTS * is_loop]
                if is_loop and position + LOOP_INPUTS < len(node.input):
                    carried = graph.input.pop(position + LOOP_INPUTS).name
                    _rename(graph, carried, node.input.pop(position + LOOP_INPUTS))
            if not node.output:
                return
        yield candidate

    return Removal(items, without)


def drop_parameters(base: Candidate) -> Removal[tuple[int, str, int]]:
    """Remove a function's inputs that it does not read, and its outputs that no caller takes."""
    read = {name for body in walking.bodies(base.model) for name in used(body)} | base.watched
    items = []
    for number, function in enumerate(base.model.functions):
        taken = {
            position
            for call in _calls(base.model, function)
            for position, name in enumerate(call.output)
            if name in read
        }
        needed = used(function)
        items += [(number, "input", i) for i, n in enumerate(function.input) if n not in needed]
        items += [(number, "output", i) for i in range(len(function.output)) if i not in taken]

    def without(chosen: Sequence[tuple[int, str, int]]) -> Iterator[Candidate]:
        candidate = base.copy()
        for number, side, position in sorted(chosen, reverse=True):
            function = candidate.model.functions[number]
            for holder in (function, *_calls(candidate.model, function)):
                del getattr(holder, side)[position : position + 1]
            if not function.output:
                return
        yield candidate

    return Removal(items, without)


def drop_uncalled_functions(base: Candidate) -> Removal[int]:
    def without(positions: Sequence[int]) -> Iterator[Candidate]:
        candidate = base.copy()
        drop(candidate.model.functions, positions)
        yield candidate

    functions = {_key(each): each for each in base.model.functions}
    called, waiting = set(), list(walking.nested(base.model.graph))
    while waiting:
        for key in {(node.domain, node.op_type, node.overload) for node in waiting.pop().node}:
            if key in functions and key not in called:
                called.add(key)
                waiting += walking.nested(functions[key])
    return Removal(
        [i for i, f in enumerate(base.model.functions) if _key(f) not in called], without
    )


def inline_functions(base: Candidate) -> Removal[tuple[str, str]]:
    """Inline functions that are called once, which is smaller unless the call is what fails."""

    def without(chosen: Sequence[tuple[str, str]]) -> Iterator[Candidate]:
        def inline() -> bytes:
            inlined = onnx.inliner.inline_selected_functions(base.model, list(chosen))
            content: bytes = inlined.SerializeToString()
            return content

        if content := call_in_child(inline).value:
            yield replace(base, model=onnx.ModelProto.FromString(content))

    once = [each for each in base.model.functions if len(_calls(base.model, each)) == 1]
    return Removal([(function.domain, function.name) for function in once], without)


def _key(function: onnx.FunctionProto) -> tuple[str, str, str]:
    return function.domain, function.name, function.overload


def _calls(model: onnx.ModelProto, function: onnx.FunctionProto) -> list[onnx.NodeProto]:
    key = _key(function)
    return [n for n in walking.nodes(model) if (n.domain, n.op_type, n.overload) == key]
