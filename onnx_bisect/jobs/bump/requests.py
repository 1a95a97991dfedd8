"""Ask the node tests' runners for lists, and for batches of results."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from onnx_bisect.core.errors import BisectError
from onnx_bisect.core.observation import RunRequest, Target
from onnx_bisect.investigate.job import Job
from onnx_bisect.jobs.bump.results import Result, classified
from onnx_bisect.runners.node_tests import scripts

# Starting a runtime costs about as much as 100 node tests.
BATCH_SIZE = 500


class NoAnswer(BisectError):
    """A list or a batch of results cannot be had."""


def request(action: str, target: Target, **options: str) -> RunRequest:
    options["scripts"] = scripts.VERSION
    return RunRequest(repro="", action=action, target=target, options=options)


def answers(job: Job, requests: Sequence[RunRequest], step: str) -> list[dict[str, Any]]:
    runs = job.evidence.need(requests, step)
    for seen in runs:
        if seen.retracted:
            raise NoAnswer(f'A run of the step "{step}" is marked as wrong, and is left out.')
        if not seen.answer:
            raise NoAnswer(seen.message)
    return [seen.answer for seen in runs]


@dataclass(frozen=True)
class Batch:
    """One request, to be made for each of many node tests or one-node models."""

    request: RunRequest
    items: Sequence[str]

    def requests(self, **options: str) -> list[RunRequest]:
        parts = (self.items[n : n + BATCH_SIZE] for n in range(0, len(self.items), BATCH_SIZE))
        each = ({**self.request.options, **options, "items": json.dumps(part)} for part in parts)
        return [self.request.model_copy(update={"options": chosen}) for chosen in each]


def run_batches(job: Job, batches: Sequence[Batch], step: str) -> list[dict[str, Result]]:
    """Each batch's results, by item.

    An item that timed out or lacked something on its machine runs again for each job.
    """

    def results(batches: Sequence[Batch], **options: str) -> list[dict[str, Result]]:
        requests = [batch.requests(**options) for batch in batches]
        job.evidence.need([each for group in requests for each in group], step)
        return [
            _by_item(b.items, answers(job, r, step)) for b, r in zip(batches, requests, strict=True)
        ]

    kept = results(batches)
    doubtful = [
        replace(batch, items=[item for item, result in found.items() if not result.is_lasting])
        for batch, found in zip(batches, kept, strict=True)
    ]
    return [old | new for old, new in zip(kept, results(doubtful, job=job.started), strict=True)]


def _by_item(items: Sequence[str], parts: Sequence[Mapping[str, Any]]) -> dict[str, Result]:
    raw = zip(items, (each for part in parts for each in part["results"]), strict=True)
    return {item: classified(Result.model_validate(each)) for item, each in raw if each}
