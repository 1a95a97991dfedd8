"""Join the schema diff with what the runtimes say of each new version of an operator."""

from collections.abc import Collection, Sequence

from onnx_bisect.investigate.job import Job
from onnx_bisect.jobs.bump.changes import diff
from onnx_bisect.jobs.bump.grouping import FourRuns
from onnx_bisect.jobs.bump.loads import Kernel, KernelSupport, kernel_support, older_kernel
from onnx_bisect.jobs.bump.results import Result
from onnx_bisect.jobs.bump.rows import KernelState, Lack, SchemaRow, Step
from onnx_bisect.jobs.bump.runtimes import Runtime
from onnx_bisect.jobs.bump.schemas import Schema, newest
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
        "older_kernel": after.older_kernel,
    }
    if after.registered:
        fields["kernel_types_lacking"] = tuple(sorted(set(row.types_added) - after.types))
    if row.change not in NEW:
        return row.model_copy(update=fields)

    def uses_this_version(runs: FourRuns) -> bool:
        return uses(runs, row, all_new)

    own = [s for s in tests if s.test.operators == (row.operator,) and not s.test.is_expanded]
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
    elif after.registered is None and before and _ran_by_a_kernel(row, seen_before, all_new):
        fields["older_kernel"] = row.previous
    return row.model_copy(update=fields)


def uses(runs: FourRuns, row: SchemaRow, schemas: Sequence[Schema]) -> bool:
    """Whether, at the test's opset, the row's version is the one in force."""
    below = runs.test.opsets.get(row.domain, 0) + 1
    in_force = newest(schemas, (row.domain, row.operator), below)
    return in_force is not None and in_force.since_version == row.version


def lack_of(
    runs: FourRuns, registry: Sequence[Kernel] | None, schemas: Sequence[Schema]
) -> Lack | None:
    """The kernel for want of which a test fails, and what would give it to the runtime."""
    if not runs.after or not (name := runs.after.lacking):
        return None
    version = runs.after.lacking_version
    if registry is None or version is None:
        return Lack(operator=name, version=version)
    operators = [(domain, name) for domain in runs.test.opsets]
    if kernels := [k for k in registry if any(k.serves(each, version) for each in operators)]:
        found = filter(None, (newest(schemas, each, version + 1) for each in operators))
        allowed = {each for schema in found for each in schema.types}
        types = allowed.intersection(runs.test.types).difference(*(k.types for k in kernels))
        return Lack(operator=name, version=version, step="extend_types", types=tuple(sorted(types)))
    older = max((older_kernel(registry, each, version) or 0 for each in operators), default=0)
    step: Step = "register" if older else "write_kernel"
    return Lack(operator=name, version=version, step=step, older_kernel=older or None)


def _ran_by_a_kernel(row: SchemaRow, seen: Sequence[Result], schemas: Sequence[Schema]) -> bool:
    """Without a registry: the previous version loaded, and had no function body to load by."""
    previous = newest(schemas, (row.domain, row.operator), (row.previous or 0) + 1)
    return bool(previous and not previous.has_function) and any(s.found_kernels for s in seen)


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
