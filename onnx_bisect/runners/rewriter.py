"""The action `rewrite`: store models that mean the same as a repro's, and may avoid its failure."""

from pathlib import Path

from onnx_bisect.core.errors import BadInput
from onnx_bisect.core.observation import Observation, RunRequest
from onnx_bisect.core.values import Value
from onnx_bisect.repro.repro import Repro
from onnx_bisect.runners.bench import Bench
from onnx_bisect.runners.examiner import helper_limits, helper_request, outcome_of_helper
from onnx_bisect.runners.runtime import data_for
from onnx_bisect.sandbox.helpers import HelperFailed, call

ACTION = "rewrite"
LIMITS = ("ir", "opset")


class Rewriting(Value):
    # "inline", "opset-N" or "older".
    name: str
    repro: str | None = None
    why_none: str | None = None


class Rewritings(Value):
    made: tuple[Rewriting, ...] = ()


def rewrite_request(repro: Repro, **limits: str) -> RunRequest:
    """With `ir` or `opset`, the one rewriting is a model that stays within them."""
    return helper_request(repro, ACTION).model_copy(update={"options": limits})


def run_rewriter(bench: Bench, request: RunRequest) -> Observation:
    repro = bench.repros.get(request.repro)
    try:
        inputs = data_for(bench, request).inputs
    except HelperFailed:
        raise
    except BadInput:
        inputs = []
    asked = {
        "model": repro.model,
        "operators": repro.facts.operators,
        "limits": {name: request.options[name] for name in LIMITS if name in request.options},
        "inputs": inputs,
        "seconds": bench.sandbox.run_limits.seconds,
    }
    with bench.repros.scratch() as scratch:
        module = "onnx_bisect.runtime.rewriting"
        answer = call(
            bench.sandbox, module, asked, scratch, [repro.folder, *inputs], helper_limits(bench)
        )
        made = [
            _stored(bench, repro, scratch / name, why) for name, why in answer["rewritings"].items()
        ]
    return outcome_of_helper(Rewritings(made=tuple(made)), answer["cut_short"])


def _stored(bench: Bench, original: Repro, folder: Path, why_none: str | None) -> Rewriting:
    if why_none:
        return Rewriting(name=folder.name, why_none=" ".join(why_none.split()))
    try:
        made = bench.repros.add(folder, name=f"{Path(original.name).stem}.{folder.name}.onnx")
    except HelperFailed:
        raise
    except BadInput as error:
        return Rewriting(name=folder.name, why_none=str(error))
    bench.repros.publish(made)
    return Rewriting(name=folder.name, repro=made.id)
