"""Join the schema diff with what the runtimes say of each new version of an operator."""

from collections.abc import Collection, Sequence

from onnx_bisect.investigate.job import Job
from onnx_bisect.jobs.bump.grouping import FourRuns
from onnx_bisect.jobs.bump.loads import KernelSupport, kernel_support
from onnx_bisect.jobs.bump.report import KernelState, SchemaRow
from onnx_bisect.jobs.bump.results import Result
from onnx_bisect.jobs.bump.runtimes import Runtime
from onnx_bisect.jobs.bump.schemas import Schema, diff, newest
from onnx_bisect.jobs.bump.versions import OnnxVersion

NEW = ("new_operator", "new_version")


def schema_rows(
    job: Job,
    ends: tuple[OnnxVersion, OnnxVersion],
    runtimes: tuple[Runtime, Runtime],
    tests: Sequence[FourRuns],
    operators: Collection[str],
) -> list[SchemaRow]:
    old, new = (end.schemas for end in ends)
    rows = diff(old, new, operators)
    signatures = ends[1].wheel_schemas
    by_key = {each.key: each for each in (*old, *new)}
    latest = [_with_signature(by_key[r.domain, r.operator, r.version], signatures) for r in rows]
    earlier = {
        s.operator: _with_signature(found, signatures)
        for s in latest
        if (found := newest(old, s.operator))
    }
    asked = kernel_support(job, runtimes[0], list(earlier.values()))
    before = dict(zip(earlier, asked, strict=True))
    after = kernel_support(job, runtimes[1], latest)
    return [
        with_kernel_state(row, schema, before.get(schema.operator), answer, tests, new)
        for row, schema, answer in zip(rows, latest, after, strict=True)
    ]


def with_kernel_state(
    row: SchemaRow,
    schema: Schema,
    before: KernelSupport | None,
    after: KernelSupport,
    tests: Sequence[FourRuns],
    all_new: Sequence[Schema],
) -> SchemaRow:
    """Add to a row whether the runtimes have its kernel, and which tests fail for want of it."""
    fields: dict[str, object] = {
        "kernel_before": before and before.registered,
        "kernel_after": after.registered,
    }
    if row.change not in NEW:
        return row.model_copy(update=fields)

    def uses_this_version(runs: FourRuns) -> bool:
        opset = runs.test.opsets.get(row.domain, 0)
        return getattr(newest(all_new, schema.operator, below=opset + 1), "key", None) == schema.key

    own = [
        s for s in tests if s.test.operators == (row.operator,) and "_expanded" not in s.test.name
    ]
    seen = [*after.loads, *(s.after for s in own if s.after and uses_this_version(s))]
    seen_before = [*(before.loads if before else ()), *(s.before for s in own if s.before)]
    state, proof = _state(schema, after.registered, seen)
    if state in ("missing", "blocked") and before and _was_lacking(before.registered, seen_before):
        state = "missing_before"
    needing = (s for s in tests if s.after and s.after.lacking == row.operator)
    fields |= {
        "state": state,
        "confirmed": proof is not None,
        "message": proof.as_run().message if proof and not proof.found_kernels else "",
        "blocked_by": proof.lacking if proof and state == "blocked" else None,
        "tests": tuple(s.test.name for s in needing if uses_this_version(s)),
    }
    if after.registered:
        kept = (before.types if before else frozenset()) & schema.types
        fields["kernel_types_lost"] = tuple(sorted(kept - after.types))
        fields["kernel_types_lacking"] = tuple(sorted(set(row.types_added) - after.types))
    return row.model_copy(update=fields)


def _state(
    schema: Schema, registered: bool | None, seen: Sequence[Result]
) -> tuple[KernelState, Result | None]:
    """The state, and the load that shows it."""

    def first(*outcomes: str) -> Result | None:
        return next((each for each in seen if each.outcome in outcomes), None)

    if schema.deprecated:
        return "deprecated", None
    if loaded := next((each for each in seen if each.found_kernels), None):
        if registered is None:
            return "loads" if schema.has_function else "kernel", loaded
        return "kernel" if registered else "function", loaded
    if registered:
        return "kernel", None
    if refused := first("no_kernel"):
        return "missing" if refused.lacking == schema.name else "blocked", refused
    if too_new := first("too_new"):
        return "too_new", too_new
    return "missing" if registered is False and not schema.has_function else "unknown", None


def _was_lacking(registered: bool | None, seen: Sequence[Result]) -> bool:
    if registered or any(each.found_kernels for each in seen):
        return False
    return registered is False or any(each.outcome == "no_kernel" for each in seen)


def _with_signature(schema: Schema, signatures: Sequence[Schema]) -> Schema:
    """A build's schemas have no inputs or attributes, so they borrow the nearest wheel's."""
    lender = newest(signatures, schema.operator, below=schema.since_version + 1)
    if schema.inputs is not None or not lender:
        return schema
    borrowed = {name: getattr(lender, name) for name in ("inputs", "outputs", "required")}
    constraints = lender.constraints | schema.constraints
    return schema.model_copy(update={**borrowed, "constraints": constraints})
