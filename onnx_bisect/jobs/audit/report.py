"""What `audit` is asked, and what it answers."""

from typing import Literal

from onnx_bisect.core.values import Value
from onnx_bisect.history.history import CommitInfo
from onnx_bisect.investigate.job import Report
from onnx_bisect.investigate.options import Options, Ref
from onnx_bisect.investigate.picks.merging import Conflict
from onnx_bisect.investigate.picks.states import STATES, State
from onnx_bisect.investigate.picks.suite import SuiteCheck

Kind = Literal["crash", "wrong_result", "missing_check", "feature"]
# The gravest first, with each one's name for one and for several.
KINDS: dict[Kind, tuple[str, str]] = {
    "crash": ("crash", "crashes"),
    "wrong_result": ("wrong result", "wrong results"),
    "missing_check": ("missing check", "missing checks"),
    "feature": ("feature", "features"),
}
SCRIPT_FILE, SERIES_FILE = "pick.sh", "picks.patch"
PULL_REQUEST_FILE, NOTES_FILE = "pull-request.md", "release-notes.md"
FILE_USES = {
    SCRIPT_FILE: "is that script, to run in a clone of ONNX.",
    SERIES_FILE: "has the same commits, for `git am -s`.",
    PULL_REQUEST_FILE: "is the pull request's text.",
    NOTES_FILE: "lists the fixes for the release.",
}


class AuditOptions(Options):
    branch: Ref
    # Only the commits after this one. Default: all since the branch forked.
    since: Ref | None = None
    until: Ref = "main"
    list_only: bool = False


class FailingTest(Value):
    """A test function that fails on the branch, and passes later."""

    name: str
    file: str
    kind: Kind
    # How its gravest case ends on the branch; for a feature, what the branch lacks.
    evidence: str
    # pytest's ids of its failing cases. Of a fix, not those that need a feature.
    cases: tuple[str, ...] = ()
    # False where the commit only changes it.
    is_new: bool = True


class Step(Value):
    """A commit of main. In `published` history it is a package, and `commit` is None."""

    commit: str | None
    package: str | None
    label: str
    subject: str
    url: str | None = None
    pull_request: int | None = None
    # The names of test functions.
    tests: tuple[str, ...] = ()
    reason: str = ""


class Missing(Step):
    """What the branch lacks: a commit or, in `published` history, one test function."""

    # Names it in every audit: the commit, or `Class.test_name`.
    key: str
    kind: Kind
    failures: tuple[FailingTest, ...]
    # None where no pick was tried: a feature, a package, or --list-only.
    state: State | None = None
    # The earlier commits that the pick needs, oldest first.
    needs: tuple[CommitInfo, ...] = ()
    # For needs_pick: how to pick this one alone, in a clone of ONNX.
    commands: tuple[str, ...] = ()
    # The tests and documents that conflict, and that the pick leaves as the branch has them.
    left_out: tuple[str, ...] = ()
    conflicts: tuple[Conflict, ...] = ()
    # The branch's own tests that the pick would break.
    breaks: tuple[str, ...] = ()

    @property
    def is_fix(self) -> bool:
        return self.kind != "feature"

    @property
    def standing(self) -> str:
        """`state` in words."""
        return "breaks other tests" if self.breaks else STATES.get(self.state or "", "")


class Handover(Value):
    """All the proven picks together."""

    # Oldest first, with the earlier commits that they need.
    commits: tuple[CommitInfo, ...]
    suite: SuiteCheck
    script: str
    # For `git am`.
    series: str
    pull_request: str
    release_notes: str


class AuditReport(Report):
    branch: str
    # The branch's newest commit, which was tested.
    commit: str
    label: str
    history: str
    # The steps after `since`, up to and with `until`, were audited.
    since: CommitInfo
    until: CommitInfo
    steps: int = 0
    # The test functions that those add or change.
    tests_run: int = 0
    list_only: bool = False
    # The gravest kind first, and then the oldest.
    missing: tuple[Missing, ...] = ()
    # These change the library, and no test tells whether the branch needs them.
    unproven: tuple[Step, ...] = ()
    # The branch's own history has these, and no test of theirs fails on it.
    already_picked: tuple[Step, ...] = ()
    # The keys, as in `Missing`, of the steps or test functions whose tests all pass on the branch.
    passing: tuple[str, ...] = ()
    picks: Handover | None = None
    # Why no test could be run on the branch. Then nothing is known.
    failure: str | None = None

    @property
    def fixes(self) -> list[Missing]:
        return [each for each in self.missing if each.is_fix]

    def files(self) -> dict[str, str]:
        if not self.picks:
            return {}
        return {
            SCRIPT_FILE: self.picks.script,
            SERIES_FILE: self.picks.series,
            PULL_REQUEST_FILE: self.picks.pull_request,
            NOTES_FILE: self.picks.release_notes,
        }

    def exit_status(self) -> int:
        return 3 if self.failure else 0
