"""The action `reduce`: start the reducer in the sandbox, and run the candidates that it offers."""

import json
import os
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import IO, Any

from onnx_bisect.core.actions import FED_ACTIONS, is_runtime
from onnx_bisect.core.errors import BadInput
from onnx_bisect.core.observation import Observation, Outcome, RunRequest
from onnx_bisect.core.scratch import scratch_folder
from onnx_bisect.repro.reduce.channel import ASKS, REPLIES, RESULT_FOLDER, trial_folder
from onnx_bisect.repro.reduce.task import Reduction, Task
from onnx_bisect.repro.repro import Repro
from onnx_bisect.runners.bench import Bench
from onnx_bisect.runners.trials import Trials
from onnx_bisect.runtime.data import data_of
from onnx_bisect.runtime.outputs import Outputs
from onnx_bisect.runtime.results import Ran
from onnx_bisect.sandbox.helpers import HelperFailed, call
from onnx_bisect.sandbox.sandbox import Limits
from onnx_bisect.search.outcomes import FAILURES, outcome_of
from onnx_bisect.search.reruns import hit_a_limit

# The first candidate that holds wins, so the runs of those behind it are often wasted.
MAX_WIDTH = 4
MAX_LINE_BYTES = 64 << 20


def reduce_request(repro: Repro, task: Task) -> RunRequest:
    options = {"task": task.model_dump_json(exclude_defaults=True)}
    return RunRequest(repro=repro.id, action="reduce", target=task.witnesses[0], options=options)


def run_reducer(bench: Bench, request: RunRequest) -> Observation:
    """`ok` with a Reduction as its answer, or `error` with why there is none."""
    task = Task.model_validate_json(request.options["task"])
    repro = bench.repros.get(request.repro)
    with bench.repros.scratch() as scratch:
        trials = Trials(bench, repro, task, scratch / "home")
        try:
            reduction = _reduce(bench, repro, task, trials, scratch / "work")
        except BadInput as error:
            is_doubtful = isinstance(error, HelperFailed) or any(map(hit_a_limit, trials.originals))
            outcome: Outcome = "tool_error" if is_doubtful else "error"
            return Observation(outcome=outcome, stage="reduce", message=str(error))
    return Observation(outcome="ok", answer=reduction.model_dump(mode="json"))


def _reduce(bench: Bench, repro: Repro, task: Task, trials: Trials, work: Path) -> Reduction:
    settings, run = bench.settings, bench.sandbox.run_limits
    outcomes = [outcome_of(seen, task.expect) for seen in trials.originals]
    if outcomes[0] not in FAILURES:
        raise BadInput(f"The model does not fail on {task.witnesses[0].label} every time.")
    data = None
    if task.action in FED_ACTIONS:
        data = data_of(bench.sandbox, settings.home, repro, trials.oracle.wishes)
    width = min(settings.jobs, MAX_WIDTH)
    asked = {
        **task.model_dump(include={"action", "expect", "anonymize"}),
        "model": repro.loaded_model,
        "inputs": data and data.inputs,
        "failure": outcomes[0],
        "fixed": outcomes[-1] if task.has_fix else None,
        "width": width,
        "seconds": task.seconds,
    }
    read = [repro.folder, data.folder] if data else [repro.folder]
    # Anonymizing and the last checks come after the deadline.
    limits = Limits(2 * task.seconds + 10 * run.seconds, run.memory_bytes)
    work.mkdir()
    with _pipe(work / ASKS) as asks, _pipe(work / REPLIES) as replies:

        def supervise() -> dict[str, Any]:
            try:
                module = "onnx_bisect.repro.reduce.reducer"
                return call(bench.sandbox, module, asked, work, read, limits)
            finally:
                os.write(asks.fileno(), b"\n\n")

        with ThreadPoolExecutor(width + 1) as pool:
            reducer = pool.submit(supervise)
            try:
                while (line := asks.readline(MAX_LINE_BYTES)).endswith(b"]\n"):
                    renamings = json.loads(line)[:width]
                    folders = [work / trial_folder(each) for each in range(len(renamings))]
                    held = list(pool.map(trials.holds, folders, renamings))
                    trials.clear()
                    os.write(replies.fileno(), json.dumps(held).encode() + b"\n")
            finally:
                # Ends a reducer that still waits for an answer.
                os.write(replies.fileno(), b"null\n")
            answer = reducer.result()

    if (work / RESULT_FOLDER).is_symlink():
        raise BadInput("The reducer left no model.")
    stem = "" if task.anonymize else Path(repro.name).stem + "."
    small = bench.repros.add(work / RESULT_FOLDER, name=f"{stem}reduced.onnx")
    bench.repros.publish(small)
    if is_runtime(task.action) and (source := answer.get("source")):
        answer |= _for_an_issue(bench, small, task, trials, source, answer["valid"])
    answer["has_inputs"] = any(small.folder.glob("test_data_set_*"))
    sizes = {"nodes_before": repro.facts.nodes, "nodes_after": small.facts.nodes}
    return Reduction(**answer, **sizes, reduced=small.id, anonymized=task.anonymize)


def _for_an_issue(
    bench: Bench, small: Repro, task: Task, trials: Trials, source: str, valid: bool
) -> dict[str, Any]:
    """The test and the script of a failure in ONNX Runtime, with the oracle's outputs in them."""
    bad, *good = task.witnesses
    seen, home = trials.run(bench, small, bad), bench.settings.home
    ran = Ran.of(seen)
    data = data_of(bench.sandbox, home, small) if task.action == "ort-run" else None
    with scratch_folder() as scratch:
        expected = Outputs(home).fetch(ran.trusted_outputs, scratch)
        asked = {
            "model": small.model,
            "source": source,
            "inputs": data and data.inputs[0],
            "expected": expected[0] if expected else None,
            "deviation": ran.deviation and ran.deviation.model_dump(),
            "action": task.action,
            "failure": outcome_of(trials.originals[0]),
            "fixed": outcome_of(trials.originals[-1]) if task.has_fix else None,
            "valid": valid,
            "bad": bad.ref,
            "good": good[0].label if good else trials.oracle.trusted and trials.oracle.name,
        }
        read = [small.folder, data.folder] if data else [small.folder]
        return call(bench.sandbox, "onnx_bisect.repro.reduce.issue", asked, scratch, read)


def _pipe(path: Path) -> IO[bytes]:
    """Opened for both directions, so that opening does not wait for the other end."""
    os.mkfifo(path)
    return os.fdopen(os.open(path, os.O_RDWR), "rb")
