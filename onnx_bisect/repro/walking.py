"""Every graph, node and tensor of a model, however deep. For sandboxed helpers only."""

from collections.abc import Iterator

import onnx

Body = onnx.GraphProto | onnx.FunctionProto


def subgraphs(node: onnx.NodeProto) -> Iterator[onnx.GraphProto]:
    for attribute in node.attribute:
        if attribute.HasField("g"):
            yield attribute.g
        yield from attribute.graphs


def nested(body: Body) -> Iterator[Body]:
    """`body`, then all the graphs inside it."""
    yield body
    for node in body.node:
        for graph in subgraphs(node):
            yield from nested(graph)


def bodies(model: onnx.ModelProto) -> Iterator[Body]:
    yield from nested(model.graph)
    for function in model.functions:
        yield from nested(function)
        for default in function.attribute_proto:
            if default.HasField("g"):
                yield from nested(default.g)


def nodes(model: onnx.ModelProto) -> Iterator[onnx.NodeProto]:
    return (node for body in bodies(model) for node in body.node)


def tensors(model: onnx.ModelProto) -> Iterator[onnx.TensorProto]:
    for body in bodies(model):
        attributes = [attribute for node in body.node for attribute in node.attribute]
        sparse: list[onnx.SparseTensorProto] = []
        if isinstance(body, onnx.GraphProto):
            yield from body.initializer
            sparse += body.sparse_initializer
        else:
            attributes += body.attribute_proto
        for attribute in attributes:
            if attribute.HasField("t"):
                yield attribute.t
            yield from attribute.tensors
            if attribute.HasField("sparse_tensor"):
                sparse.append(attribute.sparse_tensor)
            sparse += attribute.sparse_tensors
        for each in sparse:
            yield from (each.values, each.indices)


def text(name: str | bytes) -> str:
    """A string field as text. Protobuf hands over bytes where it is not UTF-8."""
    return name.decode(errors="replace") if isinstance(name, bytes) else name
