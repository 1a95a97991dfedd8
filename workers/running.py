"""A running step: one wheel or build, and the runs on it. Doing it twice does no harm."""

from collections import Counter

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
    target = requests[0].target
    # The folder of a build that is not shared yet, or that other steps may be waiting for.
    folder = None
    if missing and (compiling := steps.queue_for(target)) in COMPILING:
        folder = slot.workspace.builds.folder(target)
        fetched = builds.fetch(service, target, folder)
        if fetched == "recorded" and held.queue not in COMPILING:
            folder = None
        elif fetched == "missing":
            if held.queue != compiling:
                # The build has been removed since, and a quick slot never compiles.
                return steps.give_back(service, held, to=compiling)
            slot.learn_of(target.ref)
            slot.learn_of_pulls(held)
    if missing and target.kind == "overlay":
        slot.learn_of(target.ref)

    def is_accepted() -> bool:
        return not slot.workspace.history.proposal_of(target.ref)

    outcomes: Counter[str] = Counter()
    for request in missing:
        seen = slot.workspace.perform(request)
        if folder and is_ready(folder):
            builds.publish(service, target, folder, slot.worker, is_accepted)
            folder = None
        observations.save(service, request, seen, slot.worker)
        outcomes[seen.outcome] += 1
    counted = (name if count == 1 else f"{count} {name}" for name, count in outcomes.items())
    return steps.finish(service, held, ", ".join(counted) or "known already")
