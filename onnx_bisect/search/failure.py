"""What a run says about the failure that is being chased."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

from onnx_bisect.core.observation import Observation
from onnx_bisect.search.outcomes import CRASHES, FAILURES, outcome_of
from onnx_bisect.search.signature import same_failure


class Verdict(StrEnum):
    same = "same"
    other = "other"
    passes = "pass"
    not_applicable = "not_applicable"
    unbuildable = "unbuildable"
    tool_error = "tool_error"
    skipped = "skipped"


@dataclass(frozen=True)
class Failure:
    """The failure being searched for, as the run `seen` showed it. Other runs are judged by it."""

    seen: Observation
    expect: Sequence[str] = ()
    # What the good end does, where that is another failure, such as a crash turned clean error.
    good_end: Observation | None = None

    def verdict(self, seen: Observation) -> Verdict:
        outcome = outcome_of(seen, self.expect)
        if seen.retracted:
            return Verdict.skipped
        if outcome in FAILURES:
            return Verdict.same if same_failure(self.seen, seen, self.expect) else Verdict.other
        return Verdict.passes if outcome == "ok" else Verdict(outcome)

    def is_gone(self, seen: Observation) -> bool:
        """Whether the run passes, or fails as the good end does. Another failure may hide ours."""
        verdict = self.verdict(seen)
        if verdict is Verdict.other and self.good_end:
            return same_failure(self.good_end, seen, self.expect)
        return verdict is Verdict.passes

    def is_good(self, seen: Observation) -> bool:
        """Whether the failure is gone, or is a crash that has become a clean error."""
        if self.is_gone(seen):
            return True
        is_refusal = self.verdict(seen) is Verdict.other and outcome_of(seen) == "error"
        return is_refusal and not self.expect and self.seen.outcome in CRASHES

    def deciding_run(self, runs: Sequence[Observation]) -> Observation:
        """Of several runs of one program, the one that decides: a failure outweighs any pass."""
        order = (Verdict.same, Verdict.other, Verdict.passes)
        ranks = {verdict: rank for rank, verdict in enumerate(order)}
        return min(runs, key=lambda seen: ranks.get(self.verdict(seen), len(order)))
