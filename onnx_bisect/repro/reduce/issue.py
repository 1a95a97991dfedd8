"""The sandboxed helper that writes a failure in ONNX Runtime as a test and as a script."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np
import onnx

from onnx_bisect.core.errors import BadInput
from onnx_bisect.repro import arrays
from onnx_bisect.repro.reduce import python_source, regression_test
from onnx_bisect.repro.reduce.candidate import Candidate
from onnx_bisect.sandbox.helper_side import serve

DOES = {
    "crash": "crashes",
    "timeout": "hangs",
    "error": "raises an error",
    "wrong": "gives other outputs",
}


def write(request: dict[str, Any]) -> dict[str, Any]:
    model = onnx.ModelProto.FromString(Path(request["model"]).read_bytes())
    feeds = arrays.load(Path(request["inputs"])) if request["inputs"] else None
    comparison = list(_comparison(model, request)) if request["failure"] == "wrong" else []
    check = regression_test.Check(
        request["action"], (), request["failure"], request["fixed"], comparison
    )
    small = Candidate(model, feeds=feeds)
    test = regression_test.write(small, request["source"], check, request["valid"])
    return {"test": test, "script": _script(test, request)}


def _comparison(model: onnx.ModelProto, request: dict[str, Any]) -> Iterator[str]:
    deviation = request["deviation"]
    if not deviation or not request["expected"]:
        raise BadInput("The small model does not give its wrong outputs every time.")
    expected = arrays.load(Path(request["expected"]))[deviation["output"]]
    place = [each.name for each in model.graph.output].index(deviation["output"])
    yield f"# From {request['good']}."
    yield f"expected = {python_source.array(expected)}"
    if isinstance(expected, np.ndarray) and expected.dtype.kind in "fciu":
        bounds = f"rtol={deviation['rtol']:.3g}, atol={deviation['atol']:.3g}"
        yield f"assert result[{place}].shape == expected.shape"
        yield f"np.testing.assert_allclose(result[{place}], expected, {bounds})"
    else:
        yield f"np.testing.assert_equal(result[{place}], expected)"


def _script(test: str, request: dict[str, Any]) -> str:
    bad, good = request["bad"], request["good"]
    contrast = ""
    if good:
        contrast = f" than {good}" if request["failure"] == "wrong" else f"; {good} does not"
    (name,) = re.findall(r"^def (test_\w+)", test, re.MULTILINE)
    packages = "onnx pytest" if "import pytest" in test else "onnx"
    return (
        f"# On this model, on the CPU, ONNX Runtime {bad} {DOES[request['failure']]}{contrast}.\n"
        f"#     pip install {packages} onnxruntime=={bad}\n"
        f"{test}\n\n"
        'if __name__ == "__main__":\n'
        '    print("onnxruntime", onnxruntime.__version__, flush=True)\n'
        f"    {name}()\n"
        '    print("passed")\n'
    )


if __name__ == "__main__":
    serve(write)
