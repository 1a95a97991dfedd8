"""A commit of ONNX Runtime that moves to another ONNX: which of the two changes made the change."""

from dataclasses import replace

from onnx_bisect.investigate.answer import Answer
from onnx_bisect.investigate.answering import with_fix, with_origin
from onnx_bisect.investigate.boundary import bisect_origin, range_between
from onnx_bisect.investigate.prober import Prober
from onnx_bisect.investigate.runtimes.commit_prober import CommitProber
from onnx_bisect.investigate.runtimes.wording import does
from onnx_bisect.investigate.solution import search
from onnx_bisect.search.failure import Verdict


def through_bump(answer: Answer, prober: CommitProber, with_patch: bool) -> Answer:
    """The answer with the owner of its last change, and with ONNX's commit if that is a bump."""
    *earlier, change = answer.runtime_changes
    old, new = prober.onnx_of(change.before), prober.onnx_of(change.after)
    if old == new or not (old and new):
        return replace(answer, owner=answer.owner or "onnxruntime")
    label = prober.job.workspace.history.label
    moves = f"from ONNX {label(old)} to {label(new)}"
    if not change.commit:
        return answer.noting(f"These commits also move {moves}, so the change may be ONNX's.")
    change = change.model_copy(update={"bump": (label(old), label(new))})
    answer = replace(answer, runtime_changes=(*earlier, change))
    good, bad = (new, old) if change.role == "fix" else (old, new)
    tried = []
    # A bump adapts the runtime to the new ONNX, so either side may not build with the other's.
    for commit, onnx in ((change.after, old), (change.before, new)):
        held = prober.on_onnx(commit)
        seen = held.observe(onnx)
        tried.append(f"{held.target(onnx).label} {does(seen)}")
        fails, is_gone = held.failure.verdict(seen) is Verdict.same, held.failure.is_gone(seen)
        if fails if onnx == bad else is_gone:
            note = f"The move {moves} is enough by itself: {tried[-1]}."
            return _in_onnx(replace(answer, owner="onnx").noting(note), held, good, bad, with_patch)
        if fails or is_gone:
            note = f"The commit also moves {moves}, but that alone is not the change: {tried[-1]}."
            return replace(answer, owner=answer.owner or "onnxruntime").noting(note)
    return answer.noting(
        f"The commit also moves {moves}, and its two parts could not be told apart: "
        f"{', and '.join(tried)}."
    )


def _in_onnx(answer: Answer, held: Prober, good: str, bad: str, with_patch: bool) -> Answer:
    commits, to_fix = range_between(held, good, bad)
    history, status = held.history, answer.status
    if to_fix and (solution := search(held, bad, [commits], with_patch)):
        # A move back to an older ONNX loses that fix, and then it mends nothing in the runtime.
        answer = replace(with_fix(answer, history, solution), status=status)
        return replace(answer, proven_in_runtime=solution.boundary.confirmed)
    if not to_fix and (found := bisect_origin(held, bad, commits)):
        return replace(with_origin(answer, history, found), proven_in_runtime=found.confirmed)
    return answer.noting("No commit of ONNX between those two was seen to make the change.")
