"""What an observation means once the user's expectations are applied."""

from collections.abc import Sequence

from onnx_bisect.core.observation import Observation, Outcome
from onnx_bisect.search.expectations import unmet

CRASHES = ("crash", "timeout")
FAILURES = (*CRASHES, "error", "wrong")


def outcome_of(seen: Observation, expect: Sequence[str] = ()) -> Outcome:
    if seen.too_new and seen.outcome in ("ok", "wrong", "error"):
        return "not_applicable"
    if _unread(seen, expect):
        return "tool_error"
    return "wrong" if _shortfall(seen, expect) else seen.outcome


def message_of(seen: Observation, expect: Sequence[str] = ()) -> str | None:
    if outcome_of(seen) == "not_applicable" != seen.outcome:
        return " ".join(filter(None, ["The model is newer than this version.", seen.message]))
    return _unread(seen, expect) or _shortfall(seen, expect) or seen.message


def _unread(seen: Observation, expect: Sequence[str]) -> str | None:
    return seen.produced.unread if expect and seen.produced else None


def _shortfall(seen: Observation, expect: Sequence[str]) -> str | None:
    # A runtime returns values, not a model, so there is nothing to hold expectations against.
    return unmet(expect, seen.produced) if seen.outcome == "ok" and seen.produced else None
