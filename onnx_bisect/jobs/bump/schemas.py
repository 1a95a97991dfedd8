"""Operator schemas."""

from collections.abc import Iterable

from onnx_bisect.core.values import Value


class Parameter(Value):
    name: str
    # A type, or the name of a constraint.
    type: str
    optional: bool


class Attribute(Value):
    type: str
    required: bool
    default: str | None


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
    attributes: dict[str, Attribute] | None = None
    # Fingerprints. A body that depends on its node has none.
    doc: str | None = None
    body: str | None = None
    # For an operator's newest version: the text on it (under ""), and on each of its parts.
    texts: dict[str, str] | None = None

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
