"""Load a model in a released wheel, and run it: wheel_probe MODEL LEVEL [INPUTS OUTPUTS]...

The variable PROBE_SESSION holds JSON with any of: `disabled`, names of optimizers; `optimized`, a
file for the optimized model; `log`, a file for the session's whole log; `apart`, true where no
data set may depend on those before it.
"""

import gc
import importlib
import json
import os
import sys
from pathlib import Path
from typing import Any

import crash_report  # type: ignore[import-not-found]
import values  # type: ignore[import-not-found]

MAX_MESSAGE = 4000
LEVELS = {
    "disable": "ORT_DISABLE_ALL",
    "basic": "ORT_ENABLE_BASIC",
    "extended": "ORT_ENABLE_EXTENDED",
    "all": "ORT_ENABLE_ALL",
}
VERBOSE, FATAL_ONLY = 0, 4
NO_NUMPY_TYPE = "No corresponding Numpy type"


def open_session(runtime: Any, model: str, level: str) -> Any:
    options = runtime.SessionOptions()
    options.graph_optimization_level = getattr(runtime.GraphOptimizationLevel, LEVELS[level])
    # One thread adds in one order, so that every run gives the same numbers.
    options.intra_op_num_threads = 1
    options.log_severity_level = FATAL_ONLY
    asked = json.loads(os.environ.get("PROBE_SESSION", "{}"))
    # Only a session's second run uses this, so without it every run is like a first one.
    options.enable_mem_pattern = not asked.get("apart")
    if asked.get("optimized"):
        options.optimized_model_filepath = asked["optimized"]
    if asked.get("log"):
        options.log_severity_level = VERBOSE
        os.dup2(os.open(asked["log"], os.O_WRONLY | os.O_CREAT), 2)
    disabled = {"disabled_optimizers": set(asked["disabled"])} if asked.get("disabled") else {}
    return runtime.InferenceSession(model, options, providers=["CPUExecutionProvider"], **disabled)


def run(session: Any, inputs: str, outputs: str) -> None:
    feeds = values.load(Path(inputs))
    if any(isinstance(value, values.Packed) for value in feeds.values()):
        raise TypeError(NO_NUMPY_TYPE)
    names = [output.name for output in session.get_outputs()]
    crash_report.stage("run")
    results = session.run(names, feeds)
    values.save(Path(outputs), dict(zip(names, results)))


def main(model: str, level: str, *files: str) -> None:
    # Imports are most of a small run, and collecting during them frees nothing.
    gc.disable()
    crash_report.install()
    runtime = importlib.import_module("onnxruntime")
    try:
        crash_report.stage("load")
        session = open_session(runtime, model, level)
        for inputs, outputs in zip(files[::2], files[1::2]):
            run(session, inputs, outputs)
        crash_report.result(outcome="ok")
    except Exception as error:
        if NO_NUMPY_TYPE in str(error):
            message = "An input or output has a type that the wheel's Python API cannot carry."
            crash_report.result(outcome="not_applicable", message=message)
        else:
            crash_report.result(outcome="error", message=str(error)[:MAX_MESSAGE] or repr(error))


if __name__ == "__main__":
    main(*sys.argv[1:])
    # Tearing down the runtime and numpy takes longer than most runs.
    os._exit(0)
