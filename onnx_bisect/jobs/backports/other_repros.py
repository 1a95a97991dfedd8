"""A pick must not break the other stored repros."""

from collections import defaultdict
from dataclasses import dataclass

from onnx_bisect.core.actions import family, is_runtime
from onnx_bisect.core.observation import Observation, RunRequest, Scope
from onnx_bisect.investigate.comparing import is_regression
from onnx_bisect.investigate.findings import Finding
from onnx_bisect.investigate.prober import Prober
from onnx_bisect.jobs.backports.picking import Attempt
from onnx_bisect.runners.targets import scope_for
from onnx_bisect.search.outcomes import FAILURES, outcome_of


@dataclass(frozen=True)
class Checked:
    count: int
    broken: tuple[str, ...]


def check_others(prober: Prober, tip: str, attempt: Attempt) -> Checked:
    job, workspace = prober.job, prober.job.workspace
    others = [
        each
        for each in job.findings()
        if each.repro != prober.repro.id and not is_runtime(_action(each))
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
            target = workspace.targets.build(tip, scope, patch, prober.flavour)
            requests.append(RunRequest(repro=each.repro, action=_action(each), target=target))
        step = f"Running {len(findings)} other repros on {prober.history.label(tip)}"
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
        if is_regression(was := outcome_of(seen, each.expect), now)
        or (was, now) == ("ok", "unbuildable")
    ]
    return Checked(len(others), tuple(broken))


def _action(finding: Finding) -> str:
    return finding.onnx_action or finding.action
