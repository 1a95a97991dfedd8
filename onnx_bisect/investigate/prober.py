"""Runs one model on any commit, to see whether that commit has one failure."""

import re
from collections.abc import Collection, Hashable, Sequence
from dataclasses import dataclass, replace
from typing import get_args

from onnx_bisect.core.observation import PACKAGE, Flavour, Observation, RunRequest, Scope, Target
from onnx_bisect.history.history import History
from onnx_bisect.history.trees import BUILD_INPUT, PACKAGE_INPUT
from onnx_bisect.investigate.job import Job
from onnx_bisect.repro.repro import Repro
from onnx_bisect.runners.targets import scope_for
from onnx_bisect.runtime.targets import BuildTargets
from onnx_bisect.search.evidence import Evidence
from onnx_bisect.search.failure import Failure, Verdict
from onnx_bisect.search.outcomes import CRASHES, outcome_of
from onnx_bisect.search.repeats import attempts, first_failing_run, measure, shows
from onnx_bisect.search.signature import signature

TRACE = {"trace": "1"}
# A failure that looked steady may not be, and a run costs far less than its build did.
CONFIRMING_RUNS = 4


@dataclass(frozen=True)
class Prober:
    job: Job
    repro: Repro
    action: str
    failure: Failure
    flavour: Flavour
    scope: Scope | None
    # Runs that must all pass before a pass is believed.
    repeats: int = 1
    # Commits that the user has overruled.
    skip: frozenset[str] = frozenset()
    # Run in ONNX Runtime built against each commit, and not in ONNX alone.
    runtime: BuildTargets | None = None
    # Run a commit from its wheel, where it is a published package that has one.
    use_wheels: bool = True
    # What a reader must know of how the failure was reproduced.
    notes: tuple[str, ...] = ()

    @classmethod
    def of(cls, job: Job, action: str, failure: Failure, flavour: Flavour | None) -> "Prober":
        """For the job's model, on the slimmest builds of ONNX that the action allows."""
        settings = job.workspace.settings
        scope = scope_for(settings, action, job.repro)
        return cls(job, job.repro, action, failure, flavour or settings.flavour, scope)

    @property
    def evidence(self) -> Evidence:
        return self.job.evidence

    @property
    def history(self) -> History:
        return self.job.workspace.history

    @property
    def is_package(self) -> bool:
        """Whether commits are built as Python packages, and not as the C++ core alone."""
        return self.scope == PACKAGE and not self.runtime

    @property
    def is_slim(self) -> bool:
        return not (self.scope is None or self.is_package or self.runtime)

    @property
    def inputs(self) -> re.Pattern[str]:
        """The files of a tree that can matter to a run, and that a patch may touch."""
        return PACKAGE_INPUT if self.is_package else BUILD_INPUT

    @property
    def built_part(self) -> str:
        return "ONNX's Python package" if self.is_package else "ONNX's C++ core"

    @property
    def way_of_building(self) -> Hashable | None:
        """All that a commit's build depends on beside that commit, where no model has a say."""
        return None if self.runtime else (self.job.workspace, self.scope, self.flavour)

    def runs_wheel(self, commit: str) -> bool:
        package = self.use_wheels and not self.runtime and self.history.package(commit)
        return bool(package and self.job.workspace.wheels.has("onnx", package))

    def target(self, commit: str, patch: str = "") -> Target:
        workspace = self.job.workspace
        if self.runtime:
            return self.runtime.build(commit, patch)
        if self.runs_wheel(commit) and not patch:
            return workspace.targets.wheel(commit)
        return workspace.targets.build(commit, self.scope, patch, self.flavour)

    def request(self, commit: str, patch: str = "", **options: str) -> RunRequest:
        target = self.target(commit, patch)
        return RunRequest(repro=self.repro.id, action=self.action, target=target, options=options)

    def observe(self, commit: str, patch: str = "", step: str = "") -> Observation:
        """Run the commit, as often as the failure's flakiness asks for. Gives the deciding run."""
        request = self.request(commit, patch)
        step = step or f"Trying {request.target.label}"
        return shows(self.evidence, request, self.failure, self.repeats, step)

    def rerun(self, commits: Sequence[str]) -> list[Observation]:
        """Run these commits once more, to confirm an answer with runs that no search has seen."""
        is_hang = self.failure.seen.outcome == "timeout"
        count = max(self.repeats, 1 if is_hang else CONFIRMING_RUNS)
        groups = [attempts(self.request(each, again=each), count) for each in commits]
        step = "Confirming on " + " and ".join(map(self.history.label, commits))
        self.evidence.need([request for group in groups for request in group], step)
        return [self.failure.deciding_run(self.evidence.need(group, step)) for group in groups]

    def traced(self, commit: str, patch: str = "") -> Observation:
        """The failure, with the functions that ran on this commit where a build can list them."""
        if self.runtime or self.runs_wheel(commit):
            return self.failure.seen
        step = "Tracing the fix" if patch else "Tracing the failure"
        seen = self.evidence.need_one(self.request(commit, patch, **TRACE), step)
        return self.failure.seen.model_copy(update={"executed": seen.executed})

    def compiling(self, paths: Collection[str]) -> "Prober":
        """With builds that compile all that these files affect, most of which a slim one skips."""
        if not (self.scope and self.is_slim):
            return self
        return replace(self, scope=self.scope.model_copy(update={"changed": tuple(sorted(paths))}))

    def with_good_end(self, seen: Observation) -> "Prober":
        is_other = self.failure.verdict(seen) is Verdict.other
        return replace(self, failure=replace(self.failure, good_end=seen if is_other else None))

    def reproduced_at(self, commit: str) -> "Prober | None":
        """This prober, with the failure as `commit` shows it. None if it does not show it."""
        seen = self.observe(commit)
        if self.failure.verdict(seen) is not Verdict.same:
            return None
        return self._as_seen_at(seen, commit)

    def measured_at(self, commit: str) -> "Prober":
        """With the repeats that the failure needs, where it shows on `commit` even now and then."""
        request, step = self.request(commit), "Measuring flakiness"
        seen = first_failing_run(self.evidence, request, self.failure.expect, step)
        is_ours = self.failure.verdict(seen) is Verdict.same
        return self._as_seen_at(seen, commit) if is_ours else self

    def reproduced_in_any_build(self, commit: str) -> "Prober | None":
        """Like `reproduced_at`, trying each flavour in turn, since flags change the symptom."""
        flavours = dict.fromkeys([self.flavour, *([] if self.runtime else get_args(Flavour))])
        if self.is_package:
            flavours.pop("asan", None)
        is_crash = self.failure.seen.outcome in CRASHES
        ways = [replace(self, flavour=each, use_wheels=False) for each in flavours]
        crashing = None
        for way in ways if is_crash else ways[:1]:
            if crashing and way.flavour == "asan":
                break
            if found := way.reproduced_at(commit):
                return found
            seen = way.observe(commit)
            if seen.outcome == "unbuildable":
                return None
            if is_crash and not crashing and outcome_of(seen) in CRASHES:
                note = (
                    f"Our {way.flavour} build of {self.history.label(commit)} fails otherwise than "
                    f"was first seen: {signature(seen)}, not {signature(self.failure.seen)}. The "
                    "builds were searched for that failure, which may be another bug."
                )
                crashing = replace(way._as_seen_at(seen, commit), notes=(*self.notes, note))
        if crashing or not self.is_slim:
            return crashing
        return replace(ways[0], scope=None).reproduced_at(commit)

    def _as_seen_at(self, seen: Observation, commit: str) -> "Prober":
        failure = replace(self.failure, seen=seen)
        rate = measure(self.evidence, self.request(commit), failure, "Measuring flakiness")
        return replace(self, failure=failure, repeats=max(self.repeats, rate.repeats))
