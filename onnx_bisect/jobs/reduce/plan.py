"""The job `reduce`: find where the model fails and where it is fixed, then shrink it."""

from dataclasses import replace

from onnx_bisect.core.actions import is_runtime
from onnx_bisect.core.errors import BadInput, BisectError
from onnx_bisect.core.observation import RunRequest, Target
from onnx_bisect.investigate.actions import choose_action, plainest
from onnx_bisect.investigate.ends import find_ends, request_at
from onnx_bisect.investigate.feeding import examined
from onnx_bisect.investigate.in_script import model_in
from onnx_bisect.investigate.job import Job
from onnx_bisect.investigate.judged import Judged
from onnx_bisect.investigate.options import FindOptions
from onnx_bisect.investigate.refs import unused_refs
from onnx_bisect.investigate.runtimes.survey import survey
from onnx_bisect.jobs.reduce.report import ReduceOptions, ReduceReport
from onnx_bisect.repro.reduce.task import Reduction, Task
from onnx_bisect.runners.examiner import examine_request
from onnx_bisect.runners.reducer import reduce_request
from onnx_bisect.runtime.oracle import REFERENCE, Oracle
from onnx_bisect.runtime.requests import at_level
from onnx_bisect.runtime.targets import runtime_wheel
from onnx_bisect.search.failure import Failure
from onnx_bisect.search.signature import signature


def plan_reduce(job: Job, options: ReduceOptions) -> ReduceReport:
    if job.repro.script:
        caught = model_in(job, options.runtime, options.bad, options.good)
        of_model = options.model_copy(update={"action": caught.action, **caught.where})
        report = plan_reduce(replace(job, subject=caught.model), of_model)
        note = f"This is the model that the script gives to {caught.function}."
        return report.model_copy(update={"notes": (note, *report.notes)})
    asked = FindOptions(**options.model_dump(exclude={"anonymize"}), releases_only=True)
    action = options.action or choose_action(job, asked)
    oracle = None
    if is_runtime(action):
        action, witnesses, oracle = _in_runtime(job, action, asked)
    else:
        witnesses = _in_onnx(job, action, asked)
    if not witnesses:
        where = options.bad or options.runtime or "any release"
        raise BadInput(f"There is nothing to reduce: {action} does not fail on {where}.")
    bad, *good = witnesses
    task = Task(
        action=action,
        expect=options.expect,
        witnesses=tuple(witnesses),
        has_fix=bool(good),
        oracle=oracle and oracle.model_dump_json(exclude_defaults=True),
        anonymize=options.anonymize,
        seconds=job.workspace.settings.reduce_seconds,
    )
    seen = job.evidence.need_one(reduce_request(job.repro, task), f"Reducing, on {bad.label}")
    if seen.outcome != "ok":
        refusal = BisectError if seen.outcome == "tool_error" else BadInput
        raise refusal(seen.message or "The model could not be reduced.")
    reduction = Reduction.model_validate(seen.answer)
    request = RunRequest(repro=reduction.reduced, action=action, target=bad)
    evidence = Judged(job.evidence, oracle.about(reduction.reduced)) if oracle else job.evidence
    failure = evidence.need_one(request, "Running the small model")
    trusted = oracle and oracle.trusted and oracle.name
    notes = (*(unused_refs(options) if oracle else ()), *reduction.notes)
    return ReduceReport(
        **dict(reduction) | {"notes": notes},
        headline=f"Reduced from {reduction.nodes_before} to {reduction.nodes_after} nodes; "
        f"{action} still fails on {bad.label}.",
        repro=job.repro.id,
        model=job.repro.name,
        action=action,
        bad=bad.label,
        good=good[0].label if good else trusted or None,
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


def _in_runtime(job: Job, action: str, options: FindOptions) -> tuple[str, list[Target], Oracle]:
    """The action to reduce for, the releases that define the failure, and its oracle."""
    found = survey(job, action, options)
    swept, oracle = found.swept, found.trust.oracle
    if not (bad := found.bad()):
        return action, [], oracle
    failing, failure = swept.requests[bad], Failure(swept.seen[bad])
    baseline = options.baseline and runtime_wheel(job.workspace.wheels, options.baseline).ref
    earlier = [version for version in swept.before(bad) if swept.outcome(version) == "ok"]
    good = baseline or swept.first_good(failure, bad) or next(reversed(earlier), None)
    if failure.seen.outcome != "wrong":
        action = found.action if options.action else plainest(found.action, failure.seen)
        targets = [swept.requests[version].target for version in (bad, good) if version]
        return action, targets, oracle.model_copy(update={"trusted": None})
    if oracle.trusted is None:
        # The expected outputs do not fit a smaller model, so a run that gives them stands in.
        plain = at_level(failing, "disable")
        if good:
            oracle = oracle.trusting(swept.requests[good])
        elif found.judged.need_one(plain, "Trying without graph optimizations").outcome == "ok":
            oracle = oracle.trusting(plain, f"ORT {bad} without graph optimizations")
        elif examined(found.job).reference.outcome == "ok":
            oracle = oracle.trusting(examine_request(job.repro), REFERENCE)
        else:
            raise BadInput(
                "No run gives the expected outputs, so nothing could judge a smaller model."
            )
    return action, [failing.target], oracle
