"""The answer of `find` in one sentence."""

from collections.abc import Iterator
from itertools import groupby

from onnx_bisect.core.actions import SCRIPT, is_runtime
from onnx_bisect.investigate.answer import Answer, Symptom
from onnx_bisect.investigate.wording import span, subject
from onnx_bisect.runtime.oracle import REFERENCE
from onnx_bisect.search.outcomes import outcome_of

VERBS = {"timeout": "hangs", "error": "gives an error", "wrong": "gives a wrong result"}


def headline(answer: Answer, is_final: bool = True) -> str:
    """Before the commits are searched, it does not say that no fix was found."""
    action, symptom = subject(answer.action), answer.symptom
    if answer.script_fault:
        return answer.script_fault
    if answer.status == "not_reproduced" or symptom is None:
        return _not_reproduced(answer)
    if symptom.seen.too_new and is_runtime(action) and symptom.seen.outcome == "error":
        first = answer.runtime.first_fixed
        then = f"{first} is the first that takes it" if first else "no release takes it yet"
        return f"The model is too new for {_where(answer)}; {then}."
    comparison, cure = answer.comparison, answer.culprit and answer.culprit.cure
    cured = f" Disabling {' and '.join(cure)} cures it." if cure else ""
    if comparison and comparison.is_disputed and not answer.owner:
        return (
            f"The outputs change: those of {_where(answer)} disagree with those of "
            f"{comparison.against}, and no run shows which are right.{_elsewhere(answer)}"
            + cured.replace("cures it", "makes them agree")
            + "".join(f" The change was {each}." for each in _runtime_changes(answer, "made"))
        )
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
    if comparison and comparison.source == "baseline" and outcome == "wrong":
        # The user trusts the baseline, but the change may be meant.
        whose["onnxruntime"] = "A change in ONNX Runtime: "
        whose["onnx"] = "A change in ONNX: " if answer.runtime_changes else whose["onnx"]
        verb = f"gives other outputs than {comparison.against}"
    start = f"{whose.get(answer.owner or '', '')}{action} {verb} in {_where(answer)}"
    if answer.action == SCRIPT:
        start = start[0].upper() + start[1:]
    if changes := " and ".join(_runtime_changes(answer)):
        first = answer.runtime.first_fixed_text
        release = f" The first release with the fix is {first}." if first else ""
        return f"{start}; {changes}.{release}{_elsewhere(answer)}{cured}"
    if not is_final and answer.status == "still_failing":
        return f"{start}.{_elsewhere(answer)}"
    return f"{start}; {_fate(answer, symptom)}.{_elsewhere(answer)}{cured}"


def _not_reproduced(answer: Answer) -> str:
    action, comparison = subject(answer.action), answer.comparison
    tried = "ONNX Runtime" if is_runtime(action) else "ONNX"
    tried += " or ONNX Runtime" * bool(answer.action == SCRIPT and answer.runtime.points)
    where = f"on {answer.bad}" if answer.bad else f"on any release of {tried} that was tried"
    start = f"Not reproduced: {action} does not fail {where}"
    if comparison is None or action != "ort-run":
        return f"{start}."
    if comparison.is_disputed:
        return (
            f"No fault was shown: ONNX Runtime and {REFERENCE} disagree, and either may be wrong."
        )
    asked = [p for p in answer.runtime.points if answer.bad in (None, f"ORT {p.label}")]
    has_run = any(point.outcome == "ok" for point in asked) or comparison.has_run
    if not has_run:
        return f"Nothing was compared: the model could not be run {where}."
    against = {"releases": "each other", "reference": REFERENCE}
    if comparison.source is None:
        return f"{start}, but nothing was compared."
    if comparison.source == "releases" and answer.bad:
        return f"{start}, and its outputs agree with those of other releases."
    other = against.get(comparison.source, comparison.against)
    return f"{start}, and the outputs agree with {other}."


def _where(answer: Answer) -> str:
    swept = (("ORT", answer.runtime), ("ONNX", answer.onnx))
    places = [f"{name} {span(each.affected)}" for name, each in swept if each.affected]
    bad = answer.label(answer.bad or "")
    return " and in ".join(places) or (bad if bad.startswith("ORT ") else f"ONNX {bad}")


def _runtime_changes(answer: Answer, verb: str = "") -> Iterator[str]:
    label = answer.label
    for change in answer.runtime_changes:
        did = verb or ("fixed" if change.role == "fix" else "brought in")
        if not change.commit:
            yield f"{did} between ORT's commits {label(change.before)} and {label(change.after)}"
        elif change.bump and answer.owner == "onnx":
            yield f"{did} by ORT's commit {label(change.commit)}, a bump of ONNX{_in_bump(answer)}"
        else:
            yield f"{did} by ORT's commit {label(change.commit)}"


def _in_bump(answer: Answer) -> str:
    """Only where one change was followed into ONNX is it plain which of its commits is meant."""
    fix, origin = answer.fix, answer.origin
    if not (found := fix or origin) or (fix and origin):
        return ""
    what = "has the fix" if fix else "brought it in"
    commits = [found.commit] if found.commit else found.candidates
    which = " or ".join(map(answer.label, commits)) if len(commits) <= 2 else "one of several"
    return f", where {which} {what}"


def _elsewhere(answer: Answer) -> str:
    """A sentence on the releases that have the same failure outside the window that was chased."""
    places = []
    for name, swept in (("ORT", answer.runtime), ("ONNX", answer.onnx)):
        if answer.action == SCRIPT and not swept.affected:
            # That project makes no difference.
            continue
        runs = groupby(swept.points, lambda point: point.verdict == "same")
        windows = ([point.label for point in run] for is_same, run in runs if is_same)
        places += [f"{name} {span(each)}" for each in windows if each[0] not in swept.affected]
    return f" The same failure shows in {' and in '.join(places)}." if places else ""


def _fate(answer: Answer, symptom: Symptom) -> str:
    fix, release, label = answer.fix, answer.onnx.first_fixed, answer.label
    swept = answer.runtime
    regression = f"a regression in {swept.affected[0]}" if swept.last_good else ""
    if answer.status == "still_failing":
        since = answer.origin and answer.origin.commit
        if regression and not since and not answer.onnx_action:
            is_in_newest = swept.affected[-1] == swept.points[-1].label
            return regression + ", which the newest release still has" * is_in_newest
        return (f"brought in by {label(since)}, and " if since else "") + "no fix was found"
    releases = [
        f"{name} {first}"
        for name, each in (("ONNX", answer.onnx), ("ORT", answer.runtime))
        if each.affected and (first := each.first_fixed_text or " or ".join(each.first_fixed_among))
    ]
    is_regression = regression and not answer.onnx_action
    fixed = f"{regression}, fixed" if is_regression else "fixed"
    fixed += f" in {' and '.join(releases)}" if releases else ""
    if fix and fix.commit:
        fixed += f" by {label(fix.commit)}"
    elif fix and fix.after != release:
        fixed += f"{',' if releases else ''} between {label(fix.before)} and {label(fix.after)}"
    return fixed + (", which made it a clean error" if symptom.once_fixed else "")
