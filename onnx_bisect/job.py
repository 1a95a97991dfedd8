"""What every kind of job is given, and what it gives back."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from onnx_bisect.errors import BadInput
from onnx_bisect.repro.repro import Repro
from onnx_bisect.run.actions import family
from onnx_bisect.run.observation import Observation, Scope
from onnx_bisect.search.evidence import Evidence
from onnx_bisect.settings import Flavour
from onnx_bisect.values import Value
from onnx_bisect.workspace import Workspace


class Report(Value):
    """A job's answer. Its JSON form is what `--json` prints and the service stores."""

    # The answer in one sentence.
    headline: str = ""

    def markdown(self) -> str:
        return self.headline

    def files(self) -> dict[str, str]:
        """Text worth saving or downloading, by file name."""
        return {}

    def exit_status(self) -> int:
        return 0


class Finding(Value):
    """What other jobs may learn from a finished search."""

    repro: str
    name: str
    action: str
    expect: tuple[str, ...] = ()
    status: str
    signature: str | None = None
    # How the bad end fails, and its REF.
    failure: Observation | None = None
    bad: str | None = None
    # The last failing and first passing commit of the history; versions where it is `published`.
    before_fix: str | None = None
    after_fix: str | None = None
    fix_commit: str | None = None
    patch: str | None = None
    patch_base: str | None = None
    patch_is_minimal: bool = False
    first_fixed_release: str | None = None
    confirmed: bool = False
    duplicate_of: str | None = None
    # The history that those commits belong to, and how they were built.
    history: str | None = None
    scope: Scope | None = None
    flavour: Flavour | None = None
    # For an action of ONNX Runtime: the action on which ONNX fails by itself.
    onnx_action: str | None = None

    @property
    def can_be_carried(self) -> bool:
        """Its fix is confirmed, and builds of ONNX alone can show whether a branch has it."""
        return self.confirmed and family(self.onnx_action or self.action) != "ort"


@dataclass(frozen=True)
class Job:
    workspace: Workspace
    evidence: Evidence
    # None for a job that is about no one model.
    subject: Repro | None = None
    # The newest finding of every stored repro. Their folders are in `workspace.repros`.
    findings: Callable[[], Sequence[Finding]] = tuple

    @property
    def repro(self) -> Repro:
        if self.subject is None:
            raise BadInput("This job needs a model.")
        return self.subject
