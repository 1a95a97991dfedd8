"""The answer of `find`."""

from typing import Literal

from onnx_bisect.job import Finding, Report
from onnx_bisect.run.observation import Observation, Scope
from onnx_bisect.search.evidence import Point
from onnx_bisect.settings import Flavour
from onnx_bisect.triage.report import Owner, TriageReport
from onnx_bisect.values import Value

Status = Literal["fixed", "range", "still_failing", "not_reproduced"]


class Window(Value):
    """Consecutive releases that fail in one way."""

    releases: tuple[str, ...]
    outcome: str
    signature: str


class CommitInfo(Value):
    """A commit as people see it; in `published` history, a version."""

    id: str
    label: str
    subject: str = ""
    date: str = ""
    url: str | None = None
    pull_request: int | None = None
    pull_request_url: str | None = None
    paths: tuple[str, ...] = ()


class Workaround(Value):
    name: str
    description: str
    works: bool
    # The id of the stored repro that holds the working model.
    repro: str | None = None


class FindReport(Report):
    status: Status
    owner: Owner | None = None
    affected_releases: tuple[str, ...] = ()
    first_fixed_release: str | None = None
    affected_runtimes: tuple[str, ...] = ()
    first_fixed_runtime: str | None = None
    fix_commit: str | None = None
    stops_failing_commit: str | None = None
    introduced_commit: str | None = None
    # Where no one commit is named: those among which the fix, or the first failure, lies.
    candidates: tuple[str, ...] = ()
    introduced_candidates: tuple[str, ...] = ()
    patch: str | None = None
    patch_base: str | None = None
    # How many different builds the answer rests on.
    builds: int = 0

    repro: str
    model: str
    action: str | None = None
    expect: tuple[str, ...] = ()
    # "published", or the repository's path or URL.
    history: str
    bad: str | None = None
    failure: Observation | None = None
    signature: str | None = None
    # What the first good end does, where that is an error and not a pass.
    fixed_behaviour: str | None = None
    # The two ends were run again, and agreed.
    confirmed: bool = False
    # The last failing and first passing commit.
    before_fix: str | None = None
    after_fix: str | None = None
    # Every commit named above, by id.
    commits: dict[str, CommitInfo] = {}  # noqa: RUF012 (pydantic copies it)
    # The fixing commit's own diff, where it is known.
    fix_diff: str | None = None
    patch_is_minimal: bool = False
    releases: tuple[Point, ...] = ()
    runtimes: tuple[Point, ...] = ()
    windows: tuple[Window, ...] = ()
    # The range that was searched, oldest first.
    searched: tuple[Point, ...] = ()
    # How the commits were built. A scope of None is all of ONNX.
    scope: Scope | None = None
    flavour: Flavour | None = None
    # For an action of ONNX Runtime: the action on which ONNX fails by itself, and what came of
    # building the runtime without and with the fix.
    onnx_action: str | None = None
    proven_in_runtime: bool = False
    triage: TriageReport | None = None
    workarounds: tuple[Workaround, ...] = ()
    # The solved repro whose fix this one shares.
    duplicate_of: str | None = None
    # How sure the answer is, what was not proven, and why.
    notes: tuple[str, ...] = ()
    command: str = ""

    def markdown(self) -> str:
        from onnx_bisect.find.markdown import render

        return render(self)

    def files(self) -> dict[str, str]:
        return {"fix.patch": self.patch} if self.patch else {}

    def finding(self) -> Finding | None:
        if self.action is None or self.status == "not_reproduced":
            return None
        shared = self.model_dump(include=set(Finding.model_fields))
        return Finding.model_validate({**shared, "name": self.model})
