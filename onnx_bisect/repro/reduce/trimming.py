"""Steps that take away small things: attributes, declarations and labels."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any

import onnx
from google.protobuf.message import Message

from onnx_bisect.repro import walking
from onnx_bisect.repro.reduce.candidate import Candidate, Removal, drop, used

LABELS = (
    *("doc_string", "metadata_props", "denotation", "producer_name", "producer_version"),
    *("model_version", "quantization_annotation", "training_info"),
    *("configuration", "device_configurations"),
)
# Each repeated field, and the positions in it that might go.
Places = Callable[[Candidate], Iterator[tuple[Any, Sequence[int]]]]


def messages(message: Message) -> Iterator[Any]:
    """`message` and all below it. A field that is cleared on the way is not entered."""
    yield message
    for field in message.DESCRIPTOR.fields:
        if field.message_type is None:
            continue
        value = getattr(message, field.name)
        if not isinstance(value, Message):
            for each in value:
                yield from messages(each)
        elif message.HasField(field.name):
            yield from messages(value)


def clear_labels(model: onnx.ModelProto, labels: Sequence[str] = LABELS) -> None:
    for message in messages(model):
        for label in labels:
            if label in message.DESCRIPTOR.fields_by_name:
                message.ClearField(label)


def drop_labels(base: Candidate) -> Removal[str]:
    def without(labels: Sequence[str]) -> Iterator[Candidate]:
        candidate = base.copy()
        clear_labels(candidate.model, labels)
        yield candidate

    present = {field.name for each in messages(base.model) for field, _ in each.ListFields()}
    return Removal([label for label in LABELS if label in present], without)


def _entries(places: Places, base: Candidate) -> Removal[tuple[int, int]]:
    def without(chosen: Sequence[tuple[int, int]]) -> Iterator[Candidate]:
        candidate = base.copy()
        for number, (repeated, _) in reversed(list(enumerate(places(candidate)))):
            drop(repeated, [position for where, position in chosen if where == number])
        yield candidate

    found = enumerate(places(base))
    return Removal(
        [(number, each) for number, (_, positions) in found for each in positions], without
    )


def _declarations(candidate: Candidate) -> Iterator[tuple[Any, Sequence[int]]]:
    model = candidate.model
    for body in walking.bodies(model):
        yield body.value_info, range(len(body.value_info))
        if isinstance(body, onnx.GraphProto):
            needed = used(body)
            weights = body.initializer
            yield weights, [i for i, tensor in enumerate(weights) if tensor.name not in needed]
    needed = used(model.graph)
    yield model.graph.input, [i for i, v in enumerate(model.graph.input) if v.name not in needed]
    yield model.graph.output, range(len(model.graph.output) - 1)
    domains = {"", "ai.onnx"} | {node.domain for node in walking.nodes(model)}
    for imports in (model.opset_import, *(function.opset_import for function in model.functions)):
        yield imports, [i for i, each in enumerate(imports) if each.domain not in domains]


def _attributes(candidate: Candidate) -> Iterator[tuple[Any, Sequence[int]]]:
    for node in walking.nodes(candidate.model):
        if node.op_type != "Constant":
            yield node.attribute, [i for i, a in enumerate(node.attribute) if not a.HasField("g")]


drop_declarations = partial(_entries, _declarations)
drop_attributes = partial(_entries, _attributes)
