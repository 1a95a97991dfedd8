"""Ask a runtime for an operator's kernel in two ways: its registry, and a one-node model."""

import json
from collections.abc import Sequence
from pathlib import Path

from pydantic import TypeAdapter

from onnx_bisect.core.values import Value, digest
from onnx_bisect.jobs.bump import scripts
from onnx_bisect.jobs.bump.node_tests import too_new_for
from onnx_bisect.jobs.bump.results import Result
from onnx_bisect.jobs.bump.running import Item, Runner, Runtime
from onnx_bisect.jobs.bump.schemas import Parameter, Schema
from onnx_bisect.workspace import Workspace

OPEN_ENDED = 2**31 - 1
# The types that kernels most often take, the likeliest first.
COMMON_TYPES = (
    "tensor(float)",
    "tensor(int64)",
    "tensor(uint8)",
    "tensor(int32)",
    "seq(tensor(float))",
)
# An unknown rank gets past most shape inference. The rest wants an image or a matrix.
RANKS = (None, 4, 2)


class Kernel(Value):
    operator: str
    domain: str
    versions: tuple[int, int]
    types: tuple[str, ...]

    def serves(self, schema: Schema) -> bool:
        # As the runtime matches them: a kernel with no last version serves its first alone.
        first, last = self.versions
        last = first if last == OPEN_ENDED else last
        is_same = (self.domain, self.operator) == schema.operator
        return is_same and first <= schema.since_version <= last


KERNELS = TypeAdapter(list[Kernel])


class Answer(Value):
    """What one runtime makes of one version of an operator."""

    # None where the runtime has no registry to read.
    registered: bool | None = None
    types: frozenset[str] = frozenset()
    loads: tuple[Result, ...] = ()


def ask(
    workspace: Workspace, runner: Runner, runtime: Runtime, schemas: Sequence[Schema]
) -> list[Answer]:
    registry = _registry(workspace, runtime)
    kernels = [[each for each in registry or () if each.serves(schema)] for schema in schemas]
    types = [frozenset(name for each in found for name in each.types) for found in kernels]
    nodes = [_nodes(schema, taken) for schema, taken in zip(schemas, types, strict=True)]
    cases = iter(_pack(workspace, [node for group in nodes for node in group]))
    items = [[Item(case) for _ in group if (case := next(cases))] for group in nodes]
    results = runner.run(runtime, (item for group in items for item in group))
    answers = []
    for schema, found, taken, group in zip(schemas, kernels, types, items, strict=True):
        too_new = too_new_for(runtime, {schema.domain: schema.since_version})
        loads = (too_new,) if too_new else tuple(results[item.key] for item in group)
        registered = None if registry is None else bool(found)
        answers.append(Answer(registered=registered, types=taken, loads=loads))
    return answers


def _registry(workspace: Workspace, runtime: Runtime) -> list[Kernel] | None:
    if not runtime.wheel:
        return None

    def fill(folder: Path) -> None:
        finished = scripts.start(
            workspace, "list_kernels", folder / "all", folder=folder, wheel=runtime.wheel
        )
        scripts.ensure(finished, f"list the kernels of ONNX Runtime {runtime.label}")

    key = digest(runtime.target.identity, scripts.version_of("python_api"))
    return KERNELS.validate_json(
        (scripts.cached(workspace, "kernels", key, fill) / "all").read_bytes()
    )


def _nodes(schema: Schema, taken: frozenset[str]) -> list[dict[str, object]]:
    if schema.inputs is None or schema.outputs is None:
        return []

    def type_of(parameter: Parameter) -> str:
        allowed = schema.constraints.get(parameter.type, (parameter.type,))
        ranked = [each for each in COMMON_TYPES if each in allowed] + list(allowed)
        return next((each for each in ranked if each in taken), ranked[0])

    # Where every input is optional, inference may still need one.
    inputs = [
        "" if each.optional and place else type_of(each) for place, each in enumerate(schema.inputs)
    ]
    while inputs and not inputs[-1]:
        inputs.pop()
    node = {
        "operator": schema.name,
        "domain": schema.domain,
        "version": schema.since_version,
        "inputs": inputs,
        "outputs": max(1, sum(not each.optional for each in schema.outputs)),
        "required": schema.required,
    }
    return [{**node, "rank": rank} for rank in RANKS]


def _pack(workspace: Workspace, nodes: list[dict[str, object]]) -> list[Path | None]:
    if not nodes:
        return []

    def fill(folder: Path) -> None:
        request = scripts.request_file(folder, nodes)
        finished = scripts.start(workspace, "pack_loads", request, folder, folder=folder)
        scripts.ensure(finished, "write the models that ask for kernels")

    key = digest(json.dumps(nodes), scripts.version_of("cases", "pack_loads"))
    folder = scripts.cached(workspace, "loads", key, fill)
    return [
        folder / name if name else None for name in json.loads((folder / "loads.json").read_text())
    ]
