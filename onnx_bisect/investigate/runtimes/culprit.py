"""Where in ONNX Runtime a failure arises: in an optimizer, in a forced rewrite or in a kernel."""

from collections.abc import Sequence

from onnx_bisect.core.observation import RunRequest
from onnx_bisect.investigate.judged import Judged
from onnx_bisect.investigate.runtime_parts import Culprit
from onnx_bisect.investigate.runtimes.nodes import Spot, find_spot
from onnx_bisect.investigate.runtimes.optimizers import Cures, OptimizerSearch, without
from onnx_bisect.runtime.requests import at_level
from onnx_bisect.runtime.results import GraphNode
from onnx_bisect.search.failure import Failure, Verdict
from onnx_bisect.search.repeats import passing, shows

STEP = "Trying without graph optimizations"
UNOPTIMIZED = "It fails with graph optimizations off too"


def find_culprit(
    evidence: Judged,
    failing: RunRequest,
    good: RunRequest | None,
    failure: Failure,
    nodes: int,
    repeats: int = 1,
) -> Culprit:
    """`good` is the same run on a release that passes."""
    if failure.seen.stage == "load":
        # A session is all that it takes, and a load needs no comparison.
        failing, good = _loading(failing), good and _loading(good)
    plain = at_level(failing, "disable")
    lasts = failure.verdict(shows(evidence, plain, failure, repeats, STEP)) is Verdict.same
    cures = Cures() if lasts else OptimizerSearch(evidence, failing, repeats).cures(failure.seen)
    is_optimizer = bool(cures.smallest) or passing(evidence, [plain], repeats, STEP)[0]
    label = failing.target.label
    if lasts:
        failing, good = plain, good and at_level(good, "disable")
    elif is_optimizer:
        good = without(failing, cures.smallest) if cures.smallest else plain
    # Each cut that hangs would cost the whole time limit.
    is_hang = failure.seen.outcome == "timeout" and nodes > 1
    spot = None if is_hang else find_spot(evidence, failing, good, failure, nodes, repeats)
    if is_optimizer:
        found = _in_optimizer(cures)
    elif lasts:
        found = _without_optimizations(spot, failure, good)
    else:
        found = Culprit(because="Without graph optimizations it fails in another way.")
    if spot is None:
        why = "a hang is not narrowed down" if is_hang else "no shorter model shows it"
        if failure.seen.outcome == "wrong" and not good:
            why = "no run gives right values to hold those of each node against"
        return found.model_copy(update={"because": f"{found.because} No node is named: {why}."})
    after, title = spot.failing.after, f"As {label} runs it"
    if lasts:
        title += ", with graph optimizations off"
    elif not after and spot.sound and cures.smallest:
        after, title = spot.sound.after, f"{title} without {' and '.join(cures.smallest)}"
    inside = " The fault may lie in a subgraph or function of that node." * spot.failing.has_body
    drawn = {"before": spot.failing.before, "after": after or (), "after_title": title}
    return found.model_copy(update={"node": spot.node, "because": found.because + inside, **drawn})


def _loading(request: RunRequest) -> RunRequest:
    return request.model_copy(update={"action": "ort-load"})


def _in_optimizer(cures: Cures) -> Culprit:
    if len(cures.alone) > 1:
        because = f"Disabling any one of these cures it: {', '.join(cures.alone)}."
    elif cures.alone:
        because = f"Disabling {cures.alone[0]} cures it."
    elif cures.smallest:
        because = f"No optimizer cures it alone; disabling {' and '.join(cures.smallest)} does."
    else:
        because = "It passes with graph optimizations off, but disabled_optimizers has no cure."
    return Culprit(place="optimizer", because=because, optimizers=cures.alone, cure=cures.smallest)


def _without_optimizations(spot: Spot | None, failure: Failure, good: RunRequest | None) -> Culprit:
    if failure.seen.stage == "load":
        return Culprit(because=f"{UNOPTIMIZED}, while the session is made.")
    if not spot or not spot.failing.after:
        return Culprit(because=f"{UNOPTIMIZED}.")
    ran, sound = _operators(spot.failing.after), spot.sound and spot.sound.after
    is_as_written = ran == _operators(spot.failing.before)
    if is_as_written or (sound and ran == _operators(sound)):
        how = "as written" if is_as_written else "that a passing release runs"
        if spot.failing.has_body:
            return Culprit(because=f"{UNOPTIMIZED}.")
        because = f"{UNOPTIMIZED}, on the graph {how}, which points at the node's kernel."
        return Culprit(place="kernel", because=because)
    if sound and good:
        because = (
            f"{UNOPTIMIZED}, but the session rewrites these nodes even then, and "
            f"{good.target.label} runs other ones. No option turns that rewrite off."
        )
        return Culprit(place="rewrite", because=because)
    return Culprit(because=f"{UNOPTIMIZED}. The session rewrites these nodes even then.")


def _operators(nodes: Sequence[GraphNode]) -> list[str]:
    return sorted(node.op_type for node in nodes)
