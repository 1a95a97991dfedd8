"""Operator schemas, and how those of two ONNX versions differ."""

from collections.abc import Collection, Iterable, Iterator, Sequence

from onnx_bisect.core.values import Value
from onnx_bisect.jobs.bump.report import SchemaChange, SchemaRow


class Parameter(Value):
    name: str
    # A type, or the name of a constraint.
    type: str
    optional: bool


class Schema(Value):
    """A wheel gives every field. A build gives none of those that may be None."""

    name: str
    domain: str
    since_version: int
    deprecated: bool
    has_function: bool
    constraints: dict[str, tuple[str, ...]]
    inputs: tuple[Parameter, ...] | None = None
    outputs: tuple[Parameter, ...] | None = None
    # The AttributeProto type of each required attribute.
    required: dict[str, int] | None = None
    # Fingerprints.
    attributes: str | None = None
    doc: str | None = None
    body: str | None = None

    @property
    def types(self) -> frozenset[str]:
        return frozenset(name for allowed in self.constraints.values() for name in allowed)

    @property
    def operator(self) -> tuple[str, str]:
        return self.domain, self.name

    @property
    def key(self) -> tuple[str, str, int]:
        return self.domain, self.name, self.since_version


def newest(
    schemas: Iterable[Schema], operator: tuple[str, str], below: float = float("inf")
) -> Schema | None:
    versions = (s for s in schemas if s.operator == operator and s.since_version < below)
    return max(versions, key=lambda each: each.since_version, default=None)


def opsets(schemas: Iterable[Schema]) -> dict[str, int]:
    """The newest version of each domain."""
    ordered = sorted(schemas, key=lambda each: each.since_version)
    return {each.domain: each.since_version for each in ordered}


def diff(
    old: Sequence[Schema], new: Sequence[Schema], operators: Collection[str] = ()
) -> list[SchemaRow]:
    """Every change, or those of `operators` alone."""
    wanted = {each.lower() for each in operators}
    rows = (row for row in _rows(old, new) if not wanted or row.operator.lower() in wanted)
    return sorted(rows, key=lambda row: (row.domain, row.operator, row.version))


def _rows(old: Sequence[Schema], new: Sequence[Schema]) -> Iterator[SchemaRow]:
    known = {each.key: each for each in old}
    for schema in new:
        if before := known.pop(schema.key, None):
            if (row := _row("edited_in_place", schema, before)).fields:
                yield row
        elif before := newest(old, schema.operator, below=schema.since_version):
            yield _row("new_version", schema, before)
        else:
            yield _row("new_operator", schema, None)
    yield from (_row("removed", each, None) for each in known.values())


def _row(change: SchemaChange, schema: Schema, before: Schema | None) -> SchemaRow:
    base = before or schema
    return SchemaRow(
        operator=schema.name,
        domain=schema.domain,
        version=schema.since_version,
        previous=before.since_version if before else None,
        change=change,
        fields=_fields(base, schema),
        types_added=_types_only_in(schema, base),
        types_removed=_types_only_in(base, schema),
    )


def _types_only_in(schema: Schema, other: Schema) -> tuple[str, ...]:
    found = schema.types - other.types
    for name, allowed in schema.constraints.items():
        found |= set(allowed) - set(other.constraints.get(name, allowed))
    return tuple(sorted(found))


def _fields(old: Schema, new: Schema) -> tuple[str, ...]:
    def differs(*names: str) -> bool:
        pairs = ((getattr(old, name), getattr(new, name)) for name in names)
        return any(a is not None and b is not None and a != b for a, b in pairs)

    changed = {
        "doc": differs("doc"),
        "inputs": differs("inputs"),
        "outputs": differs("outputs"),
        "attributes": differs("attributes"),
        "types": bool(_types_only_in(old, new) or _types_only_in(new, old)),
        "body": differs("body", "has_function"),
        "deprecated": differs("deprecated"),
    }
    return tuple(name for name, is_changed in changed.items() if is_changed)
