"""The action `compare`: how the outputs of two runs differ.

The runs may have been made on other machines. Their outputs do not travel, since they can be
large: where this machine lacks one side's, it makes both again.
"""

from pathlib import Path

from onnx_bisect.core.observation import Observation, RunRequest
from onnx_bisect.core.scratch import scratch_folder
from onnx_bisect.core.values import Value
from onnx_bisect.runners.bench import Bench
from onnx_bisect.runners.runtime import data_for
from onnx_bisect.runtime.oracle import Oracle
from onnx_bisect.runtime.outputs import Outputs
from onnx_bisect.runtime.results import Ran, answering

ACTION = "compare"
SIDES = ("actual", "expected")


class Side(Value):
    """A run, and the digests that it gave."""

    request: RunRequest
    inputs: str
    outputs: tuple[str, ...]


def side_of(request: RunRequest, seen: Observation) -> Side | None:
    """None for a run that gave no outputs."""
    if seen.retracted or not (outputs := seen.answer.get("outputs")):
        return None
    return Side(request=request, inputs=seen.answer["inputs"], outputs=outputs)


def compare_request(actual: Side, expected: Side) -> RunRequest:
    sides = zip(SIDES, (actual, expected), strict=True)
    options = {name: side.model_dump_json(exclude_defaults=True) for name, side in sides}
    run = actual.request
    return RunRequest(repro=run.repro, action=ACTION, target=run.target, options=options)


def run_comparer(bench: Bench, request: RunRequest) -> Observation:
    sides = [Side.model_validate_json(request.options[name]) for name in SIDES]
    data, kept = data_for(bench, sides[0].request), Outputs(bench.settings.home)
    with scratch_folder() as scratch:

        def fetch(side: Side | None) -> list[Path] | None:
            is_alike = side and side.inputs == data.about.inputs
            return kept.fetch(side.outputs, scratch) if side and is_alike else None

        files = [fetch(side) for side in sides]
        if not all(files):
            files = [fetch(side_of(side.request, bench.perform(side.request))) for side in sides]
        actual, expected = files
        if not actual or not expected:
            message = "The outputs could not be made again for the comparison."
            return Observation(outcome="tool_error", stage="compare", message=message)
        found = Ran(differences=data.differences(bench.sandbox, actual, expected, scratch))
    return Observation(outcome="ok", stage="compare", answer=found.as_answer())


def judged_run(bench: Bench, request: RunRequest, oracle: Oracle) -> Observation:
    """Make a run and hold it against the oracle, here and now. A plan asks `Judged` instead."""
    seen = bench.perform(request := oracle.fed(request))
    if not oracle.trusted or not (actual := side_of(request, seen)):
        return seen
    trusted = oracle.fed(oracle.trusted)
    right = bench.perform(trusted)
    if not (expected := side_of(trusted, right)):
        return seen.model_copy(update={"outcome": "not_applicable"})
    seen = answering(seen, trusted_outputs=expected.outputs)
    if actual.outputs == expected.outputs:
        return oracle.judge(seen, ())
    compared = bench.perform(compare_request(actual, expected))
    if compared.outcome != "ok":
        return compared
    return oracle.judge(seen, Ran.of(compared).differences or ())
