"""The node tests of the two ONNX versions, as a runner has listed them."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from onnx_bisect.core.values import Value
from onnx_bisect.investigate.job import Job
from onnx_bisect.jobs.bump.requests import Batch, answers, request
from onnx_bisect.jobs.bump.runtimes import Runtime
from onnx_bisect.jobs.bump.versions import OnnxVersion

# The defaults of ORT's test runner.
ORT_RTOL, ORT_ATOL = 1e-3, 1e-5


class NodeTest(Value):
    name: str
    # Digests of the whole test, and of its two parts.
    case: str
    model: str
    data: str
    operators: tuple[str, ...]
    opsets: dict[str, int]
    random: bool
    # It has only tensors of numpy's own types, which any test runner can feed.
    plain: bool
    # Those of its inputs and outputs, as a schema writes them.
    types: tuple[str, ...] = ()
    # The Python module that made it, where it was generated.
    generator: str | None = None
    rtol: float = 1e-3
    atol: float = 1e-7

    @property
    def is_expanded(self) -> bool:
        """It holds its operator's function body in place of the operator."""
        return "_expanded" in self.name


@dataclass(frozen=True)
class Suite:
    # A SuiteSource, as JSON.
    source: str
    tests: dict[str, NodeTest]
    # The name of every backend test, those that are not node tests or not selected included.
    names: frozenset[str]
    notes: tuple[str, ...]

    def batch(
        self, runtime: Runtime, names: Sequence[str], rtol: float = ORT_RTOL, attempt: int = 0
    ) -> Batch:
        """These tests on a runtime. `Result.atol_needed` is worked out at `rtol`."""
        asked = request("run-tests", runtime.target, suite=self.source, rtol=str(rtol))
        return Batch(asked.model_copy(update={"attempt": attempt}), names)


def list_suites(job: Job, ends: Sequence[OnnxVersion], operators: Collection[str]) -> list[Suite]:
    """The suite of each version, cut down to `operators` where there are any."""
    sources = [end.suite_source.model_dump_json() for end in ends]
    requests = [request("list-tests", e.wheel, suite=s) for e, s in zip(ends, sources, strict=True)]
    listed = answers(job, requests, "Reading the node tests")
    wanted, suites = {each.lower() for each in operators}, []
    for end, source, answer in zip(ends, sources, listed, strict=True):
        every, tests = {each["name"]: each for each in answer["tests"]}, {}
        for name, test in every.items():
            # An expanded test is about the operator whose function body it holds.
            about = every.get(name.partition("_expanded")[0], test)["operators"]
            if not wanted or wanted & {each.lower() for each in about}:
                tests[name] = NodeTest.model_validate({**test, "operators": about})
        notes = tuple(f"ONNX {end.label}: {note}" for note in answer["notes"])
        suites.append(Suite(source, tests, frozenset([*every, *answer["others"]]), notes))
    return suites
