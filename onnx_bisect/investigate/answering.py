"""Add what each step found to the answer."""

from dataclasses import replace
from typing import TYPE_CHECKING

from onnx_bisect.history.history import History
from onnx_bisect.investigate.answer import Answer, Fix, Origin, Patch, Symptom
from onnx_bisect.investigate.ends import Ends
from onnx_bisect.investigate.findings import Finding
from onnx_bisect.runtime.pins import Pins
from onnx_bisect.search.failure import Failure
from onnx_bisect.search.outcomes import message_of
from onnx_bisect.search.repeats import Rate
from onnx_bisect.search.signature import signature

if TYPE_CHECKING:
    from onnx_bisect.investigate.boundary import Boundary
    from onnx_bisect.investigate.solution import Solution

MAX_DIFF = 200_000


def of_releases(ends: Ends) -> Answer:
    failure, swept = ends.prober.failure, ends.sweep
    return Answer(
        status="range" if ends.first_good else "still_failing",
        action=ends.prober.action,
        expect=tuple(failure.expect),
        bad=ends.bad.target.ref,
        symptom=symptom_of(failure),
        onnx=swept.releases(failure, ends.window),
        repeats=ends.rate.repeats,
        notes=(*flakiness(ends.rate), *swept.notes()),
    )


def with_first_runtime(answer: Answer, pins: Pins) -> Answer:
    fixed = answer.onnx.first_fixed
    if not fixed or not answer.reaches_runtime or not (first := pins.first_runtime_with(fixed)):
        return answer
    runtime = replace(answer.runtime, first_fixed=first.version, or_earlier=first.or_earlier)
    return replace(answer, runtime=runtime)


def symptom_of(failure: Failure) -> Symptom:
    once_fixed = message_of(failure.good_end, failure.expect) if failure.good_end else None
    return Symptom(failure.seen, signature(failure.seen, failure.expect), once_fixed)


def flakiness(rate: Rate) -> tuple[str, ...]:
    if not rate.is_flaky:
        return ()
    return (
        f"The failure is flaky: it showed in {rate.failures} of {rate.runs} runs. A pass was "
        f"believed only after {rate.repeats} runs.",
    )


def with_fix(answer: Answer, history: History, solution: "Solution") -> Answer:
    found, patched = solution.boundary, solution.patched
    diff = history.trees.diff(found.before, found.commit) if found.commit else ""
    fix = Fix(
        before=found.before,
        after=found.after,
        commit=found.commit,
        candidates=() if found.commit else found.candidates,
        stops_failing=found.stops_failing,
        confirmed=found.confirmed,
        diff=diff.encode(errors="replace").decode() if 0 < len(diff) < MAX_DIFF else None,
        duplicate_of=solution.duplicate_of,
    )
    named = [found.before, found.after, *found.candidates, *filter(None, [found.stops_failing])]
    answer = replace(
        answer,
        status="fixed" if found.commit else "range",
        fix=fix,
        searched=found.points,
        repeats=max(answer.repeats, solution.repeats),
        commits=answer.commits | history.info(named),
    ).noting(*solution.notes, *found.notes)
    if not patched:
        return answer
    built, symptom = patched.prober, answer.symptom
    if symptom and built.failure.seen.stack:
        # Our build knows files and lines, which a wheel does not.
        symptom = replace(symptom, seen=built.failure.seen)
    text = patched.patch
    patch = Patch(text, found.before, patched.is_minimal, patched.is_whole) if text else None
    answer = replace(answer, symptom=symptom, patch=patch, scope=built.scope, flavour=built.flavour)
    if patch and patch.warning:
        answer = answer.noting(patch.warning)
    return answer.noting(*patched.notes)


def with_origin(answer: Answer, history: History, found: "Boundary") -> Answer:
    return replace(
        answer,
        origin=Origin(found.commit, () if found.commit else found.candidates),
        searched=answer.searched or found.points,
        commits=answer.commits | history.info([found.before, *found.candidates]),
    ).noting(*found.notes)


def finding_of(answer: Answer, repro: str, name: str, history: str) -> Finding | None:
    if answer.status == "not_reproduced":
        return None
    symptom, fix, patch = answer.symptom, answer.fix, answer.patch
    return Finding(
        repro=repro,
        name=name,
        action=answer.action,
        expect=answer.expect,
        status=answer.status,
        signature=symptom.signature if symptom else None,
        failure=symptom.seen if symptom else None,
        bad=answer.bad,
        before_fix=fix.before if fix else None,
        after_fix=fix.after if fix else None,
        fix_commit=fix.commit if fix else None,
        confirmed=fix.confirmed if fix else False,
        duplicate_of=fix.duplicate_of if fix else None,
        patch=patch.text if patch else None,
        patch_base=patch.base if patch else None,
        patch_is_minimal=patch.is_minimal if patch else False,
        first_affected_release=next(iter(answer.onnx.affected), None),
        first_fixed_release=answer.onnx.first_fixed,
        history=history,
        scope=answer.scope,
        flavour=answer.flavour,
        repeats=answer.repeats,
        onnx_action=answer.onnx_action,
        oracle=answer.comparison.oracle if answer.comparison else None,
    )
