"""How a result changes between two ends, and which changes are regressions."""

from collections.abc import Sequence
from typing import Literal

from onnx_bisect.core.observation import Observation
from onnx_bisect.search.outcomes import FAILURES, outcome_of
from onnx_bisect.search.signature import same_failure

ReproChange = Literal["regressed", "fixed", "differs", "same", "unknown"]
NO_ANSWER = ("not_applicable", "unbuildable", "tool_error")


def is_regression(was: str, now: str) -> bool:
    """The one rule, for node tests, stored repros and picks alike. Both are outcomes."""
    return (was == "ok" and now in FAILURES) or (was == "error" and now == "crash")


def change_between(before: Observation, after: Observation, expect: Sequence[str]) -> ReproChange:
    was, now = outcome_of(before, expect), outcome_of(after, expect)
    if was == now and was in ("ok", "not_applicable"):
        return "same"
    if was in NO_ANSWER or now in NO_ANSWER:
        return "unknown"
    if is_regression(was, now):
        return "regressed"
    # To refuse an invalid model is how a crash on it gets fixed.
    if now == "ok" or ((was, now) == ("crash", "error") and not expect):
        return "fixed"
    return "same" if same_failure(before, after, expect) else "differs"
