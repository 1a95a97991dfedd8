"""The first node at which a failure shows.

To make every value an output would stop the very fusion that is at fault. So the model is cut
short instead: its first N nodes are run, and N is bisected. Each cut that counts has been seen to
have the failure.
"""

from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass

from onnx_bisect.core.observation import RunRequest
from onnx_bisect.investigate.judged import Judged
from onnx_bisect.runtime.requests import set_up
from onnx_bisect.runtime.results import Drawing, GraphNode, Ran
from onnx_bisect.search.failure import Failure, Verdict
from onnx_bisect.search.repeats import shows

STEP = "Cutting the model short"
DRAWING = "Reading the optimized graph"


@dataclass(frozen=True)
class Spot:
    """The end of the shortest cut that fails, as the failing session and a sound one run it."""

    failing: Drawing
    sound: Drawing | None

    @property
    def node(self) -> GraphNode:
        """The last node. Where that is untouched, the nearest that only the failing run drops."""
        *earlier, last = self.failing.before
        bad, good = self.failing.after, self.sound and self.sound.after
        if not bad or not good or not _is_in(last, bad):
            return last
        return next((n for n in earlier[::-1] if _is_in(n, good) and not _is_in(n, bad)), last)


def find_spot(
    evidence: Judged,
    failing: RunRequest,
    sound: RunRequest | None,
    failure: Failure,
    nodes: int,
    repeats: int,
) -> Spot | None:
    """`sound` is a run without the failure. The model has at most `nodes` nodes."""
    is_wrong = failure.seen.outcome == "wrong"

    def fails(cut: int) -> bool:
        judged = evidence
        if is_wrong and sound:
            judged = evidence.trusting(set_up(sound, cut=cut), evidence.oracle.name)
        seen = shows(judged, set_up(failing, cut=cut), failure, repeats, STEP)
        return failure.verdict(seen) is Verdict.same

    if nodes > 1 and is_wrong and not sound:
        return None
    cut = 1 + bisect_left(range(1, nodes + 1), True, key=fails) if nodes > 1 else 1
    if cut > nodes:
        return None
    # A session that fails to load has no graph to show.
    has_graph = failure.seen.stage != "load" or not sound
    sides = filter(None, (failing if has_graph else None, sound))
    requests = [set_up(each, cut=cut, draw=True) for each in sides]
    loads = [request.model_copy(update={"action": "ort-load"}) for request in requests]
    drawn = [Ran.of(seen).drawing for seen in evidence.need(loads, DRAWING)]
    if not drawn[0] or not drawn[0].before:
        return None
    bad = drawn[0] if has_graph else drawn[0].model_copy(update={"after": None})
    return Spot(bad, drawn[-1] if sound else None)


def _is_in(node: GraphNode, graph: Sequence[GraphNode]) -> bool:
    return any((each.op_type, each.outputs) == (node.op_type, node.outputs) for each in graph)
