"""The action `reference`: a model on the reference evaluator of any importable ONNX."""

import json
import shutil
from importlib.metadata import version
from pathlib import Path

from onnx_bisect.builds.package_recipe import SCRIPTS
from onnx_bisect.builds.wheels import Wheel
from onnx_bisect.core.errors import BadInput
from onnx_bisect.core.observation import Observation, Outcome, RunRequest
from onnx_bisect.core.paths import BUILD_SCRIPTS
from onnx_bisect.core.scratch import scratch_folder
from onnx_bisect.repro.repro import Repro, Script
from onnx_bisect.runners.bench import Bench
from onnx_bisect.runners.script import Program, run_program
from onnx_bisect.runtime.data import Data, data_of
from onnx_bisect.runtime.oracle import Oracle
from onnx_bisect.sandbox.helpers import HelperFailed

EVALUATE, VALUES = SCRIPTS / "evaluate.py", BUILD_SCRIPTS / "runtime" / "values.py"
# What the evaluator raises for an operator or a type that it does not have.
NOT_IMPLEMENTED = ("NotImplementedError", "RuntimeImplementationError")


def run_reference(bench: Bench, request: RunRequest, package: Wheel) -> Observation:
    if not (package.folder / "onnx" / "reference").is_dir():
        message = "This ONNX has no reference evaluator."
        return Observation(outcome="not_applicable", message=message)
    repro = bench.repros.get(request.repro)
    try:
        data = data_of(bench.sandbox, bench.settings.home, repro)
        with scratch_folder() as scratch:
            (files := scratch / "files").mkdir()
            (outputs := scratch / "outputs").mkdir()
            pairs = zip(data.inputs, data.outputs_in(outputs), strict=True)
            sets = [file for pair in pairs for file in pair]
            job = {"model": repro.model, "files": sets, "too_new": outputs / "new"}
            (files / "job.json").write_text(json.dumps(job, default=str))
            for file in (EVALUATE, VALUES):
                shutil.copy(file, files)
            script = Script(entry=EVALUATE.name, program=EVALUATE.name)
            program = Program(script, files, read=(repro.folder, data.folder), write=(outputs,))
            seen = _without_our_script(run_program(bench, request, package, program))
            seen = _compared(bench, repro, seen, data, outputs)
            log = f"{data.about.made_up or ''}\n{seen.log}".strip()
            return seen.model_copy(update={"too_new": (outputs / "new").exists(), "log": log})
    except BadInput as error:
        outcome: Outcome = "tool_error" if isinstance(error, HelperFailed) else "not_applicable"
        return Observation(outcome=outcome, stage="run", message=str(error))


def _without_our_script(seen: Observation) -> Observation:
    """The script is not the user's, so neither its lines nor its faults are news."""
    frames = tuple(frame for frame in seen.traceback if not frame.is_in_script)
    outcome = seen.outcome
    if outcome == "error" and seen.exception in NOT_IMPLEMENTED:
        outcome = "not_applicable"
    elif outcome == "error" and any(frame.file == VALUES.name for frame in seen.traceback):
        outcome = "tool_error"
    stage = "run" if seen.stage == "script" else seen.stage
    fields = {"outcome": outcome, "stage": stage, "traceback": frames}
    return seen.model_copy(update={**fields, "own_fault": None, "newer_model": False})


def _compared(
    bench: Bench, repro: Repro, seen: Observation, data: Data, outputs: Path
) -> Observation:
    if seen.outcome != "ok":
        return seen
    expected, oracle = data.expected, Oracle(repro=repro.id)
    if not any(expected):
        expected = data.by_our_evaluator(bench.sandbox, repro)
        oracle = Oracle(repro=repro.id, name=f"what the evaluator of ONNX {version('onnx')} gives")
    if not any(expected):
        note = "Outputs were not compared: none were given, and our own evaluator fails."
        return seen.model_copy(update={"log": f"{note}\n{seen.log}"})
    found = data.differences(bench.sandbox, data.outputs_in(outputs), expected, outputs)
    return oracle.judge(seen, found)
