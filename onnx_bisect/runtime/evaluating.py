"""Runs in the sandbox: writes what our own reference evaluator makes of each data set."""

from functools import partial
from pathlib import Path
from typing import Any

import onnx

from build_scripts.runtime import values
from onnx_bisect.repro import arrays
from onnx_bisect.repro.reduce.values import on_the_reference
from onnx_bisect.sandbox.forking import CHILDREN, call_in_child
from onnx_bisect.sandbox.helper_side import serve


def handle(request: dict[str, Any]) -> dict[str, Any]:
    """A data set on which it fails gets no file."""
    CHILDREN.seconds = request["seconds"]
    for inputs, outputs in request["files"]:
        call_in_child(partial(_write, request["model"], inputs, outputs))
    return (
        {"limit": "Our reference evaluator ran out of time or memory."}
        if CHILDREN.cut_short
        else {}
    )


def evaluated(model: str, inputs: str) -> dict[str, Any]:
    names = [each.name for each in onnx.load(model, load_external_data=False).graph.output]
    results = on_the_reference(model)(arrays.load(Path(inputs)))
    return {name: arrays.portable(each) for name, each in zip(names, results, strict=True)}


def _write(model: str, inputs: str, outputs: str) -> None:
    values.save(Path(outputs), evaluated(model, inputs))


if __name__ == "__main__":
    serve(handle)
