"""A pytest case that fails where the bug is, and passes once it is fixed."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import onnx

from onnx_bisect.core.actions import FED_ACTIONS, REFERENCE
from onnx_bisect.repro.reduce import python_source, values
from onnx_bisect.repro.reduce.candidate import Candidate, defined
from onnx_bisect.repro.reduce.python_source import call, indented

INFER = "onnx.shape_inference.infer_shapes"
SESSION = "onnxruntime.InferenceSession"
CALLS = {
    "check": call("onnx.checker.check_model", "model"),
    "check-full": call("onnx.checker.check_model", "model", full_check="True"),
    "infer": call(INFER, "model"),
    "infer-strict": call(INFER, "model", check_type="True", strict_mode="True"),
    "infer-data-prop": call(INFER, "model", strict_mode="True", data_prop="True"),
    "inline": call("onnx.inliner.inline_local_functions", "model"),
    "reference": "onnx.reference.ReferenceEvaluator(model).run(None, feeds)",
    "ort-load": call(SESSION, "model.SerializeToString()", providers='["CPUExecutionProvider"]'),
}
# What the test's text uses, and the line that imports it.
IMPORTS = {
    "contextlib.": "import contextlib",
    "np.": "import numpy as np",
    "onnx.": "import onnx",
    "onnx.inliner.": "import onnx.inliner",
    "onnx.version_converter.": "import onnx.version_converter",
    "onnxruntime.": "import onnxruntime",
    "pytest.": "import pytest",
    "text_format.": "from google.protobuf import text_format",
    "TensorProto.": "from onnx import TensorProto",
    "helper.": "from onnx import helper",
    "numpy_helper.": "from onnx import numpy_helper",
}
INNER_TYPES = {
    "seq(": ".sequence_type.elem_type",
    "optional(": ".optional_type.elem_type",
    "map(": ".map_type.value_type",
}
OPERATORS = """def operators(graph):
    for node in graph.node:
        yield node.op_type
        for attribute in node.attribute:
            for inner in (attribute.g, *attribute.graphs):
                yield from operators(inner)
"""


@dataclass(frozen=True)
class Check:
    action: str
    expect: Sequence[str]
    # The outcome where the bug is, and where it is fixed; None if no fix is known.
    failure: str
    fixed: str | None
    # For a wrong result of a runtime: the lines that hold `result` against the right outputs.
    comparison: Sequence[str] = ()


def write(small: Candidate, model_source: str, check: Check, valid: bool) -> str:
    lines = [f"model = {model_source.rstrip()}"]
    if check.action in FED_ACTIONS:
        feeds = values.fed(small.model.graph, small.feeds or {})
        lines.append(f"feeds = {python_source.mapping(feeds)}")
    action = _action(check.action)
    if check.fixed == "error":
        lines += ["with pytest.raises(Exception):  # noqa: B017, PT011", indented(action)]
    elif not (check.fixed or valid) and check.failure in ("crash", "timeout"):
        lines += ["# It may be refused, but must not crash or hang."]
        lines += ["with contextlib.suppress(Exception):", indented(action)]
    elif assertions := list(_assertions(small, check)):
        lines += [f"result = {action}", *assertions]
    else:
        lines.append(action)
    operators = dict.fromkeys(node.op_type for node in small.model.graph.node[:3])
    name = re.sub(r"[^a-z0-9]+", "_", " ".join([check.action, *map(str, operators)]).lower())
    body = f"def test_{name}() -> None:\n" + indented("\n".join(lines)) + "\n"
    if any(each.startswith("no-op:") for each in check.expect):
        body = f"{OPERATORS}\n\n{body}"
    imports = [line for use, line in IMPORTS.items() if re.search(rf"\b{re.escape(use)}", body)]
    return "\n".join(imports) + f"\n\n\n{body}"


def _action(action: str) -> str:
    if action.startswith("convert:"):
        return call("onnx.version_converter.convert_version", "model", action.partition(":")[2])
    return f"{CALLS['ort-load']}.run(None, feeds)" if action == "ort-run" else CALLS[action]


def _assertions(small: Candidate, check: Check) -> Iterator[str]:
    model = small.model
    yield from check.comparison
    if check.action == REFERENCE and check.failure == "wrong":
        # The evaluator under test cannot judge itself, so ours does, as it did in the search.
        names = [output.name for output in model.graph.output]
        for name, value in values.compute(model, small.feeds or {}, names).items():
            position, source = names.index(name), python_source.array(value)
            yield f"np.testing.assert_allclose(result[{position}], {source}, rtol=1e-3, atol=1e-5)"
    # The checker returns no model, and a runtime returns values.
    for expectation in () if check.action.startswith(("check", "ort", REFERENCE)) else check.expect:
        if expectation == "valid":
            yield "onnx.checker.check_model(result, full_check=True)"
        elif expectation.startswith("no-op:"):
            yield f"assert {expectation.removeprefix('no-op:')!r} not in operators(result.graph)"
        else:
            yield from _type_assertions(model, *expectation.split(" ", 1))


def _type_assertions(model: onnx.ModelProto, kind: str, name: str) -> Iterator[str]:
    yield f"graph = {_graph_of(model.graph, name, 'result.graph') or 'result.graph'}"
    yield "types = {v.name: v.type for v in (*graph.input, *graph.output, *graph.value_info)}"
    path = "".join(INNER_TYPES.get(each, "") for each in re.findall(r"\w+\(", kind))
    field = "sparse_tensor_type" if "sparse_tensor(" in kind else "tensor_type"
    yield f"tensor = types[{name!r}]{path}.{field}"
    tensor = re.search(r"(\w+)(?:\[(.*)\])?\)*$", kind)
    element, sizes = tensor.groups() if tensor else ("undefined", None)
    yield f"assert tensor.elem_type == TensorProto.{element.upper()}"
    yield f"assert {'not ' if sizes == '' else ''}tensor.HasField('shape')"
    if sizes != "":
        dimensions = sizes.split(",") if sizes else []
        wanted = [int(each) if re.fullmatch(r"-?[0-9]+", each) else None for each in dimensions]
        yield "sizes = [d.dim_value if d.HasField('dim_value') else None for d in tensor.shape.dim]"
        yield f"assert sizes == {wanted}"
        for position, symbol in enumerate(dimensions):
            if wanted[position] is None and symbol != "?":
                yield f"assert tensor.shape.dim[{position}].dim_param == {symbol!r}"


def _graph_of(graph: onnx.GraphProto, name: str, path: str) -> str | None:
    if name in defined(graph):
        return path
    inner = (
        _graph_of(attribute.g, name, f"{path}.node[{position}].attribute[{number}].g")
        for position, node in enumerate(graph.node)
        for number, attribute in enumerate(node.attribute)
        if attribute.HasField("g")
    )
    return next(filter(None, inner), None)
