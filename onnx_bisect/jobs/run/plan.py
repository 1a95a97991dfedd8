"""The job `run`: one model on one release or commit."""

from dataclasses import replace

from onnx_bisect.core.actions import RUNTIME_ACTIONS
from onnx_bisect.core.errors import BadInput
from onnx_bisect.core.observation import Observation, RunRequest, Target
from onnx_bisect.investigate.actions import first_failing
from onnx_bisect.investigate.candidates import candidates
from onnx_bisect.investigate.job import Job
from onnx_bisect.investigate.judged import Judged
from onnx_bisect.investigate.runtimes.commit_prober import runtime_named
from onnx_bisect.investigate.triage.layers import newest_release
from onnx_bisect.investigate.wording import OUTCOMES
from onnx_bisect.jobs.run.comparing import Compared, compare
from onnx_bisect.jobs.run.report import RunOptions, RunReport
from onnx_bisect.runners.targets import scope_for
from onnx_bisect.runtime.requests import LEVELS, at_level
from onnx_bisect.runtime.targets import runtime_wheel
from onnx_bisect.search.outcomes import FAILURES, message_of, outcome_of
from onnx_bisect.search.signature import same_failure, signature


def plan_run(job: Job, options: RunOptions) -> RunReport:
    script = job.repro.script
    is_for_runtime = options.is_about_runtime and not script
    actions = RUNTIME_ACTIONS if is_for_runtime else candidates(job.repro, options.expect)
    requests = [
        RunRequest(repro=job.repro.id, action=action, target=_target(job, action, options))
        for action in ([options.action] if options.action else actions)
    ]
    job = replace(job, evidence=Judged(job.evidence, options.oracle_for(job.repro.id)))
    request = first_failing(job, requests, options.expect)
    seen = job.evidence.need_one(request, "Running")
    verdict = Compared(job)
    if requests[-1].action == "ort-run" and (seen.outcome == "ok" or request is requests[-1]):
        request, verdict = requests[-1], compare(job, requests[-1], options)
        job = verdict.job
        seen = job.evidence.need_one(request, "Running")
    outcome, label = outcome_of(seen, options.expect), request.target.label
    in_runtime = request.action in RUNTIME_ACTIONS
    where = label if in_runtime else f"ONNX {label}"
    if script and script.uses_runtime:
        where += f" with {runtime_wheel(job.workspace.wheels, options.runtime).label}"
    does = verdict.passing if outcome == "ok" else OUTCOMES[outcome]
    return RunReport(
        headline=f"{'The script' if script else request.action} on {where}: {does}.",
        compared_with=verdict.source,
        inputs_made_up=verdict.is_made_up,
        outcome=outcome,
        stage=seen.stage,
        signal=seen.signal,
        message=message_of(seen, options.expect),
        signature=signature(seen, options.expect),
        stack=seen.stack,
        exception=seen.exception,
        traceback=seen.traceback,
        notes=(f"This may be the script's own fault. {seen.own_fault}",)
        if seen.own_fault
        else verdict.notes,
        action=request.action,
        at=label,
        optimization_level=_level(job, request, seen)
        if in_runtime and outcome in FAILURES
        else None,
        run=seen.key or request.key,
    )


def _target(job: Job, action: str, options: RunOptions) -> Target:
    workspace = job.workspace
    if action not in RUNTIME_ACTIONS:
        if options.runtime and not job.repro.script:
            raise BadInput(f"--runtime goes with ort-load and ort-run, and not with {action}.")
        scope = scope_for(workspace.settings, action, job.repro)
        ref = options.at or newest_release(job)
        return workspace.targets.at(ref, options.build, scope, options.flavour)
    if options.at and not options.runtime:
        targets = workspace.runtime_builds.targets(repro=job.repro)
        return targets.build(workspace.history.resolve(options.at))
    return runtime_named(job, options.runtime, options.at)


def _level(job: Job, request: RunRequest, seen: Observation) -> str:
    requests = [at_level(request, level) for level in LEVELS]
    runs = job.evidence.need(requests, "Trying each optimisation level")
    return next(level for level, run in zip(LEVELS, runs, strict=True) if same_failure(seen, run))
