"""Runs one model on any commit of ONNX Runtime, built against the ONNX that it asks for."""

from collections.abc import Sequence
from dataclasses import dataclass

from onnx_bisect.core.errors import BadInput
from onnx_bisect.core.observation import Observation, RunRequest, Target
from onnx_bisect.core.values import digest
from onnx_bisect.core.versions import VERSION_LIKE
from onnx_bisect.investigate.job import Job
from onnx_bisect.investigate.prober import Prober
from onnx_bisect.investigate.refs import onnx_skips, runtime_commit_of
from onnx_bisect.runtime.repository import RuntimeRepository
from onnx_bisect.runtime.targets import runtime_wheel
from onnx_bisect.search.evidence import Evidence, State, View
from onnx_bisect.search.failure import Failure

# The `ref` of a target for which there is no ONNX to build against.
NO_ONNX = ""
# For a prober that is used before any failure has been seen.
NO_FAILURE = Failure(Observation(outcome="ok"))


@dataclass(frozen=True)
class CommitProber(Prober):
    """Its commits are the runtime's. `on_onnx` gives a prober whose commits are ONNX's."""

    # The commits of ONNX that the user has overruled.
    onnx_skip: frozenset[str] = frozenset()

    @classmethod
    def skipping(
        cls, job: Job, action: str, failure: Failure, skip: Sequence[str]
    ) -> "CommitProber":
        """Each of `skip` is a REF of the runtime, or else of ONNX."""
        # The two projects share version numbers, and in --skip those are ONNX's.
        ours = (repository_of(job).find(ref) for ref in skip if not VERSION_LIKE.fullmatch(ref))
        return cls(
            *(job, job.repro, action, failure, "plain", None),
            skip=frozenset(filter(None, ours)),
            onnx_skip=onnx_skips(job.workspace, skip),
        )

    @property
    def history(self) -> RuntimeRepository:
        return repository_of(self.job)

    @property
    def evidence(self) -> Evidence:
        return _Obstructed(self)

    @property
    def way_of_building(self) -> None:
        return None

    def target(self, commit: str, patch: str = "") -> Target:
        if onnx := self.onnx_of(commit):
            return self.on_onnx(commit).target(onnx)
        about = {"identity": digest(commit), "ref": NO_ONNX, "label": self.name(commit)}
        return Target.model_validate({"kind": "runtime-build", "runtime_commit": commit, **about})

    def name(self, commit: str) -> str:
        return f"ORT {self.history.label(commit)}"

    def on_onnx(self, commit: str) -> Prober:
        return Prober(
            *(self.job, self.repro, self.action, self.failure, self.flavour, self.scope),
            repeats=self.repeats,
            skip=self.onnx_skip,
            runtime=self.job.workspace.runtime_builds.targets(commit, self.repro),
        )

    def onnx_of(self, commit: str) -> str | None:
        """None where ONNX's history lacks it, and where the commit cannot be built at all."""
        try:
            return self.job.workspace.runtime_builds.targets(commit).pinned_commit()
        except BadInput:
            return None

    def obstacle(self, commit: str) -> str:
        """Why there is no ONNX for this commit."""
        try:
            pinned = self.history.source_at(commit).pinned_onnx()
        except BadInput as error:
            return str(error)
        if not pinned:
            return f"The cmake/deps.txt of {self.name(commit)} names no release or commit of ONNX."
        return (
            f"{self.name(commit)} asks for ONNX {pinned}, which {self.job.workspace.history.name} "
            "lacks. Give --repo a git repository of ONNX that has it."
        )


class _Obstructed(View):
    """Evidence in which a commit that has no ONNX does not build. Nothing is run or stored."""

    def __init__(self, prober: CommitProber) -> None:
        super().__init__(prober.job.evidence)
        self._prober = prober

    def states(self, requests: Sequence[RunRequest]) -> list[State]:
        return [self._obstacle(each.target) or self.beneath.states([each])[0] for each in requests]

    def _obstacle(self, target: Target) -> Observation | None:
        if target.ref != NO_ONNX or not target.runtime_commit:
            return None
        why = self._prober.obstacle(target.runtime_commit)
        return Observation(outcome="unbuildable", stage="build", message=why)


def runtime_named(job: Job, ref: str | None, onnx: str | None = None) -> Target:
    """A wheel, or else the build of a commit: against its own ONNX, unless `onnx` names one."""
    workspace = job.workspace
    if not (commit := ref and runtime_commit_of(workspace, ref)):
        if ref and onnx:
            raise BadInput(
                "A released runtime holds its own ONNX. Give --runtime alone, or --at with "
                "--runtime-src to build one against that ONNX."
            )
        return runtime_wheel(workspace.wheels, ref)
    prober = CommitProber.skipping(job, "ort-run", NO_FAILURE, ())
    if not (onnx := workspace.history.resolve(onnx) if onnx else prober.onnx_of(commit)):
        raise BadInput(prober.obstacle(commit))
    return prober.on_onnx(commit).target(onnx)


def repository_of(job: Job) -> RuntimeRepository:
    repository = job.workspace.runtime_sources.repository
    assert repository
    return repository
