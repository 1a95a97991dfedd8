"""How a result changes between two ends, and which changes are regressions."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from onnx_bisect.core.observation import Observation, Outcome, RunRequest
from onnx_bisect.search.evidence import Evidence
from onnx_bisect.search.failure import Failure
from onnx_bisect.search.outcomes import CRASHES, FAILURES, outcome_of
from onnx_bisect.search.repeats import FIRST_RUNS, attempts, measure
from onnx_bisect.search.signature import same_failure

ReproChange = Literal["regressed", "fixed", "differs", "same", "unknown"]
# Outcomes that are missing here say nothing about the code under test.
SEVERITY = {"ok": 0, "error": 1, "wrong": 1, "crash": 2, "timeout": 2}


@dataclass(frozen=True)
class Comparison:
    """A repro at two ends, with the run that decides at each."""

    change: ReproChange
    before: Observation
    after: Observation


def is_regression(was: str, now: str) -> bool:
    """Whether a pass became a failure, or an error or a wrong result became a crash or a hang.

    It is the one rule for node tests, stored repros and picks. Both arguments are outcomes.
    """
    return was in SEVERITY and now in SEVERITY and SEVERITY[now] > SEVERITY[was]


def change_between(before: Observation, after: Observation, expect: Sequence[str]) -> ReproChange:
    was, now = _outcome(before, expect), _outcome(after, expect)
    if was == now and was in ("ok", "not_applicable"):
        return "same"
    if (was, now) == ("not_applicable", "ok"):
        return "differs"
    if was not in SEVERITY or now not in SEVERITY:
        return "unknown"
    if is_regression(was, now):
        return "regressed"
    # To refuse an invalid model is how a crash or a hang on it gets fixed.
    if now == "ok" or (was in CRASHES and now == "error" and not expect):
        return "fixed"
    return "same" if same_failure(before, after, expect) else "differs"


def compare_ends(
    evidence: Evidence, ends: Sequence[RunRequest], expect: Sequence[str], repeats: int, step: str
) -> Comparison:
    """Compare one repro at an old and a new end. A pass counts after `repeats` runs.

    A change may be luck, so the better end then runs as often as the worse end's rate asks.
    """
    before, after = (worst_run(evidence, each, expect, repeats, step) for each in ends)
    change = change_between(before, after, expect)
    if change not in ("same", "unknown"):
        request, seen = (ends[0], before) if change == "fixed" else (ends[1], after)
        if _outcome(seen, expect) in FAILURES:
            rate = measure(evidence, request, Failure(seen, expect), step)
            repeats = max(repeats, rate.repeats, FIRST_RUNS)
            before, after = (worst_run(evidence, each, expect, repeats, step) for each in ends)
    return Comparison(change_between(before, after, expect), before, after)


def worst_run(
    evidence: Evidence, request: RunRequest, expect: Sequence[str], repeats: int, step: str
) -> Observation:
    """The most severe of `repeats` runs. A run that says nothing outweighs only a pass."""
    first = evidence.need_one(request, step)
    if _outcome(first, expect) not in ("ok", "error", "wrong"):
        return first
    runs = evidence.need(attempts(request, repeats), step)
    return max(runs, key=lambda seen: SEVERITY.get(_outcome(seen, expect), 0.5))


def _outcome(seen: Observation, expect: Sequence[str]) -> Outcome:
    return "tool_error" if seen.retracted else outcome_of(seen, expect)
