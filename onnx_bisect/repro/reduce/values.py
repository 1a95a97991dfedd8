"""Values of a running model, for the inputs that a cut makes."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
import onnx
from onnx import helper, numpy_helper

from onnx_bisect.repro.reduce.candidate import in_order, keep, reads
from onnx_bisect.repro.reduce.checks import Types
from onnx_bisect.sandbox.forking import call_in_child

FATAL_ONLY = 4

Engine = Callable[[dict[str, Any]], list[Any]]


def on_our_runtime(model: str | bytes) -> Engine:
    """Our own ONNX Runtime with no optimizations. It may crash, so call it in a child."""
    # Each takes a tenth of a second to import, which most helpers can spare.
    import onnxruntime

    options = onnxruntime.SessionOptions()
    options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL
    options.intra_op_num_threads = 1
    options.log_severity_level = FATAL_ONLY
    session = onnxruntime.InferenceSession(model, options, providers=["CPUExecutionProvider"])
    return lambda feeds: list(session.run(None, feeds))


def on_the_reference(model: str | bytes) -> Engine:
    from onnx.reference import ReferenceEvaluator

    evaluator = ReferenceEvaluator(onnx.load(model) if isinstance(model, str) else model)
    return lambda feeds: list(evaluator.run(None, feeds))


def compute(
    model: onnx.ModelProto, feeds: Mapping[str, Any], names: Sequence[str]
) -> dict[str, Any]:
    """The named values, from the reference evaluator. Empty where it fails on the model."""
    made = {name for node in model.graph.node for name in node.output}
    wanted = [name for name in names if name in made]

    def run(engine: Callable[[bytes], Engine]) -> dict[str, Any]:
        # This is a child process, so its model can be cut down in place.
        graph, needed = model.graph, set(wanted)
        for node in reversed(in_order(graph)):
            if needed.intersection(node.output):
                needed.update(reads(node))
        keep(graph.node, lambda node: needed.intersection(node.output))
        del graph.output[:]
        graph.output.extend(onnx.ValueInfoProto(name=name) for name in wanted)
        results = engine(model.SerializeToString())(fed(graph, feeds))
        arrays = (each if isinstance(each, list) else np.asarray(each) for each in results)
        return dict(zip(wanted, arrays, strict=True))

    for engine in (on_our_runtime, on_the_reference) if wanted else ():
        if found := call_in_child(partial(run, engine)).value:
            return found
    return {}


def types_of(values: Mapping[str, Any]) -> Types:
    return {
        name: helper.make_tensor_type_proto(helper.np_dtype_to_tensor_dtype(each.dtype), each.shape)
        for name, each in values.items()
        if isinstance(each, np.ndarray)
    }


def fed(graph: onnx.GraphProto, feeds: Mapping[str, Any]) -> dict[str, Any]:
    return {value.name: feeds[value.name] for value in graph.input if value.name in feeds}


def write_data_set(graph: onnx.GraphProto, feeds: Mapping[str, Any], folder: Path) -> None:
    weights = {tensor.name for tensor in graph.initializer}
    # The order in which a repro numbers its inputs.
    for position, value in enumerate(sorted(graph.input, key=lambda each: each.name in weights)):
        if value.name in feeds:
            folder.mkdir(exist_ok=True)
            content = _proto(feeds[value.name], value).SerializeToString()
            (folder / f"input_{position}.pb").write_bytes(content)


def _proto(data: Any, value: onnx.ValueInfoProto) -> Any:
    match value.type.WhichOneof("value"):
        case "sequence_type":
            return numpy_helper.from_list(data, value.name)
        case "optional_type":
            return numpy_helper.from_optional(data, value.name)
        case "map_type":
            return numpy_helper.from_dict(data, value.name)
    return numpy_helper.from_array(np.asarray(data), value.name)
