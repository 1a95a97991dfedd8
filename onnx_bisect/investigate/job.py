"""What every kind of job is given, and what it gives back."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from onnx_bisect.core.errors import BadInput
from onnx_bisect.core.values import Value
from onnx_bisect.history.identity import Identity
from onnx_bisect.investigate.cases.case import Case
from onnx_bisect.investigate.cases.stored import Edits, replayed_findings, stored_cases
from onnx_bisect.investigate.findings import Finding
from onnx_bisect.repro.repro import Repro
from onnx_bisect.search.evidence import Evidence, Wanted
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


class Settled(Wanted):
    """Runs that would add to an answer which stands even if they cannot be made."""

    def __init__(self, wanted: Wanted, report: Report) -> None:
        super().__init__(wanted.requests, wanted.progress)
        self._report = report

    def despite(self, error: Exception) -> Report:
        note = f"The job stopped early, at “{self.progress.step}”. {error}"
        return self._report.model_copy(update={"notes": (*self._report.notes, note)})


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
    # What `repros add` and `repros remove` have changed in the list of stored repros.
    edits: Callable[[], Sequence[Edits]] = tuple
    # For a store that has an index: it gives at least what `findings_with` asks for.
    findings_where: Callable[..., Sequence[Finding]] | None = None

    def findings_with(self, **fields: str) -> list[Finding]:
        """The standing findings with this `repro` or this `after_fix`."""
        some = self.findings_where(**fields) if self.findings_where else self.findings()
        return [f for f in some if all(getattr(f, name) == v for name, v in fields.items())]

    def stored_cases(self) -> list[Case]:
        return stored_cases(self.findings(), self.edits())

    def replayed_findings(self) -> list[Finding]:
        """The stored repros, for a gate that runs them as findings."""
        return replayed_findings(self.workspace, self.findings(), self.edits())

    @property
    def repro(self) -> Repro:
        if self.subject is None:
            raise BadInput("This job needs a model.")
        return self.subject
