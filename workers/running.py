"""A running step: runs, and the wheels or the build that they need. Doing it twice does no harm."""

from collections import Counter
from collections.abc import Iterator, Sequence

from onnx_bisect.core.folders import is_ready
from onnx_bisect.core.observation import RunRequest
from service.queue import steps
from service.queue.steps import COMPILING, Claim
from service.results import observations
from service.storage import builds
from workers.slot import Slot


def run(slot: Slot, held: Claim) -> None:
    service = slot.service
    requests = [RunRequest.model_validate(each) for each in held.requests]
    if [each.get("probes") for each in held.requests] != [each.probes for each in requests]:
        return steps.finish(service, held, "another release planned this, so it is planned again")
    with service.connect() as connection:
        stored = observations.stored(connection, [request.key for request in requests])
    missing = [request for request in requests if request.key not in stored]
    groups = steps.by_target(missing)
    outcomes = Counter(outcome for group in groups for outcome in _on_target(slot, held, group))
    counted = (name if count == 1 else f"{count} {name}" for name, count in outcomes.items())
    return steps.finish(service, held, ", ".join(counted) or "known already")


def _on_target(slot: Slot, held: Claim, requests: Sequence[RunRequest]) -> Iterator[str]:
    """Store the observation of each request, and give its outcome."""
    service, target = slot.service, requests[0].target
    # The folder of a build that is not shared yet, or that other steps may be waiting for.
    folder = None
    if steps.queue_for(target) in COMPILING:
        folder = slot.workspace.builds.folder(target)
        fetched = builds.fetch(service, target, folder)
        if fetched == "recorded" and held.queue not in COMPILING:
            folder = None
        elif fetched == "missing":
            if held.queue not in COMPILING:
                # A quick slot never compiles. The next plan asks for the build again.
                yield "no longer built"
                return
            slot.learn_of(target.ref)
            slot.learn_of_pulls(held)
    if target.kind == "overlay":
        slot.learn_of(target.ref)

    def is_accepted() -> bool:
        return not slot.workspace.history.proposal_of(target.ref)

    for request in requests:
        seen = slot.workspace.perform(request)
        if folder and is_ready(folder):
            builds.publish(service, target, folder, slot.worker, is_accepted)
            folder = None
        observations.save(service, request, seen, slot.worker)
        yield seen.outcome
