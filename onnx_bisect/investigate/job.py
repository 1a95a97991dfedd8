"""What every kind of job is given, and what it gives back."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from onnx_bisect.core.errors import BadInput
from onnx_bisect.core.values import Value
from onnx_bisect.history.identity import Identity
from onnx_bisect.investigate.findings import Finding
from onnx_bisect.repro.repro import Repro
from onnx_bisect.search.evidence import Evidence
from onnx_bisect.workspace import Workspace


class Report(Value):
    """A job's answer. Its JSON form is what `--json` prints and the service stores."""

    # The answer in one sentence.
    headline: str = ""
    # What else a reader must know to trust it.
    notes: tuple[str, ...] = ()

    def files(self) -> dict[str, str]:
        """Text worth saving or downloading, by file name."""
        return {}

    def exit_status(self) -> int:
        return 0


@dataclass(frozen=True)
class Job:
    workspace: Workspace
    evidence: Evidence
    # None for a job that is about no one model.
    subject: Repro | None = None
    # The standing findings of the stored repros. Their folders are in `workspace.repros`.
    findings: Callable[[], Sequence[Finding]] = tuple
    # When it was asked for. In a request's options, it keeps a result from serving later jobs.
    started: str = ""
    # The job stays with a failure that it saw on a branch, after the branch has moved on.
    follows_branches: bool = False
    # Who will commit what is handed over. The service cannot know.
    user: Callable[[], Identity | None] = lambda: None

    @property
    def repro(self) -> Repro:
        if self.subject is None:
            raise BadInput("This job needs a model.")
        return self.subject
