"""What a user can ask of `check`, and its answer."""

from typing import Annotated, Literal

from pydantic import Field, StringConstraints

from onnx_bisect.core.observation import Flavour, Frame, Outcome
from onnx_bisect.core.values import Value
from onnx_bisect.history.history import CommitInfo
from onnx_bisect.investigate.cases.case import Case, Name, Origin
from onnx_bisect.investigate.cases.folders import MOST_CASES
from onnx_bisect.investigate.job import Report
from onnx_bisect.investigate.options import Options, Ref

Verdict = Literal["regressed", "unknown", "fixed", "same"]
REGRESSED, COULD_NOT_TELL = 1, 3
LONGEST_MESSAGE = 2000


class Unread(Options):
    """A member of a folder of repros that could not be read."""

    name: Name
    why: Annotated[str, StringConstraints(max_length=LONGEST_MESSAGE)]


class CheckOptions(Options):
    at: Ref
    # Without it, every repro must pass.
    base: Ref | None = None
    # Stored repros by name, or any repro by its id.
    repros: tuple[Name, ...] = Field(default=(), max_length=MOST_CASES)
    # Repros with actions and expectations of their own.
    cases: tuple[Case, ...] = Field(default=(), max_length=MOST_CASES)
    unread: tuple[Unread, ...] = Field(default=(), max_length=MOST_CASES)
    # Whether to run every stored repro. Default: where no repro is named.
    stored: bool | None = None
    known: bool = False
    # Find the commit that caused each regression.
    blame: bool = True
    # Build a release from source instead of running its wheel.
    build: bool = False
    flavour: Flavour | None = None


class Cause(Value):
    """Why a repro regressed, as far as runs showed it."""

    text: str
    # `lacks_fix`: `--at` never had the fix, which `--base` got after the two forked.
    kind: Literal["introduced", "uncommitted", "lacks_fix"] | None = None
    # Set only where it and its parent were both run.
    commit: CommitInfo | None = None
    # Otherwise the commits or versions that it may be.
    candidates: tuple[str, ...] = ()


class Result(Value):
    name: str
    verdict: Verdict
    # None at an end where it was not run.
    before: Outcome | None = None
    after: Outcome | None = None
    # Whether it is wrong at `--at`, whatever it was before.
    fails: bool = False
    origin: Origin = "given"
    repro: str | None = None
    # Of several actions, the one whose verdict is the worst.
    action: str | None = None
    expect: tuple[str, ...] = ()
    # The failure that came or went, or why there is no verdict.
    message: str = ""
    # Where in ONNX's sources it fails at `--at`.
    place: Frame | None = None
    cause: Cause | None = None
    # The keys of the runs that decided.
    before_run: str | None = None
    after_run: str | None = None

    @property
    def applies(self) -> bool:
        return self.verdict != "same" or self.after not in (None, "not_applicable")

    @property
    def outcomes(self) -> str:
        ends = [each.replace("_", " ") for each in (self.before, self.after) if each]
        return " → ".join(ends) or "not run"


class CheckReport(Report):
    # The two ends, as people know them.
    at: str
    base: str | None = None
    # How many repros were run.
    ran: int = 0
    # The worst verdict first.
    results: tuple[Result, ...] = ()

    def having(self, verdict: Verdict) -> list[Result]:
        return [each for each in self.results if each.verdict == verdict]

    def word_for(self, result: Result) -> str:
        """The verdict as people are told it. With one end, nothing is known to have changed."""
        if not result.applies:
            return "does not apply"
        alone = {"regressed": "fails", "same": "passes"} if self.base is None else {}
        return {"unknown": "not judged", **alone}.get(result.verdict, result.verdict)

    def exit_status(self) -> int:
        if self.having("regressed"):
            return REGRESSED
        return COULD_NOT_TELL if self.having("unknown") or not self.results else 0
