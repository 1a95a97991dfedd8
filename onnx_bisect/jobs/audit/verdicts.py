"""From the proof of a pick to its entry's state, and the reason in words."""

from typing import Any

from onnx_bisect.core.markup import counted
from onnx_bisect.history.history import History
from onnx_bisect.investigate.picks.states import State
from onnx_bisect.investigate.picks.suite import some_of
from onnx_bisect.jobs.audit.handover import commands
from onnx_bisect.jobs.audit.proving import Proof
from onnx_bisect.jobs.audit.report import Missing
from onnx_bisect.jobs.audit.trying import Try

NO_EARLIER = "No earlier commits were found that help; features are never tried."
OUT_OF_BUDGET = "No earlier commits helped within ONNX_BISECT_BACKPORT_BUDGET builds."


def judged(history: History, entry: Missing, proof: Proof) -> Missing:
    return entry.model_copy(update=_fields(history, entry, proof))


def _fields(history: History, entry: Missing, proof: Proof) -> dict[str, Any]:
    alone = proof.alone
    if alone.adds:
        kind = "crash" if entry.kind == "crash" else "feature"
        return {"kind": kind, "reason": f"It adds {some_of(alone.adds)}, so it is not offered."}
    if not alone.works:
        state, fault = _fault(alone)
        why = f"It {fault}. {OUT_OF_BUDGET if proof.out_of_budget else NO_EARLIER}"
        return {"state": state, "reason": why, "conflicts": alone.series.conflicts}
    earlier = [each for each in alone.series.commits if each != entry.commit]
    left_out = tuple(dict.fromkeys(path for each in alone.series.picks for path in each.left_out))
    known = {"needs": tuple(history.info(earlier).values()), "left_out": left_out}
    lead = f"After {some_of([history.label(each) for each in earlier])}, it" if earlier else "It"
    works = f"{lead} applies, builds and passes its tests"
    if proof.in_company:
        state, fault = _fault(proof.in_company)
        why = f"{works}. But together with the picks before it, it {fault}."
        conflicts = proof.in_company.series.conflicts
        return known | {"state": state, "reason": why, "conflicts": conflicts}
    rest = f" Its change to {some_of(left_out)} conflicts, and is left out." * bool(left_out)
    if proof.breaks:
        how = "together with the picks before it, it" if proof.only_with_others else "it"
        tests = counted(len(proof.breaks), "test")
        why = f"{works}. But {how} breaks {tests} of the branch: {some_of(proof.breaks)}.{rest}"
        return known | {"state": "pick_does_not_fix", "reason": why, "breaks": proof.breaks}
    lines = tuple(commands(history, alone.series))
    return known | {"state": "needs_pick", "reason": f"{works}.{rest}", "commands": lines}


def _fault(tried: Try) -> tuple[State, str]:
    if conflicts := tried.series.conflicts:
        return "conflict", f"conflicts in {some_of([each.path for each in conflicts])}"
    if tried.stopped:
        verb = "cannot be tested" if tried.stopped.builds else "does not build"
        return "unbuildable", f"{verb}: {tried.stopped.trouble.rstrip('.')}"
    if tried.adds:
        return "pick_does_not_fix", f"adds {some_of(tried.adds)}"
    case = tried.failing[0]
    how = " ".join((case.signal or case.message or case.outcome).split()).rstrip(".")
    return "pick_does_not_fix", f"applies, but {case.function} does not pass: {how}"
