"""How often to run, given how often the bad end fails."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from onnx_bisect.core.observation import Observation, RunRequest
from onnx_bisect.search.evidence import Evidence
from onnx_bisect.search.failure import Failure, Verdict
from onnx_bisect.search.outcomes import FAILURES, outcome_of

FIRST_RUNS = 4
FLAKY_RUNS = 24
MOST_RUNS = 100
# The accepted chance that a failing commit passes every one of its runs.
MISS = 0.001


@dataclass(frozen=True)
class Rate:
    failures: int
    runs: int

    @property
    def is_flaky(self) -> bool:
        return self.failures < self.runs

    @property
    def repeats(self) -> int:
        """Runs that must all pass before a pass is believed."""
        if not self.is_flaky:
            return 1
        # One standard deviation under the count, since the rate is itself an estimate.
        cautious = max(self.failures - math.sqrt(self.failures), 0.5) / self.runs
        return min(math.ceil(math.log(MISS) / math.log(1 - cautious)), MOST_RUNS)


def attempts(request: RunRequest, count: int) -> list[RunRequest]:
    return [request.model_copy(update={"attempt": number}) for number in range(count)]


def first_failing_run(
    evidence: Evidence, request: RunRequest, expect: Sequence[str], step: str
) -> Observation:
    """For a program that is said to fail: a pass is believed only after many runs."""
    for count in (1, FIRST_RUNS, FLAKY_RUNS):
        runs = evidence.need(attempts(request, count), step)
        if failing := [seen for seen in runs if outcome_of(seen, expect) in FAILURES]:
            return failing[0]
        if outcome_of(runs[0], expect) != "ok":
            break
    return runs[0]


def first_runs(request: RunRequest, failure: Failure) -> list[RunRequest]:
    """Those with which `measure` begins. Each run of a hang costs the whole time limit."""
    return attempts(request, 2 if failure.seen.outcome == "timeout" else FIRST_RUNS)


def measure(evidence: Evidence, request: RunRequest, failure: Failure, step: str) -> Rate:
    """How often the failure shows; more runs are spent only where the first ones disagree."""
    for requests in (first_runs(request, failure), attempts(request, FLAKY_RUNS)):
        runs = [seen for seen in evidence.need(requests, step) if not seen.retracted]
        rate = Rate(sum(failure.verdict(seen) is Verdict.same for seen in runs), len(runs))
        if not rate.is_flaky:
            break
    return rate


def deciding_run_or_missing(
    evidence: Evidence, request: RunRequest, failure: Failure, repeats: int
) -> tuple[Observation | None, list[RunRequest]]:
    """The run that decides for one program, or else the runs that are still needed."""
    requests = attempts(request, repeats)
    runs = evidence.peek(requests)
    if runs[0] is None:
        return None, requests[:1]
    known = [seen for seen in runs if seen]
    decisive = failure.deciding_run(known)
    if len(known) == repeats or failure.verdict(decisive) not in (Verdict.passes, Verdict.other):
        return decisive, []
    return None, [each for each, seen in zip(requests, runs, strict=True) if seen is None]


def shows(
    evidence: Evidence, request: RunRequest, failure: Failure, repeats: int, step: str
) -> Observation:
    """The run that decides whether one program has the failure."""
    while True:
        seen, wanted = deciding_run_or_missing(evidence, request, failure, repeats)
        if seen:
            return seen
        evidence.need(wanted, step)


def passing(
    evidence: Evidence,
    requests: Sequence[RunRequest],
    repeats: int,
    step: str,
    expect: Sequence[str] = (),
) -> list[bool]:
    """For each request, whether it passes `repeats` times over."""
    groups = [attempts(request, repeats) for request in requests]
    evidence.need([each for group in groups for each in group], step)
    runs = (evidence.need(group, step) for group in groups)
    return [all(outcome_of(s, expect) == "ok" and not s.retracted for s in seen) for seen in runs]
