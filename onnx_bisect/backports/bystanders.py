"""A pick must not break the other stored repros."""

from collections import defaultdict
from dataclasses import dataclass

from onnx_bisect.backports.picking import Attempt
from onnx_bisect.find.chase import Chase
from onnx_bisect.job import Finding
from onnx_bisect.run.actions import family
from onnx_bisect.run.observation import Observation, RunRequest, Scope
from onnx_bisect.run.targets import scope_for
from onnx_bisect.search.outcomes import CRASHES, FAILURES, outcome_of


@dataclass(frozen=True)
class Checked:
    count: int
    broken: tuple[str, ...]


def check_others(chase: Chase, tip: str, attempt: Attempt) -> Checked:
    job, workspace = chase.job, chase.job.workspace
    others = [
        each
        for each in job.findings()
        if each.repro != chase.repro.id and family(_action(each)) != "ort"
    ]
    # One build for each family of actions, with the operators of all its repros.
    operators: dict[str, set[str]] = defaultdict(set)
    scopes = {}
    for each in others:
        scope = scope_for(workspace.settings, _action(each), workspace.repros.get(each.repro))
        operators[family(_action(each))].update((scope and scope.operators) or ())
        scopes[family(_action(each))] = scope

    def runs(findings: list[Finding], patch: str) -> list[Observation]:
        requests = []
        for each in findings:
            name = family(_action(each))
            scope: Scope | None = scopes[name]
            if scope and scope.operators is not None:
                scope = Scope(family=name, operators=tuple(sorted(operators[name])))
            target = workspace.targets.build(tip, scope, patch, chase.flavour)
            requests.append(RunRequest(repro=each.repro, action=_action(each), target=target))
        step = f"Running {len(findings)} other repros on {chase.history.label(tip)}"
        return job.evidence.need(requests, step + " with the pick" * bool(patch))

    picked = zip(others, runs(others, attempt.patch), strict=True)
    failing = [
        (each, outcome)
        for each, seen in picked
        if (outcome := outcome_of(seen, each.expect)) in (*FAILURES, "unbuildable")
    ]
    without = runs([each for each, _ in failing], "")
    broken = [
        each.name
        for (each, now), seen in zip(failing, without, strict=True)
        if (was := outcome_of(seen, each.expect)) == "ok" or (now in CRASHES and was == "error")
    ]
    return Checked(len(others), tuple(broken))


def _action(finding: Finding) -> str:
    return finding.onnx_action or finding.action
