"""Batches of node tests as requests: what is kept, and what is run again."""

import json

import pytest

from onnx_bisect.core.observation import Observation, Target
from onnx_bisect.investigate.job import Job
from onnx_bisect.jobs.bump.requests import BATCH_SIZE, Batch, request, run_batches
from tests.support.driving import drive

TARGET = Target(kind="runtime-wheel", identity="onnxruntime-1", ref="1", label="ORT 1")


def run(items, failures, store, started):
    """The outcomes, and the items of each request that had to be performed."""
    performed = []

    def perform(asked):
        performed.append(names := json.loads(asked.options["items"]))
        results = [failures.get(name, {"outcome": "pass"}) for name in names]
        return Observation(outcome="ok", answer={"results": results})

    batch = Batch(request("run-tests", TARGET), items)
    (found,) = drive(
        lambda evidence: run_batches(Job(None, evidence, started=started), [batch], ""),
        perform,
        store,
    )
    return {name: result.outcome for name, result in found.items()}, performed


def test_a_long_batch_is_split_and_kept():
    items, store = [str(n) for n in range(BATCH_SIZE + 1)], {}
    failures = {items[-1]: {"outcome": "crash"}}
    found, performed = run(items, failures, store, "monday")
    assert found == {**dict.fromkeys(items, "pass"), items[-1]: "crash"}
    assert performed == [items[:-1], items[-1:]]
    assert run(items, {}, store, "tuesday") == (found, [])


@pytest.mark.parametrize(
    "failure",
    [{"outcome": "timeout"}, {"outcome": "run_error", "message": "Failed to construct locale"}],
)
def test_a_result_that_depends_on_the_machine_serves_one_job(failure):
    store = {}
    assert run(["a", "b"], {"b": failure}, store, "monday")[0]["b"] == failure["outcome"]
    assert run(["a", "b"], {}, store, "tuesday") == ({"a": "pass", "b": "pass"}, [["b"]])
