"""Runs in the sandbox: the operators of a graph that ONNX Runtime saved after loading it."""

from collections.abc import Iterator
from typing import Any

import onnx

from onnx_bisect.repro.helper import serve


def handle(request: dict[str, Any]) -> dict[str, Any]:
    graph = onnx.load(request["model"], load_external_data=False).graph
    return {"operators": sorted(set(_operators(graph)))}


def _operators(graph: onnx.GraphProto) -> Iterator[str]:
    for node in graph.node:
        yield node.op_type
        for attribute in node.attribute:
            yield from _operators(attribute.g)


if __name__ == "__main__":
    serve(handle)
