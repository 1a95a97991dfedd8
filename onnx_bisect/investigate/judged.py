"""Evidence in which each run of ONNX Runtime has been held against an oracle.

The steps that sweep, repeat and bisect need not know of comparisons: through this evidence, a run
whose outputs are off simply ends as `wrong`.
"""

from collections.abc import Sequence

from onnx_bisect.core.observation import Observation, RunRequest
from onnx_bisect.runners.comparer import Side, compare_request, side_of
from onnx_bisect.runtime.oracle import Oracle
from onnx_bisect.runtime.results import Ran
from onnx_bisect.search.evidence import Evidence, State, View


class Judged(View):
    def __init__(self, evidence: Evidence, oracle: Oracle) -> None:
        super().__init__(evidence.beneath if isinstance(evidence, Judged) else evidence)
        self.oracle = oracle
        # The first run that gave some outputs stands for all that give the same, so that
        # releases which agree bit for bit share one comparison.
        self._sides: dict[tuple[str, ...], Side] = {}
        if isinstance(evidence, Judged):
            self._sides = evidence._sides

    def trusting(self, request: RunRequest, name: str | None = None) -> "Judged":
        return Judged(self, self.oracle.trusting(request, name))

    def states(self, requests: Sequence[RunRequest]) -> list[State]:
        fed = [self.oracle.fed(request) for request in requests]
        return [
            self._judged(request, state)
            if request.action == "ort-run" and isinstance(state, Observation)
            else state
            for request, state in zip(fed, self.beneath.states(fed), strict=True)
        ]

    def _judged(self, request: RunRequest, seen: Observation) -> State:
        oracle = self.oracle
        if not (actual := self._side(request, seen)):
            return oracle.excuse(seen)
        if oracle.trusted is None:
            differences = Ran.of(seen).differences
            return seen if differences is None else oracle.judge(seen, differences)
        trusted = oracle.fed(oracle.trusted)
        if isinstance(right := self.beneath.states([trusted])[0], RunRequest):
            return right
        if not (expected := self._side(trusted, right)):
            return _uncompared(seen, f"No outputs came from {oracle.name}.")
        if actual is expected:
            return oracle.judge(seen, ())
        compared = self.beneath.states([compare_request(actual, expected)])[0]
        if isinstance(compared, RunRequest):
            return compared
        if compared.outcome != "ok":
            return _uncompared(seen, compared.message)
        return oracle.judge(seen, Ran.of(compared).differences or ())

    def _side(self, request: RunRequest, seen: Observation) -> Side | None:
        side = side_of(request, seen)
        return side and self._sides.setdefault((side.inputs, *side.outputs), side)


def _uncompared(seen: Observation, why: str | None) -> Observation:
    return seen.model_copy(update={"outcome": "tool_error", "stage": "compare", "message": why})
