"""The stored repros: each that failed in a `find`, plus those added, less those removed."""

import logging
from collections.abc import Iterator, Sequence
from pathlib import PurePosixPath

from pydantic import ValidationError

from onnx_bisect.core.actions import SCRIPT
from onnx_bisect.core.errors import BadInput
from onnx_bisect.core.observation import RunRequest
from onnx_bisect.core.values import Value
from onnx_bisect.investigate.candidates import candidates
from onnx_bisect.investigate.cases.case import (
    LONGEST_NAME,
    REFERENCE_BASELINE,
    Case,
    with_distinct_names,
)
from onnx_bisect.investigate.findings import Finding
from onnx_bisect.investigate.options import refuse_misfits
from onnx_bisect.repro.repro import Repro
from onnx_bisect.runners.examiner import examine_request
from onnx_bisect.runtime.oracle import REFERENCE, Oracle
from onnx_bisect.runtime.targets import runtime_wheel
from onnx_bisect.workspace import Workspace

log = logging.getLogger(__name__)

SHORTEST_ID = 6


class Edits(Value):
    """What people have decided for one repro."""

    repro: str
    added: tuple[Case, ...] = ()
    # The actions whose findings stay off the list, even after another `find`.
    removed: tuple[str, ...] = ()

    def hides(self, finding: Finding) -> bool:
        actions = {*self.removed, *(each.action for each in self.added)}
        return finding.repro == self.repro and finding.action in actions


def stored_cases(findings: Sequence[Finding], edits: Sequence[Edits]) -> list[Case]:
    added = [case for each in edits for case in each.added]
    cases = with_distinct_names([*added, *_cases_of(_listed(findings, edits))])
    return sorted(cases, key=lambda case: case.name)


def replayed_findings(
    workspace: Workspace, findings: Sequence[Finding], edits: Sequence[Edits]
) -> list[Finding]:
    added = (case for each in edits for case in each.added)
    return [*_listed(findings, edits), *(f for case in added for f in _findings(workspace, case))]


def named(cases: Sequence[Case], name: str) -> Case | None:
    """By its name; else by that without its extension, or by the start of its repro's id."""
    exact = [case for case in cases if case.name == name]
    near = [
        case
        for case in cases
        if PurePosixPath(case.name).stem == name
        or (len(name) >= SHORTEST_ID and case.repro.startswith(name))
    ]
    if not exact and len(near) > 1:
        raise BadInput(f"{name!r} fits {' and '.join(repr(each.name) for each in near)}. Name one.")
    return next(iter(exact or near), None)


def required(cases: Sequence[Case], name: str) -> Case:
    if not (case := named(cases, name)):
        raise BadInput(f"No stored repro is called {name!r}. `onnx-bisect repros list` shows them.")
    return case


def adding(
    case: Case, repro: Repro, findings: Sequence[Finding], edits: Sequence[Edits]
) -> tuple[Case, Edits]:
    """The case as it is listed, and its repro's new edits. Another repro's name is never taken."""
    refuse_misfits(repro, case)
    action = SCRIPT if repro.script else case.action
    own = _edits_of(case.repro, edits)
    others = [
        each.name
        for each in stored_cases(findings, edits)
        if each.repro != case.repro or (each.origin == "find" and each.action != action)
    ]
    case = case.model_copy(update={"origin": "added", "action": action}).named_apart_from(others)
    kept = [each for each in own.added if each.name != case.name]
    return case, own.model_copy(update={"added": (*kept, case)})


def removing(name: str, findings: Sequence[Finding], edits: Sequence[Edits]) -> tuple[Case, Edits]:
    case = required(stored_cases(findings, edits), name)
    own = _edits_of(case.repro, edits)
    # The list may show it under another name than it was added with.
    same = [each for each in own.added if each.asked() == case.asked()]
    gone = next((each for each in same if each.name == case.name), same[0] if same else None)
    kept = tuple(each for each in own.added if each is not gone)
    removed = tuple(sorted({*own.removed, *filter(None, [case.action])}))
    return case, Edits(repro=case.repro, added=kept, removed=removed)


def _edits_of(repro: str, edits: Sequence[Edits]) -> Edits:
    return next((each for each in edits if each.repro == repro), Edits(repro=repro))


def _listed(findings: Sequence[Finding], edits: Sequence[Edits]) -> list[Finding]:
    by_repro = {each.repro: each for each in edits}
    return [f for f in findings if not (f.repro in by_repro and by_repro[f.repro].hides(f))]


def _cases_of(findings: Sequence[Finding]) -> Iterator[Case]:
    for finding in findings:
        try:
            yield _case_of(finding)
        except ValidationError:
            # An earlier release took some text, such as a NUL, that no job may hold today.
            log.warning("The repro %s is left out: its options are no longer valid.", finding.repro)


def _case_of(finding: Finding) -> Case:
    about = finding.model_dump(
        include={"repro", "action", "expect", "flavour", "repeats", "onnx_action"}
    )
    if finding.oracle:
        oracle = Oracle.model_validate_json(finding.oracle)
        wishes, trusted = oracle.wishes, oracle.trusted
        about |= oracle.tolerance.model_dump(include={"rtol", "atol"})
        about["shape"] = [f"{n}={'x'.join(map(str, sizes))}" for n, sizes in wishes.shape.items()]
        about["dim"] = [f"{name}={size}" for name, size in wishes.dim.items()]
        about["value"] = [f"{name}={value}" for name, value in wishes.value.items()]
        if trusted and finding.action == "ort-run":
            is_release = trusted.target.kind == "runtime-wheel"
            about["baseline"] = trusted.target.ref if is_release else REFERENCE_BASELINE
    return Case(name=finding.name[-LONGEST_NAME:] or finding.repro, origin="find", **about)


def _findings(workspace: Workspace, case: Case) -> list[Finding]:
    repro = workspace.repros.get(case.repro)
    oracle = case.oracle_for(case.repro)
    if case.baseline == REFERENCE_BASELINE:
        oracle = oracle.trusting(examine_request(repro), REFERENCE)
    elif case.baseline:
        target = runtime_wheel(workspace.wheels, case.baseline)
        oracle = oracle.trusting(RunRequest(repro=repro.id, action="ort-run", target=target))
    about = case.model_dump(include=set(Finding.model_fields) - {"action"})
    actions = ["ort-run"] if case.baseline else candidates(repro, case.expect)
    return [
        Finding(**about, action=action, status="added", oracle=oracle.model_dump_json())
        for action in ([case.action] if case.action else actions)
    ]
