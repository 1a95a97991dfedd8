"""The IR versions and data types that a bump adds to ONNX's file format."""

import re
from collections.abc import Sequence

from onnx_bisect.investigate.job import Job
from onnx_bisect.jobs.bump.loads import Kernel, registry_of, takes
from onnx_bisect.jobs.bump.rows import DataTypeRow, IrVersionRow
from onnx_bisect.jobs.bump.runtimes import Runtime
from onnx_bisect.jobs.bump.schemas import Schema
from onnx_bisect.jobs.bump.steps import OLD_OPSET
from onnx_bisect.jobs.bump.versions import OnnxVersion

# A member of an enum, with the comment above it.
MEMBER = re.compile(r"((?:^[ \t]*//.*\n)*)^[ \t]*(\w+) *= *(0x[0-9A-Fa-f]+|\d+);", re.MULTILINE)
DATE_LINE = re.compile(r"IR.VERSION \d+ published")


def new_ir_versions(
    job: Job, old: OnnxVersion, new: OnnxVersion, runtime: Runtime | None
) -> tuple[IrVersionRow, ...]:
    added = ir_versions_added(old.proto, new.proto)
    stamps = [(version, OLD_OPSET) for version in added]
    loads = takes(job, runtime, stamps) if runtime else [None] * len(added)
    return tuple(
        IrVersionRow(version=version, adds=adds, loads=is_taken)
        for (version, adds), is_taken in zip(added.items(), loads, strict=True)
    )


def new_data_types(
    job: Job, old: OnnxVersion, new: OnnxVersion, runtime: Runtime | None
) -> tuple[DataTypeRow, ...]:
    added = data_types_added(old.proto, new.proto)
    registry = registry_of(job, runtime) if runtime and added else None
    return tuple(data_type_row(name, n, new.schemas, registry) for n, name in added.items())


def ir_versions_added(old: str, new: str) -> dict[int, str]:
    """Each new IR version of the file `new`, with what its comment there says."""
    known = _members(old, "Version")
    return {n: said for n, (_, said) in _members(new, "Version").items() if n not in known}


def data_types_added(old: str, new: str) -> dict[int, str]:
    known = _members(old, "DataType")
    return {n: name for n, (name, _) in _members(new, "DataType").items() if n not in known}


def data_type_row(
    name: str, number: int, schemas: Sequence[Schema], registry: Sequence[Kernel] | None
) -> DataTypeRow:
    tensor = f"tensor({name.lower()})"
    latest = {each.operator: each for each in sorted(schemas, key=lambda s: s.since_version)}
    kernels = {
        k.operator for k in registry or () if (k.domain, k.operator) in latest and tensor in k.types
    }
    return DataTypeRow(
        name=name,
        number=number,
        operators=tuple(sorted(each.name for each in latest.values() if tensor in each.types)),
        kernels=None if registry is None else tuple(sorted(kernels)),
    )


def _members(proto: str, enum: str) -> dict[int, tuple[str, str]]:
    """The name and the comment of each member of an enum, by its number."""
    pattern = rf"^([ \t]*)enum {enum} \{{(.*?)^\1\}}"
    body = re.search(pattern, proto.replace("\r\n", "\n"), re.MULTILINE | re.DOTALL)
    members = {}
    for comment, name, number in MEMBER.findall(body[2] if body else ""):
        lines = (line.strip().removeprefix("//").strip() for line in comment.splitlines())
        members[int(number, 0)] = (name, " ".join(n for n in lines if not DATE_LINE.match(n)))
    return members
