"""The job `reduce`: find where the model fails and where it is fixed, then shrink it."""

from dataclasses import replace

from onnx_bisect.core.actions import is_runtime
from onnx_bisect.core.errors import BadInput, BisectError
from onnx_bisect.core.observation import RunRequest, Target
from onnx_bisect.investigate.actions import choose_action
from onnx_bisect.investigate.ends import find_ends, request_at, sweep_runtimes
from onnx_bisect.investigate.in_script import model_in
from onnx_bisect.investigate.job import Job
from onnx_bisect.investigate.options import FindOptions
from onnx_bisect.jobs.reduce.report import ReduceOptions, ReduceReport
from onnx_bisect.repro.reduce.task import Reduction, Task
from onnx_bisect.runners.reducer import reduce_request
from onnx_bisect.runtime.targets import runtime_wheel
from onnx_bisect.search.failure import Failure
from onnx_bisect.search.outcomes import FAILURES
from onnx_bisect.search.signature import signature


def plan_reduce(job: Job, options: ReduceOptions) -> ReduceReport:
    if job.repro.script:
        caught = model_in(job, options.bad, options.good)
        of_model = options.model_copy(update={"action": caught.action, **caught.where})
        report = plan_reduce(replace(job, subject=caught.model), of_model)
        note = f"This is the model that the script gives to {caught.function}."
        return report.model_copy(update={"notes": (note, *report.notes)})
    asked = FindOptions(**options.model_dump(exclude={"anonymize"}), releases_only=True)
    action = options.action or choose_action(job, asked)
    witnesses = (_in_runtime if is_runtime(action) else _in_onnx)(job, action, asked)
    if not witnesses:
        where = options.bad or options.runtime or "any release"
        raise BadInput(f"There is nothing to reduce: {action} does not fail on {where}.")
    bad, *good = witnesses
    task = Task(
        action=action,
        expect=options.expect,
        witnesses=tuple(witnesses),
        has_fix=bool(good),
        anonymize=options.anonymize,
        seconds=job.workspace.settings.reduce_seconds,
    )
    seen = job.evidence.need_one(reduce_request(job.repro, task), f"Reducing, on {bad.label}")
    if seen.outcome != "ok":
        refusal = BisectError if seen.outcome == "tool_error" else BadInput
        raise refusal(seen.message or "The model could not be reduced.")
    reduction = Reduction.model_validate(seen.answer)
    request = RunRequest(repro=reduction.reduced, action=action, target=bad)
    failure = job.evidence.need_one(request, "Running the small model")
    return ReduceReport(
        **dict(reduction),
        headline=f"Reduced from {reduction.nodes_before} to {reduction.nodes_after} nodes; "
        f"{action} still fails on {bad.label}.",
        repro=job.repro.id,
        model=job.repro.name,
        action=action,
        bad=bad.label,
        good=good[0].label if good else None,
        signature=signature(failure, reduction.expect) or "",
        failure=failure,
    )


def _in_onnx(job: Job, action: str, options: FindOptions) -> list[Target]:
    if not (ends := find_ends(job, action, options)):
        return []
    if options.good:
        return [ends.bad.target, request_at(job, action, options, options.good).target]
    for known in job.findings():
        if (
            (known.repro, known.action) == (job.repro.id, action)
            and known.patch
            and known.patch_base
        ):
            # The patch tells this bug from others that the same release mends.
            commit = job.workspace.history.resolve(known.patch_base)
            fixed = job.workspace.targets.build(commit, known.scope, known.patch, known.flavour)
            return [ends.bad.target, fixed]
    good = [ends.sweep.requests[ends.first_good].target] if ends.first_good else []
    return [ends.bad.target, *good]


def _in_runtime(job: Job, action: str, options: FindOptions) -> list[Target]:
    swept = sweep_runtimes(job, action)
    bad = (
        runtime_wheel(job.workspace.wheels, options.runtime).ref
        if options.runtime
        else swept.worst()
    )
    if not bad or swept.outcome(bad) not in FAILURES:
        return []
    good = swept.first_good(Failure(swept.seen[bad]), bad)
    return [swept.requests[version].target for version in (bad, good) if version]
