"""One failure of one model, and how to ask any commit about it."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from typing import get_args

from onnx_bisect.history.history import History
from onnx_bisect.job import Job
from onnx_bisect.repro.repro import Repro
from onnx_bisect.run.observation import Observation, RunRequest, Scope, Target
from onnx_bisect.runtime.targets import BuildTargets
from onnx_bisect.search.evidence import Evidence
from onnx_bisect.search.outcomes import CRASHES, outcome_of
from onnx_bisect.search.repeats import attempts, measure, settled
from onnx_bisect.search.verdict import Chased, Verdict
from onnx_bisect.settings import Flavour

TRACE = {"trace": "1"}


@dataclass(frozen=True)
class Chase:
    job: Job
    repro: Repro
    action: str
    chased: Chased
    flavour: Flavour
    scope: Scope | None
    # Runs that must all pass before a pass is believed.
    repeats: int = 1
    # Commits that the user has overruled.
    skip: frozenset[str] = frozenset()
    # Run in ONNX Runtime built against each commit, and not in ONNX alone.
    runtime: BuildTargets | None = None
    # Run a published version from its wheel.
    on_wheels: bool = False

    @property
    def evidence(self) -> Evidence:
        return self.job.evidence

    @property
    def history(self) -> History:
        return self.job.workspace.history

    def target(self, commit: str, patch: str = "") -> Target:
        workspace = self.job.workspace
        if self.runtime:
            return self.runtime.build(commit, patch)
        if self.on_wheels and not patch and workspace.wheels.has("onnx", commit):
            return workspace.targets.wheel(commit)
        return workspace.targets.build(commit, self.scope, patch, self.flavour)

    def request(self, commit: str, patch: str = "", **options: str) -> RunRequest:
        target = self.target(commit, patch)
        return RunRequest(repro=self.repro.id, action=self.action, target=target, options=options)

    def observe(self, commit: str, patch: str = "", step: str = "") -> Observation:
        """The run that decides, of as many as the failure's flakiness asks for."""
        request = self.request(commit, patch)
        while True:
            seen, wanted = settled(self.evidence, request, self.chased, self.repeats)
            if seen:
                return seen
            self.evidence.need(wanted, step or f"Trying {request.target.label}")

    def again(self, commits: Sequence[str]) -> list[Observation]:
        """Fresh runs, which no search has seen."""
        groups = [attempts(self.request(each, again=each), self.repeats) for each in commits]
        step = "Confirming on " + " and ".join(map(self.history.label, commits))
        self.evidence.need([request for group in groups for request in group], step)
        return [self.chased.telling(self.evidence.need(group, step)) for group in groups]

    def traced(self, commit: str) -> Observation:
        """The failure, with the functions that ran before it where a build can list them."""
        if self.runtime or self.on_wheels:
            return self.chased.failure
        seen = self.evidence.need_one(self.request(commit, **TRACE), "Tracing the failure")
        return self.chased.failure.model_copy(update={"executed": seen.executed})

    def compiling(self, paths: Collection[str]) -> "Chase":
        """With builds that compile all that these files affect, most of which a slim one skips."""
        if self.scope is None or self.runtime:
            return self
        return replace(self, scope=self.scope.model_copy(update={"changed": tuple(sorted(paths))}))

    def with_good_end(self, seen: Observation) -> "Chase":
        is_other = self.chased.verdict(seen) is Verdict.other
        return replace(self, chased=replace(self.chased, good_end=seen if is_other else None))

    def anchored(self, commit: str) -> "Chase | None":
        """This chase, told how the failure looks on our build of `commit`; None if it is absent."""
        seen = self.observe(commit)
        if self.chased.verdict(seen) is not Verdict.same:
            return None
        return self._chasing(seen, commit)

    def calibrated(self, commit: str) -> "Chase | None":
        """Like `anchored`, for a commit that is known to fail. Flags change the symptom."""
        flavours = dict.fromkeys([self.flavour, *([] if self.runtime else get_args(Flavour))])
        is_crash = self.chased.failure.outcome in CRASHES
        ways = [replace(self, flavour=each, on_wheels=False) for each in flavours]
        crashing = None
        for way in ways if is_crash else ways[:1]:
            if crashing and way.flavour == "asan":
                break
            if found := way.anchored(commit):
                return found
            seen = way.observe(commit)
            if seen.outcome == "unbuildable":
                return None
            if is_crash and not crashing and outcome_of(seen) in CRASHES:
                crashing = way._chasing(seen, commit)
        if crashing or self.scope is None or self.runtime:
            return crashing
        return replace(ways[0], scope=None).anchored(commit)

    def _chasing(self, seen: Observation, commit: str) -> "Chase":
        chased = replace(self.chased, failure=seen)
        rate = measure(self.evidence, self.request(commit), chased, "Measuring flakiness")
        return replace(self, chased=chased, repeats=max(self.repeats, rate.repeats))
