"""What a search found, in parts. A part that is None was not found, or not looked for."""

from dataclasses import dataclass, field, replace
from typing import Literal

from onnx_bisect.core.actions import PYTHON_ACTIONS
from onnx_bisect.core.observation import Flavour, Observation, Scope
from onnx_bisect.core.values import Value
from onnx_bisect.history.history import CommitInfo
from onnx_bisect.investigate.runtime_parts import Comparison, Culprit, RuntimeChange
from onnx_bisect.investigate.triage.result import Owner, Triage
from onnx_bisect.patch.warning import PATCH_WARNING
from onnx_bisect.search.evidence import Point

Status = Literal["fixed", "range", "still_failing", "not_reproduced"]

Project = Literal["onnx", "onnxruntime"]


class Window(Value):
    """Consecutive releases that fail in one way."""

    releases: tuple[str, ...]
    outcome: str
    signature: str


class Workaround(Value):
    name: str
    description: str
    works: bool
    # The id of the stored repro that holds the working model.
    repro: str | None = None
    # A command or a few lines of Python, to paste.
    code: str | None = None


class CaughtModel(Value):
    """A model that a script gave to a native function, and that fails alike by itself."""

    repro: str
    action: str
    function: str


@dataclass(frozen=True)
class Symptom:
    seen: Observation
    signature: str | None
    # What the first good end does, where that is an error and not a pass.
    once_fixed: str | None = None


@dataclass(frozen=True)
class Releases:
    """A sweep over the wheels of ONNX or of ONNX Runtime."""

    points: tuple[Point, ...] = ()
    # The window that holds the bad end.
    affected: tuple[str, ...] = ()
    first_fixed: str | None = None
    # In place of `first_fixed`, where releases before the first good one could not be tested.
    first_fixed_among: tuple[str, ...] = ()
    windows: tuple[Window, ...] = ()
    # `first_fixed` is the first that is known to have the fix, and an earlier one may have it too.
    or_earlier: bool = False
    # For a regression in ONNX Runtime: the release before the window, which passes.
    last_good: str | None = None

    @property
    def first_fixed_text(self) -> str | None:
        return self.first_fixed and self.first_fixed + " or earlier" * self.or_earlier


@dataclass(frozen=True)
class Fix:
    # The last failing and the first passing commit.
    before: str
    after: str
    # The one commit, where it is proven; otherwise those among which the fix lies.
    commit: str | None
    candidates: tuple[str, ...]
    stops_failing: str | None
    # The two ends were run again, and agreed.
    confirmed: bool
    diff: str | None
    # The solved repro that has the same fix.
    duplicate_of: str | None


@dataclass(frozen=True)
class Patch:
    text: str
    base: str
    is_minimal: bool
    # It is all that the fix changes in the C++ core.
    is_whole: bool = False

    @property
    def warning(self) -> str | None:
        return None if self.is_whole else PATCH_WARNING


@dataclass(frozen=True)
class Origin:
    """The commit that brought the failure in, or else those among which it lies."""

    commit: str | None
    candidates: tuple[str, ...]


@dataclass(frozen=True)
class Answer:
    status: Status
    action: str
    expect: tuple[str, ...] = ()
    owner: Owner | None = None
    # The REF of the bad end.
    bad: str | None = None
    triage: Triage | None = None
    symptom: Symptom | None = None
    onnx: Releases = field(default_factory=Releases)
    runtime: Releases = field(default_factory=Releases)
    fix: Fix | None = None
    patch: Patch | None = None
    origin: Origin | None = None
    # The range that was searched, oldest first, and every commit named above, by id.
    searched: tuple[Point, ...] = ()
    commits: dict[str, CommitInfo] = field(default_factory=dict)
    # How the commits were built. A scope of None is all of ONNX.
    scope: Scope | None = None
    flavour: Flavour | None = None
    # Runs that must all pass before a pass is believed: more than one for a flaky failure.
    repeats: int = 1
    # For an action of ONNX Runtime: the action on which ONNX fails by itself, and whether the
    # runtime was built without and with the fix.
    onnx_action: str | None = None
    proven_in_runtime: bool = False
    comparison: Comparison | None = None
    culprit: Culprit | None = None
    # Among ONNX Runtime's own commits. The one that was asked for comes first.
    runtime_changes: tuple[RuntimeChange, ...] = ()
    # Why a script says nothing of ONNX: it fails, or cannot run, for a reason of its own.
    script_fault: str | None = None
    caught: CaughtModel | None = None
    # For a script that imports ONNX Runtime: the projects whose release makes a difference.
    depends_on: tuple[Project, ...] = ()
    workarounds: tuple[Workaround, ...] = ()
    # How sure the answer is, what was not proven, and why.
    notes: tuple[str, ...] = ()

    @property
    def reaches_runtime(self) -> bool:
        """Whether the bug is known to be in ONNX's C++, the one part that ONNX Runtime embeds."""
        call = self.symptom and self.symptom.seen.native_call
        return self.action not in PYTHON_ACTIONS or (call or "").startswith("onnx_")

    @property
    def awaits_release(self) -> bool:
        """Whether a new release of ONNX or of ONNX Runtime could add to it."""
        is_for_runtime = self.reaches_runtime or self.runtime.affected
        return not self.onnx.first_fixed or bool(is_for_runtime and not self.runtime.first_fixed)

    def noting(self, *notes: str) -> "Answer":
        return replace(self, notes=tuple(dict.fromkeys([*self.notes, *notes])))

    def label(self, commit: str) -> str:
        known = self.commits.get(commit)
        return known.label if known else commit[:9] if len(commit) == 40 else commit
