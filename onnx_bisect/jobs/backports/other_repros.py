"""A pick must not break the other stored repros."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from onnx_bisect.core.actions import SCRIPT, family, is_runtime
from onnx_bisect.core.observation import RunRequest, Scope
from onnx_bisect.investigate.comparing import compare_ends, worst_run
from onnx_bisect.investigate.findings import Finding
from onnx_bisect.investigate.prober import Prober
from onnx_bisect.jobs.backports.picking import Attempt
from onnx_bisect.runners.targets import scope_for
from onnx_bisect.search.evidence import together
from onnx_bisect.search.outcomes import outcome_of


@dataclass(frozen=True)
class Checked:
    # Only the repros whose runs gave an answer.
    judged: tuple[str, ...]
    broken: tuple[str, ...]


def check_others(prober: Prober, tip: str, attempt: Attempt) -> Checked:
    """Run each other repro with the pick and, unless it passes there, without it."""
    evidence = prober.job.evidence
    # A script needs a whole package, and --unsafe-no-sandbox is given for one script alone.
    runs_scripts = prober.action == SCRIPT and prober.job.workspace.sandbox.bwrap
    others = [
        each
        for each in prober.job.replayed_findings()
        if each.repro != prober.repro.id and not is_runtime(_action(each))
        if each.action != SCRIPT or runs_scripts
    ]
    scopes = _shared_scopes(prober, others)

    def request(finding: Finding, patch: str) -> RunRequest:
        scope, flavour = scopes[family(_action(finding))], finding.flavour or prober.flavour
        target = prober.job.workspace.targets.build(tip, scope, patch, flavour)
        return RunRequest(repro=finding.repro, action=_action(finding), target=target)

    step = f"Running {len(others)} other repros on {prober.history.label(tip)}"

    def check(each: Finding) -> tuple[bool, bool]:
        """Whether its runs gave an answer, and whether the pick breaks it."""
        ends = request(each, ""), request(each, attempt.patch)
        picked = worst_run(evidence, ends[1], each.expect, each.repeats, f"{step} with the pick")
        if not picked.retracted and outcome_of(picked, each.expect) == "ok":
            return True, False
        found = compare_ends(evidence, ends, each.expect, each.repeats, step)
        outcomes = tuple(outcome_of(seen, each.expect) for seen in (found.before, found.after))
        is_judged = found.change != "unknown" and outcomes[1] != "not_applicable"
        return is_judged, found.change == "regressed" or outcomes == ("ok", "unbuildable")

    checked = together(partial(check, each) for each in others)
    broken = (each.name for each, (_, breaks) in zip(others, checked, strict=True) if breaks)
    judged = (each.name for each, (is_judged, _) in zip(others, checked, strict=True) if is_judged)
    return Checked(tuple(judged), tuple(broken))


def _shared_scopes(prober: Prober, findings: Sequence[Finding]) -> dict[str, Scope | None]:
    """One build for each family of actions, with the operators of all its repros."""
    workspace = prober.job.workspace
    scopes: dict[str, Scope | None] = {}
    for each in findings:
        name = family(_action(each))
        scope = scope_for(workspace.settings, _action(each), workspace.repros.get(each.repro))
        if scope and scope.operators is not None and (known := scopes.get(name)):
            operators = {*(known.operators or ()), *scope.operators}
            scope = Scope(family=name, operators=tuple(sorted(operators)))
        scopes[name] = scope
    return scopes


def _action(finding: Finding) -> str:
    return finding.onnx_action or finding.action
