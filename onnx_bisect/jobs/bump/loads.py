"""Ask a runtime for an operator's kernel in two ways: its registry, and a one-node model."""

import json
from collections.abc import Sequence

from onnx_bisect.core.values import Value
from onnx_bisect.investigate.job import Job
from onnx_bisect.jobs.bump.requests import Batch, answers, request, run_batches
from onnx_bisect.jobs.bump.results import Result
from onnx_bisect.jobs.bump.runtimes import Runtime
from onnx_bisect.jobs.bump.schemas import Parameter, Schema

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


class KernelSupport(Value):
    """What one runtime makes of one version of an operator."""

    # None where the runtime has no registry to read.
    registered: bool | None = None
    types: frozenset[str] = frozenset()
    loads: tuple[Result, ...] = ()


def kernel_support(job: Job, runtime: Runtime, schemas: Sequence[Schema]) -> list[KernelSupport]:
    step, registry = f"Looking for kernels in ONNX Runtime {runtime.label}", None
    if not runtime.target.is_build:
        (listed,) = answers(job, [request("list-kernels", runtime.target)], step)
        registry = [Kernel.model_validate(each) for each in listed["kernels"]]
    kernels = [[each for each in registry or () if each.serves(schema)] for schema in schemas]
    types = [frozenset(name for each in found for name in each.types) for found in kernels]
    nodes = [_nodes(schema, taken) for schema, taken in zip(schemas, types, strict=True)]
    batch = Batch(request("load-nodes", runtime.target), [n for group in nodes for n in group])
    (results,) = run_batches(job, [batch], step)
    support = []
    for schema, found, taken, group in zip(schemas, kernels, types, nodes, strict=True):
        too_new = runtime.too_new({schema.domain: schema.since_version})
        loads = (too_new,) if too_new else tuple(results[n] for n in group if n in results)
        registered = None if registry is None else bool(found)
        support.append(KernelSupport(registered=registered, types=taken, loads=loads))
    return support


def _nodes(schema: Schema, taken: frozenset[str]) -> list[str]:
    """Describe, in JSON, one-node models that use this operator."""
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
    return [json.dumps({**node, "rank": rank}) for rank in RANKS]
