"""What our own ONNX finds in a model and its inputs, beyond what the layers report."""

from functools import cache

from onnx_bisect.core.errors import BadInput
from onnx_bisect.core.observation import Observation, RunRequest, Target
from onnx_bisect.core.probes import installed_version
from onnx_bisect.core.scratch import scratch_folder
from onnx_bisect.core.values import Value
from onnx_bisect.repro.repro import Repro
from onnx_bisect.runners.bench import Bench
from onnx_bisect.runners.examination.results import Examination
from onnx_bisect.runtime.data import data_folder, data_of
from onnx_bisect.runtime.data_sets import SAVED_FOLDER
from onnx_bisect.runtime.outputs import Outputs
from onnx_bisect.runtime.requests import setup_of
from onnx_bisect.sandbox.helpers import HelperFailed, Sequel, answer_in, call
from onnx_bisect.sandbox.sandbox import Limits

MODULE = "onnx_bisect.runners.examination.examine"
CUT_SHORT = "A part of the work ran out of time or memory."


def helper_request(repro: Repro, action: str) -> RunRequest:
    return RunRequest(repro=repro.id, action=action, target=_our_onnx())


@cache
def _our_onnx() -> Target:
    onnx = installed_version("onnx")
    return Target(kind="helper", identity=f"helper-onnx-{onnx}", ref=onnx, label=f"onnx {onnx}")


def helper_limits(bench: Bench) -> Limits:
    """The reference evaluator alone may take as long as a run."""
    limits = bench.sandbox.run_limits
    return Limits(3 * limits.seconds, limits.memory_bytes)


def outcome_of_helper(answer: Value, is_cut_short: bool) -> Observation:
    """An answer that was cut short serves for now, and is made again under other limits."""
    seen = Observation(outcome="ok", answer=answer.model_dump(mode="json"))
    if is_cut_short:
        return seen.model_copy(update={"outcome": "tool_error", "message": CUT_SHORT})
    return seen


def examine_request(repro: Repro) -> RunRequest:
    return helper_request(repro, "examine")


def run_examiner(bench: Bench, request: RunRequest) -> Observation:
    """The answer is an Examination. It also names the reference evaluator's outputs, as a Ran."""
    repro = bench.repros.get(request.repro)
    setup, sandbox, limits = setup_of(request), bench.sandbox, helper_limits(bench)
    fed = (
        sandbox,
        bench.settings.home,
        bench.repros.get(setup.fed_as or request.repro),
        setup.wishes,
    )
    asked: dict[str, object] = {"model": repro.model, "loaded": repro.loaded_model}
    asked |= {"seconds": sandbox.run_limits.seconds, "data": data_folder(*fed)}
    with scratch_folder() as scratch:
        data, sequel = None, Sequel(MODULE, asked, scratch, limits.seconds)
        try:
            data = data_of(*fed, then=None if setup.fed_as else sequel)
        except HelperFailed:
            raise
        except BadInput as error:
            asked |= {"data": None, "unfed": str(error)}
        outputs = data.outputs_in(scratch) if data else []
        read = [repro.folder, data.folder] if data else [repro.folder]
        try:
            answer = answer_in(scratch) or call(sandbox, MODULE, asked, scratch, read, limits)
        except BadInput as error:
            return Observation(outcome="tool_error", stage="examine", message=str(error))
        answer["has_expected_outputs"] = bool(data and any(data.about.has_expected))
        if data and all(file.exists() for file in outputs):
            answer["outputs"] = Outputs(bench.settings.home).keep(outputs)
            answer["inputs"] = data.about.inputs
    if data and data.about.made_up:
        saved = bench.repros.add_inputs(data.folder / SAVED_FOLDER)
        bench.repros.publish(saved)
        answer |= {"made_up": data.about.made_up, "saved_inputs": saved.id}
    if setup.wishes:
        answer["unmet_wish"] = asked.get("unfed")
    return outcome_of_helper(Examination(**answer), answer["cut_short"])
