"""The sandboxed helper that examines a model and its inputs."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import asdict
from functools import partial
from itertools import count, islice
from pathlib import Path
from typing import Any

import onnx

from onnx_bisect.repro import arrays, walking
from onnx_bisect.repro.forms import external
from onnx_bisect.runners.examination import rules
from onnx_bisect.runners.examination.findings import Fault, Opinion
from onnx_bisect.runners.examination.inference import Inference
from onnx_bisect.runners.examination.reference import opinion
from onnx_bisect.runtime.data_sets import data_file
from onnx_bisect.sandbox.forking import CHILDREN, call_in_child
from onnx_bisect.sandbox.helper_side import serve

MAX_FAULTS = 10
NO_OPINION = "It crashed, or took too long."


def examine(request: dict[str, Any]) -> dict[str, Any]:
    """Answers with the fields of an Examination."""
    CHILDREN.seconds = request["seconds"] / 2
    model = onnx.ModelProto.FromString(Path(request["loaded"]).read_bytes())
    inference = Inference(model)
    # A malformed tensor stops the rules, and is for the layers to report.
    faults = call_in_child(lambda: list(islice(rules.broken_rules(model), MAX_FAULTS))).value or []
    later = inference.at_later_opset()

    misfits: list[Fault] = []
    input_faults: list[Fault] = []
    reference = Opinion(message=request.get("unfed"))
    sets = _data_sets(Path(request["data"])) if request["data"] else []
    for inputs, given, outputs in sets:
        feeds = arrays.load(inputs)
        misfits = list(rules.misfits(model.graph, feeds))
        if not misfits and not later and (fault := inference.with_inputs(feeds)):
            input_faults.append(fault)
        expected = arrays.load(given)
        ended = call_in_child(
            partial(_opinion, model, Path(request["model"]).parent, feeds, expected, outputs)
        )
        reference = ended.value or Opinion(message=ended.error or NO_OPINION)
        if misfits or reference.outcome != "ok":
            break

    counts = Counter(node.op_type for node in walking.nodes(model))
    only = [rules.described(node) for node in walking.nodes(model) if counts[node.op_type] == 1]
    rejected = inference.rejected()
    return {
        "only_nodes": {node.operator: asdict(node) for node in only},
        "rejected": rejected and asdict(rejected),
        "misfits": list(map(asdict, misfits[:MAX_FAULTS])),
        "model_faults": list(map(asdict, [*faults, later] if later else faults)),
        "input_faults": list(map(asdict, input_faults[:MAX_FAULTS])),
        "reference": asdict(reference),
        "cut_short": CHILDREN.cut_short,
    }


def _data_sets(folder: Path) -> Iterator[tuple[Path, Path, Path]]:
    """The files of each one's inputs and expected outputs, and one for the evaluator's outputs."""
    for number in count():
        if not (inputs := data_file(folder, "inputs", number)).exists():
            return
        yield inputs, data_file(folder, "expected", number), data_file(Path(), "outputs", number)


def _opinion(
    model: onnx.ModelProto, folder: Path, feeds: dict[str, Any], expected: dict[str, Any], to: Path
) -> Opinion:
    external.load(model, folder)
    return opinion(model, feeds, expected, to)


if __name__ == "__main__":
    serve(examine)
