"""When a script's failure says nothing of ONNX, and how to tell its author."""

import re
from dataclasses import dataclass
from itertools import groupby

from onnx_bisect.core.observation import Observation
from onnx_bisect.core.versions import bounds_for
from onnx_bisect.investigate.ends import Ends
from onnx_bisect.investigate.sweep import Sweep
from onnx_bisect.investigate.wording import span
from onnx_bisect.search import tracebacks
from onnx_bisect.search.failure import Verdict
from onnx_bisect.search.outcomes import CRASHES, FAILURES, message_of

MISSING_MODULE = re.compile(r"No module named '(?!onnx['.]|onnxruntime['.])(\w+)")
MAX_REASONS = 4
MAX_REASON_CHARACTERS = 240


@dataclass(frozen=True)
class Fault:
    seen: Observation
    # The cause and the cure.
    sentence: str
    notes: tuple[str, ...] = ()


def fault_of(swept: Sweep, bad: str | None) -> Fault | None:
    """The script's own mistake, where it is the failure to chase and no release gets past it."""
    if (blocked := unrunnable(swept, bad)) and (bad in swept.seen or _is_hopeless(blocked.seen)):
        return blocked
    chased = bad if bad in swept.seen else swept.worst()
    if not chased or swept.having("ok") or swept.outcome(chased) != "error":
        return None
    if not (seen := swept.seen[chased]).own_fault:
        return None
    said = f"The script fails for a reason of its own{_line(seen)}: {_reason(seen)}."
    others = [each for each in swept.having(*FAILURES) if not swept.seen[each].own_fault]
    earlier = f"On {span(others)} it fails in another way, which may be the bug that it is for."
    return Fault(seen, f"{said} {seen.own_fault}", (earlier,) if others else ())


def unrunnable(swept: Sweep, bad: str | None) -> Fault | None:
    """Why the script cannot run, where that is so on the bad end, or else on every release."""
    lacking = swept.having("not_applicable")
    if bad in lacking:
        seen, where = swept.seen[bad], f"ONNX {bad}"
    elif lacking and not swept.having("ok", *FAILURES):
        seen, where = swept.seen[lacking[-1]], "any release"
    else:
        return None
    said = f"The script cannot run on {where}{_line(seen)}: {_reason(seen)}."
    if MISSING_MODULE.search(seen.message or ""):
        cure = "Name its package with --with, or put the module beside the script."
    elif seen.exception and not seen.too_new:
        cure = "If that is no typo but the bug itself, assert that the name or argument is there."
    else:
        cure = ""
    return Fault(seen, f"{said} {cure}".strip())


def doubt(ends: Ends) -> str | None:
    """Why the failure may not be ONNX's. None where the runs show that it is."""
    seen = ends.prober.failure.seen
    if ends.first_good or ends.sweep.having("ok"):
        return None
    is_inside = seen.native_call or tracebacks.in_project(seen)
    if seen.outcome == "crash" and (seen.native_call or "").startswith("onnx_"):
        return None
    if seen.outcome in CRASHES:
        what = "It may only be slow." if seen.outcome == "timeout" else "It may be the script's."
    elif is_inside:
        what = "The error may be the right answer to what the script asks."
    elif seen.exception in ("AssertionError", "SystemExit", "Failed"):
        what = "Either the bug was never fixed, or the script expects the wrong thing."
    else:
        what = "It arises in the script's own code, so check that line first."
    return f"No release passes, so nothing shows whose fault this is. {what}"


def other_packages_matter(ends: Ends) -> str | None:
    """Old releases run with an older numpy and protobuf. Says so where those are what differs."""
    swept, failure, window = ends.sweep, ends.prober.failure, ends.window
    if ends.first_good:
        older, newer = window[-1], ends.first_good
    elif window and (passing := [v for v in swept.before(window[0]) if v in swept.having("ok")]):
        older, newer = passing[-1], window[0]
    else:
        return None
    if bounds_for("onnx", older) == bounds_for("onnx", newer):
        return None
    request = swept.requests[newer]
    request = request.model_copy(update={"options": {**request.options, "dependencies": older}})
    step = f"Trying {newer} with the numpy and protobuf of {older}"
    verdict = failure.verdict(ends.prober.evidence.need_one(request, step))
    if verdict is not (Verdict.same if ends.first_good else Verdict.passes):
        return None
    does = "fails too" if ends.first_good else "passes"
    return (
        f"With the older numpy and protobuf that {older} is run with, {newer} {does}. So the "
        "difference may lie in those, and not in ONNX."
    )


def why_inapplicable(swept: Sweep) -> list[str]:
    """For each stretch of releases on which the script cannot run, why."""

    def reason(version: str) -> str | None:
        seen = swept.seen[version]
        if swept.outcome(version) != "not_applicable":
            return None
        if seen.stage == "install":
            return _reason(seen).partition(". ")[2]
        return "its model is too new there" if seen.too_new else _reason(seen)

    stretches = [(why, list(run)) for why, run in groupby(swept.seen, reason) if why]
    return [f"It cannot run on {span(run)}: {why}." for why, run in stretches[-MAX_REASONS:]]


def _is_hopeless(seen: Observation) -> bool:
    """Whether it lacks a package, which no newer ONNX would bring."""
    return seen.stage == "install" or bool(MISSING_MODULE.search(seen.message or ""))


def _reason(seen: Observation) -> str:
    first = (message_of(seen) or "").strip().partition("\n")[0].rstrip(". :")
    return first if len(first) <= MAX_REASON_CHARACTERS else f"{first[:MAX_REASON_CHARACTERS]}…"


def _line(seen: Observation) -> str:
    return next((f", at {each.file}:{each.line}" for each in tracebacks.in_script(seen)), "")
