"""Which results do not count until the run has been made again.

- A run that someone marked as wrong is made once more. If that is marked too, it is left out.
- A run that hit a limit of time or memory may have met a stall. It counts once it has ended so
  twice under today's limits.
"""

from collections.abc import Sequence

from onnx_bisect.core.errors import OUT_OF_MEMORY
from onnx_bisect.core.observation import Observation, RunLimits, RunRequest

Run = tuple[RunRequest, Observation]

LEFT_OUT = Observation(
    outcome="tool_error",
    message="This run was marked as wrong, and so was its repeat. It is left out.",
    retracted=True,
)


def hit_a_limit(seen: Observation) -> bool:
    """Whether it may have. Our probe also fails where it lacks the time or memory to start."""
    if seen.outcome in ("error", "crash"):
        return bool(OUT_OF_MEMORY.search(f"{seen.message} {seen.log}"))
    is_unread = bool(seen.produced and seen.produced.unread)
    return is_unread or seen.outcome in ("timeout", "tool_error")


def with_limits(seen: Observation, limits: RunLimits) -> Observation:
    """The observation with the limits that it ran under, if it hit one."""
    if not hit_a_limit(seen):
        return seen
    message = seen.message
    if message and seen.outcome != "tool_error":
        message += f"\nThe limits were {limits}."
    return seen.model_copy(update={"limits": limits, "message": message})


def next_rerun(runs: Sequence[Run], limits: RunLimits | None) -> RunRequest | None:
    """What to run after these runs of one attempt. None where the last one settles it."""
    request, seen = runs[-1]
    if seen.retracted:
        if "retracted" in request.rerun:
            return None
        return request.model_copy(update={"rerun": (*request.rerun, "retracted")})
    hits = sum(
        limits in (asked.limits, each.limits) and hit_a_limit(each) and not each.retracted
        for asked, each in runs
        if asked.target == request.target
    )
    if not hit_a_limit(seen) or hits >= 2:
        return None
    return request.model_copy(update={"rerun": (*request.rerun, "limit"), "limits": limits})
