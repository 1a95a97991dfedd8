"""Ask for runs of ONNX's own Python tests."""

from collections.abc import Sequence
from dataclasses import dataclass

from onnx_bisect.core.actions import PYTHON_TESTS
from onnx_bisect.core.observation import PACKAGE, Observation, RunRequest, Target
from onnx_bisect.investigate.job import Job
from onnx_bisect.runners.python_tests import Case, Results, Selection


@dataclass(frozen=True)
class SuiteRun:
    seen: Observation
    # None where the tests could not be run.
    results: Results | None

    @property
    def cases(self) -> dict[str, Case]:
        return {each.id: each for each in self.results.cases} if self.results else {}

    @property
    def builds(self) -> bool:
        return self.seen.outcome != "unbuildable"

    @property
    def trouble(self) -> str:
        """Why there are no results."""
        seen = self.seen
        return seen.message or f"The run ended with {seen.signal or seen.outcome} in {seen.stage}."


def package_of(job: Job, commit: str, patch: str = "") -> Target:
    """Our own build of a commit. Python cannot load one with AddressSanitizer."""
    flavour = job.workspace.settings.flavour
    return job.workspace.targets.build(
        commit, PACKAGE, patch, "hardened" if flavour == "asan" else flavour
    )


def run_tests(job: Job, asked: Sequence[tuple[Target, Selection]], step: str) -> list[SuiteRun]:
    requests = [
        RunRequest(
            repro="",
            action=PYTHON_TESTS,
            target=target,
            options={"tests": chosen.model_dump_json(exclude_defaults=True)},
            # A test that hangs is a result within the run.
            limits=job.workspace.limits,
        )
        for target, chosen in asked
    ]
    return [
        SuiteRun(seen, Results.model_validate(seen.answer) if seen.answer else None)
        for seen in job.evidence.need(requests, step)
    ]
