"""Runs in the sandbox: the operators of a graph that ONNX Runtime saved after loading it."""

from typing import Any

import onnx

from onnx_bisect.repro.helper import serve
from onnx_bisect.repro.walking import nested


def handle(request: dict[str, Any]) -> dict[str, Any]:
    graph = onnx.load(request["model"], load_external_data=False).graph
    return {"operators": sorted({node.op_type for body in nested(graph) for node in body.node})}


if __name__ == "__main__":
    serve(handle)
