"""What follows for the runtime from each changed operator, and the runs that bear it out.

A runtime refuses the tests of an opset that it lacks. With their opset set back it runs them on
the kernels that it has, which shows whether registering one again will do.
"""

import json
from collections.abc import Mapping, Sequence

from onnx_bisect.investigate.job import Job
from onnx_bisect.jobs.bump.grouping import FourRuns, cause_of
from onnx_bisect.jobs.bump.kernels import NEW, uses
from onnx_bisect.jobs.bump.loads import takes
from onnx_bisect.jobs.bump.requests import Batch, request, run_batches
from onnx_bisect.jobs.bump.results import Result
from onnx_bisect.jobs.bump.rows import SchemaRow, Step, Trial
from onnx_bisect.jobs.bump.runtimes import Runtime
from onnx_bisect.jobs.bump.schemas import Schema, opsets
from onnx_bisect.jobs.bump.suites import ORT_ATOL, ORT_RTOL, Suite

WITHOUT_KERNEL = ("missing", "blocked", "too_new", "missing_before", "unknown")
# The oldest that every runtime of ours takes.
OLD_IR_VERSION, OLD_OPSET = 7, 13
# The older schema does not take a type.
TYPE_REFUSED = "Type Error: Type '"


def with_steps(
    job: Job,
    rows: Sequence[SchemaRow],
    tests: Sequence[FourRuns],
    suite: Suite,
    runtime: Runtime,
    schemas: Sequence[Schema],
) -> list[SchemaRow]:
    """`suite`, `runtime` and `schemas` are the new end's."""
    is_too_new = any(row.state == "too_new" and not row.domain for row in rows)
    newest = _newest_opset(job, runtime, opsets(schemas)[""]) if is_too_new else None
    # For each row, its tests by the item that asks for each.
    tried = [_to_try(row, tests, schemas, newest) for row in rows]
    asked = request("run-set-back", runtime.target, suite=suite.source, rtol=str(ORT_RTOL))
    batch = Batch(asked, [item for items in tried for item in items])
    (results,) = run_batches(job, [batch], "Running the new opset's tests on today's kernels")
    rows = [
        row.model_copy(update={"trial": trial_of(items, results)})
        for row, items in zip(rows, tried, strict=True)
    ]
    return [row.model_copy(update={"steps": steps_for(row)}) for row in rows]


def steps_for(row: SchemaRow) -> tuple[Step, ...]:
    if row.change == "removed" or row.state == "deprecated":
        return ("nothing",)
    if row.change not in NEW:
        return _edited(row)
    if row.state in ("kernel", "loads"):
        lacks_types = row.kernel_types_lacking or row.kernel_types_lost
        return ("extend_types",) if lacks_types else ("nothing",)
    if row.older_kernel:
        steps: list[Step] = ["register"]
        if row.widened:
            steps.append("extend_types")
        if row.interface_changed or (row.trial and row.trial.fails_beyond_types):
            steps.append("extend_kernel")
        return tuple(steps)
    if row.state == "blocked" or (row.trial and row.trial.failed):
        return ("unblock_body",)
    if row.state == "function" or (row.has_function and row.state == "too_new"):
        return ("nothing",)
    return () if row.state == "unknown" else ("write_kernel",)


def trial_of(items: Mapping[str, FourRuns], results: Mapping[str, Result]) -> Trial | None:
    judged = {
        runs.test.name: results[item]
        for item, runs in items.items()
        if cause_of(runs.test, results[item])
        not in ("too_new", "not_fed", "random_operator", "this_machine")
    }
    if not judged:
        return None
    failed = {name: result for name, result in judged.items() if not _passes_for_ort(result)}
    # A failure of the kernel itself says more than a type that it does not take.
    order = sorted(failed, key=lambda name: _lacks_only_a_type(failed[name]))
    item, runs = next(iter(items.items()))
    return Trial(
        opset=json.loads(item)[-1],
        expanded=runs.test.is_expanded,
        passed=len(judged) - len(failed),
        failed=tuple(order),
        message=failed[order[0]].as_run().message if order else "",
        lacking=tuple(sorted({each.lacking for each in failed.values() if each.lacking})),
        fails_beyond_types=not all(map(_lacks_only_a_type, failed.values())),
    )


def _edited(row: SchemaRow) -> tuple[Step, ...]:
    """A version that ONNX changed in place stays registered, so only its kernel can fall behind."""
    steps: list[Step] = []
    if row.kernel_types_lacking:
        steps.append("extend_types")
    if row.kernel_after is not False and row.interface_changed:
        steps.append("extend_kernel")
    return tuple(steps) or ("nothing",)


def _lacks_only_a_type(result: Result) -> bool:
    return result.outcome == "no_kernel" or TYPE_REFUSED in result.message


def _passes_for_ort(result: Result) -> bool:
    is_close = result.atol_needed is not None and result.atol_needed <= ORT_ATOL
    return result.outcome == "pass" or is_close


def _newest_opset(job: Job, runtime: Runtime, at_most: int) -> int | None:
    versions = range(OLD_OPSET, at_most + 1)
    taken = takes(job, runtime, [(OLD_IR_VERSION, each) for each in versions])
    return max((each for each, loads in zip(versions, taken, strict=True) if loads), default=None)


def _to_try(
    row: SchemaRow, tests: Sequence[FourRuns], schemas: Sequence[Schema], newest: int | None
) -> dict[str, FourRuns]:
    """An older kernel gets the operator's tests. Without one, its function body is tried."""
    has_body = row.has_function and row.state == "too_new" and not row.domain
    opset = row.older_kernel or (newest if has_body else None)
    if row.state not in WITHOUT_KERNEL or not opset:
        return {}
    return {
        json.dumps([runs.test.name, row.domain, opset]): runs
        for runs in tests
        if runs.new
        and runs.test.operators == (row.operator,)
        and runs.test.is_expanded == (not row.older_kernel)
        # One that failed before the bump says nothing about the new version.
        and (not runs.before or runs.before.outcome in ("pass", "too_new"))
        and uses(runs, row, schemas)
    }
