"""The job `audit`."""

from collections.abc import Sequence
from itertools import pairwise

from onnx_bisect.core.errors import BadInput
from onnx_bisect.history.history import History
from onnx_bisect.investigate.job import Job
from onnx_bisect.investigate.picks.carried import carriers
from onnx_bisect.jobs.audit import entries
from onnx_bisect.jobs.audit.handover import handover
from onnx_bisect.jobs.audit.headline import headline
from onnx_bisect.jobs.audit.listing import BranchCannotRun, Lister, Trial, passing
from onnx_bisect.jobs.audit.proving import Prover
from onnx_bisect.jobs.audit.report import AuditOptions, AuditReport, Step
from onnx_bisect.jobs.audit.trying import Trier
from onnx_bisect.jobs.audit.verdicts import judged
from onnx_bisect.runners.python_tests import why_not_run

PACKAGES_ARE_NOT_PICKED = (
    "A published package holds many commits, so tests are listed, and nothing can be picked. "
    "For commits and their picks, give --repo a git repository."
)


def plan_audit(job: Job, options: AuditOptions) -> AuditReport:
    history = job.workspace.history
    tip, until = history.resolve(options.branch), history.resolve(options.until)
    chain = _to_audit(history, tip, options.since and history.resolve(options.since), until)
    if why := why_not_run(job.workspace.sandbox):
        raise BadInput(why)
    ends = history.info([chain[0], until])
    report = AuditReport(
        branch=options.branch,
        commit=tip,
        label=history.label(tip),
        history=history.name,
        since=ends[chain[0]],
        until=ends[until],
        steps=len(chain) - 1,
        list_only=options.list_only,
    )
    lister = Lister(job, tip, until)
    try:
        trials = lister.trials(list(pairwise(chain)))
    except BranchCannotRun as why_not:
        report = report.model_copy(update={"failure": str(why_not)})
    else:
        report = _listed(history, report, trials)
        if report.fixes and lister.vocabulary and not (options.list_only or history.package(tip)):
            job.evidence.tell(headline(report))
            report = _proven(job, report, trials, Trier(job, tip, lister.vocabulary))
    return report.model_copy(update={"headline": headline(report)})


def _to_audit(history: History, tip: str, since: str | None, until: str) -> list[str]:
    """The steps to audit, after the one that precedes them."""
    return min((history.from_fork(start, until) for start in (tip, since or tip)), key=len)


def _listed(history: History, report: AuditReport, trials: Sequence[Trial]) -> AuditReport:
    if history.package(report.commit):
        missing, untold = entries.by_test(history, trials), trials
    else:
        found = {trial.commit: entries.by_commit(history, trial) for trial in trials}
        missing = [each for each in found.values() if each]
        untold = [trial for trial in trials if not found[trial.commit]]
    steps = {trial.commit: step for trial in untold if (step := entries.unproven(history, trial))}
    sound = [trial.commit for trial in untold if trial.commit in steps and not trial.failing]
    taken = carriers(history, report.commit, sound)
    update = {
        "tests_run": len({key for trial in trials for key in trial.tests}),
        "missing": entries.gravest_first(missing),
        "unproven": tuple(step for commit, step in steps.items() if commit not in taken),
        "already_picked": tuple(_taken(steps[c], history.label(by)) for c, by in taken.items()),
        "notes": (PACKAGES_ARE_NOT_PICKED,) * any(each.package for each in missing),
        "passing": passing(trials, by_function=bool(history.package(report.commit))),
    }
    return report.model_copy(update=update)


def _proven(job: Job, report: AuditReport, trials: Sequence[Trial], trier: Trier) -> AuditReport:
    history = job.workspace.history
    # A pick may need a commit from before `since`.
    chain = history.from_fork(report.commit, report.until.id)[1:]
    features = {each.key for each in report.missing if not each.is_fix}
    barred = {*features, *carriers(history, report.commit, chain)}
    fixes = {each.key for each in report.fixes}
    proofs = Prover(job, trier, chain, barred).proofs([t for t in trials if t.commit in fixes])
    missing = [
        judged(history, each, proofs.each[each.key]) if each.is_fix else each
        for each in report.missing
    ]
    report = report.model_copy(update={"missing": entries.gravest_first(missing)})
    if not (proofs.series and proofs.suite):
        return report
    return report.model_copy(update={"picks": handover(job, report, proofs.series, proofs.suite)})


def _taken(step: Step, carrier: str) -> Step:
    return step.model_copy(update={"reason": f"The branch's history has it as {carrier}."})
