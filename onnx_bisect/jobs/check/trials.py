"""What each case is run on. All cases share one build at each end."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from onnx_bisect.core.actions import PYTHON_ACTIONS, is_runtime
from onnx_bisect.core.errors import BadInput
from onnx_bisect.core.observation import Flavour, Observation, RunRequest, Scope, Target
from onnx_bisect.core.records import Damaged
from onnx_bisect.core.versions import is_wheel_file
from onnx_bisect.investigate.candidates import candidates
from onnx_bisect.investigate.cases.case import Case
from onnx_bisect.investigate.job import Job
from onnx_bisect.investigate.options import refuse_misfits
from onnx_bisect.investigate.script_runtimes import holding
from onnx_bisect.jobs.check.report import CheckOptions, Result
from onnx_bisect.repro.known import admit
from onnx_bisect.runners.targets import joined, scope_for
from onnx_bisect.workspace import Workspace

IN_THE_RUNTIME = "It runs in ONNX Runtime, which holds its own ONNX. `bump` replays it."


@dataclass(frozen=True)
class End:
    """`--at` or `--base`: a wheel's version, or else a commit to build."""

    workspace: Workspace
    wheel: str | None
    commit: str | None

    @classmethod
    def of(cls, workspace: Workspace, ref: str, build: bool) -> "End":
        version = None if build else workspace.targets.package_version(ref)
        return cls(workspace, version, None if version else workspace.history.resolve(ref))

    @property
    def label(self) -> str:
        return self.wheel or self.workspace.history.label(self.commit or "")

    def in_history(self) -> str | None:
        """Its commit, where the history has it."""
        if self.wheel and not is_wheel_file(self.wheel):
            return self.workspace.history.release(self.wheel)
        return self.commit

    def target(self, scope: Scope | None, flavour: Flavour) -> Target:
        targets = self.workspace.targets
        if self.wheel:
            return targets.wheel(self.wheel)
        return targets.build(self.commit or "", scope, flavour=flavour)


@dataclass(frozen=True)
class Trial:
    """One action of one case."""

    # Its subject is the case's repro.
    job: Job
    case: Case
    action: str
    flavour: Flavour
    scope: Scope | None

    @property
    def own_scope(self) -> Scope | None:
        return scope_for(self.job.workspace.settings, self.action, self.job.repro)

    def at(self, end: End) -> RunRequest:
        target = end.target(self.scope, self.flavour)
        return RunRequest(repro=self.case.repro, action=self.action, target=target)

    def run(self, end: End, step: str) -> Observation:
        return self.job.evidence.need_one(self.at(end), step)


def trials_for(
    job: Job, cases: Sequence[Case], options: CheckOptions
) -> tuple[list[Trial], list[Result]]:
    """The trials, and a result for each case that cannot be run."""
    trials, unrun = [], []
    for case in cases:
        about = case.model_dump(include={"name", "repro", "origin", "action", "expect"})
        if _needs_runtime(case):
            unrun.append(Result(**about, verdict="same", message=IN_THE_RUNTIME))
            continue
        try:
            trials += _trials(job, case, options)
        except (BadInput, Damaged) as error:
            unrun.append(Result(**about, verdict="unknown", message=str(error)))
    # A failure that needs other compiler flags cannot share a build.
    scopes = {
        flavour: joined([each.scope for each in trials if each.flavour == flavour])
        for flavour in {each.flavour for each in trials}
    }
    return [replace(each, scope=scopes[each.flavour]) for each in trials], unrun


def _needs_runtime(case: Case) -> bool:
    action = case.action_in_onnx
    return is_runtime(action) if action else bool(case.baseline or case.comparing())


def _trials(job: Job, case: Case, options: CheckOptions) -> list[Trial]:
    workspace = job.workspace
    repro = workspace.repros.get(case.repro)
    refuse_misfits(repro, case)
    if repro.script:
        admit(workspace.sandbox, repro)
    job = holding(replace(job, subject=repro), case.runtime)
    trials = []
    for action in [case.action_in_onnx] if case.action_in_onnx else candidates(repro, case.expect):
        flavour = options.flavour or case.flavour or workspace.settings.flavour
        # Python cannot load a package of that flavour.
        flavour = "hardened" if flavour == "asan" and action in PYTHON_ACTIONS else flavour
        trials.append(
            Trial(job, case, action, flavour, scope_for(workspace.settings, action, repro))
        )
    return trials
