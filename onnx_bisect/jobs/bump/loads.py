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

    def serves(self, operator: tuple[str, str], version: int) -> bool:
        # As the runtime matches them: a kernel with no last version serves its first alone.
        first, last = self.versions
        last = first if last == OPEN_ENDED else last
        return (self.domain, self.operator) == operator and first <= version <= last


class KernelSupport(Value):
    """What one runtime makes of one version of an operator."""

    # None where the runtime has no registry to read.
    registered: bool | None = None
    types: frozenset[str] = frozenset()
    loads: tuple[Result, ...] = ()
    older_kernel: int | None = None


def registry_of(job: Job, runtime: Runtime) -> list[Kernel] | None:
    """None for a build, which has no registry to read."""
    if runtime.target.is_build:
        return None
    (listed,) = answers(job, [request("list-kernels", runtime.target)], _step(runtime))
    return [Kernel.model_validate(each) for each in listed["kernels"]]


def older_kernel(registry: Sequence[Kernel], operator: tuple[str, str], below: int) -> int | None:
    """The newest version of the operator, below this one, at which a kernel was registered."""
    firsts = (each.versions[0] for each in registry if (each.domain, each.operator) == operator)
    return max((first for first in firsts if first < below), default=None)


def takes(job: Job, runtime: Runtime, stamps: Sequence[tuple[int, int]]) -> list[bool | None]:
    """Whether it loads a model of each IR version and opset. None where it failed otherwise."""
    node = {"operator": "Identity", "domain": "", "inputs": ["tensor(float)"], "outputs": 1}
    nodes = [
        json.dumps({**node, "required": {}, "rank": None, "ir_version": ir, "version": opset})
        for ir, opset in stamps
    ]
    batch = Batch(request("load-nodes", runtime.target), nodes)
    (results,) = run_batches(job, [batch], _step(runtime))
    return [{"pass": True, "too_new": False}.get(results[each].outcome) for each in nodes]


def kernel_support(job: Job, runtime: Runtime, schemas: Sequence[Schema]) -> list[KernelSupport]:
    step, registry = _step(runtime), registry_of(job, runtime)
    kernels = [
        [k for k in registry or () if k.serves(s.operator, s.since_version)] for s in schemas
    ]
    types = [frozenset(name for each in found for name in each.types) for found in kernels]
    nodes = [_nodes(schema, taken) for schema, taken in zip(schemas, types, strict=True)]
    batch = Batch(request("load-nodes", runtime.target), [n for group in nodes for n in group])
    (results,) = run_batches(job, [batch], step)
    support = []
    for schema, found, taken, group in zip(schemas, kernels, types, nodes, strict=True):
        too_new = runtime.too_new({schema.domain: schema.since_version})
        loads = (too_new,) if too_new else tuple(results[n] for n in group if n in results)
        registered = None if registry is None else bool(found)
        older = older_kernel(registry or (), schema.operator, schema.since_version)
        support.append(
            KernelSupport(registered=registered, types=taken, loads=loads, older_kernel=older)
        )
    return support


def _step(runtime: Runtime) -> str:
    return f"Looking for kernels in ONNX Runtime {runtime.label}"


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
