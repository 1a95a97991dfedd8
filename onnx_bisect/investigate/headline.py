"""The answer of `find` in one sentence."""

from itertools import groupby

from onnx_bisect.core.actions import SCRIPT, is_runtime
from onnx_bisect.investigate.answer import Answer, Symptom
from onnx_bisect.investigate.wording import span
from onnx_bisect.search.outcomes import outcome_of

VERBS = {"timeout": "hangs", "error": "gives an error", "wrong": "gives a wrong result"}


def headline(answer: Answer, is_final: bool = True) -> str:
    """Before the commits are searched, it does not say that no fix was found."""
    action, symptom = answer.action, answer.symptom
    if answer.script_fault:
        return answer.script_fault
    if action == SCRIPT:
        action = "the script"
    if answer.status == "not_reproduced" or symptom is None:
        tried = "ONNX Runtime" if is_runtime(action) else "ONNX"
        where = f"on {answer.bad}" if answer.bad else f"on any release of {tried} that was tried"
        return f"Not reproduced: {action} does not fail {where}."
    outcome = outcome_of(symptom.seen, answer.expect)
    if outcome == "wrong" and answer.onnx_action:
        outcome = "error"
    verb = VERBS.get(outcome) or f"crashes ({symptom.seen.signal})"
    if outcome == "error" and (raised := symptom.seen.exception):
        verb = "fails" if raised == "SystemExit" else f"fails ({raised})"
    if answer.owner in ("model", "inputs"):
        at_fault = "The model is invalid" if answer.owner == "model" else "The inputs are at fault"
        return f"{at_fault}: {action} {verb} in {_where(answer)}.{_elsewhere(answer)}"
    whose = {"onnx": "A bug in ONNX: ", "onnxruntime": "A bug in ONNX Runtime: "}
    start = f"{whose.get(answer.owner or '', '')}{action} {verb} in {_where(answer)}"
    if answer.action == SCRIPT:
        start = start[0].upper() + start[1:]
    if not is_final and answer.status == "still_failing":
        return f"{start}.{_elsewhere(answer)}"
    return f"{start}; {_fate(answer, symptom)}.{_elsewhere(answer)}"


def _where(answer: Answer) -> str:
    swept = (("ORT", answer.runtime), ("ONNX", answer.onnx))
    places = [f"{name} {span(each.affected)}" for name, each in swept if each.affected]
    return " and in ".join(places) or f"ONNX {answer.label(answer.bad or '')}"


def _elsewhere(answer: Answer) -> str:
    """A sentence on the releases that have the same failure outside the window that was chased."""
    places = []
    for name, swept in (("ORT", answer.runtime), ("ONNX", answer.onnx)):
        runs = groupby(swept.points, lambda point: point.verdict == "same")
        windows = ([point.label for point in run] for is_same, run in runs if is_same)
        places += [f"{name} {span(each)}" for each in windows if each[0] not in swept.affected]
    return f" The same failure shows in {' and in '.join(places)}." if places else ""


def _fate(answer: Answer, symptom: Symptom) -> str:
    fix, release, label = answer.fix, answer.onnx.first_fixed, answer.label
    if answer.status == "still_failing":
        since = answer.origin and answer.origin.commit
        return (f"brought in by {label(since)}, and " if since else "") + "no fix was found"
    releases = [
        f"{name} {first}"
        for name, each in (("ONNX", answer.onnx), ("ORT", answer.runtime))
        if each.affected and (first := each.first_fixed_text or " or ".join(each.first_fixed_among))
    ]
    fixed = "fixed" + (f" in {' and '.join(releases)}" if releases else "")
    if fix and fix.commit:
        fixed += f" by {label(fix.commit)}"
    elif fix and fix.after != release:
        fixed += f"{',' if releases else ''} between {label(fix.before)} and {label(fix.after)}"
    return fixed + (", which made it a clean error" if symptom.once_fixed else "")
