"""`FindReport`: the flat form of what `find` found, for JSON and for the public API.

Code inside reads `result`, whose parts are typed. investigate/answer.py explains the fields.
"""

from dataclasses import fields
from typing import Any, Self

from onnx_bisect.core.observation import Flavour, Observation, Scope
from onnx_bisect.history.history import CommitInfo
from onnx_bisect.investigate.answer import (
    Answer,
    CaughtModel,
    Fix,
    Origin,
    Patch,
    Project,
    Releases,
    Status,
    Symptom,
    Window,
    Workaround,
)
from onnx_bisect.investigate.answering import finding_of
from onnx_bisect.investigate.findings import Finding
from onnx_bisect.investigate.job import Report
from onnx_bisect.investigate.runtime_parts import Comparison, Culprit, RuntimeChange
from onnx_bisect.investigate.triage.result import Owner
from onnx_bisect.jobs.find.markdown import render
from onnx_bisect.jobs.find.result import FindResult
from onnx_bisect.jobs.triage.plan import TriageReport
from onnx_bisect.patch.warning import with_warning
from onnx_bisect.runtime.oracle import Source
from onnx_bisect.runtime.results import GraphNode
from onnx_bisect.search.evidence import Point

# For each part of an answer: its type, and the flat names of its fields, in their order.
PARTS: dict[str, tuple[type[Any], str]] = {
    "symptom": (Symptom, "failure signature fixed_behaviour"),
    "onnx": (
        Releases,
        "releases affected_releases first_fixed_release first_fixed_release_among windows",
    ),
    "runtime": (
        Releases,
        "runtimes affected_runtimes first_fixed_runtime first_fixed_runtime_among "
        "runtime_windows first_fixed_runtime_or_earlier last_good_runtime",
    ),
    "fix": (
        Fix,
        "before_fix after_fix fix_commit candidates stops_failing_commit confirmed fix_diff "
        "duplicate_of",
    ),
    "patch": (Patch, "patch patch_base patch_is_minimal patch_is_whole"),
    "origin": (Origin, "introduced_commit introduced_candidates"),
}


class FindReport(Report):
    status: Status
    owner: Owner | None = None
    affected_releases: tuple[str, ...] = ()
    first_fixed_release: str | None = None
    affected_runtimes: tuple[str, ...] = ()
    first_fixed_runtime: str | None = None
    first_fixed_runtime_or_earlier: bool = False
    fix_commit: str | None = None
    stops_failing_commit: str | None = None
    introduced_commit: str | None = None
    candidates: tuple[str, ...] = ()
    introduced_candidates: tuple[str, ...] = ()
    patch: str | None = None
    patch_base: str | None = None
    builds: int = 0
    repro: str
    model: str
    action: str | None = None
    expect: tuple[str, ...] = ()
    history: str
    bad: str | None = None
    failure: Observation | None = None
    signature: str | None = None
    fixed_behaviour: str | None = None
    confirmed: bool = False
    before_fix: str | None = None
    after_fix: str | None = None
    commits: dict[str, CommitInfo] = {}  # noqa: RUF012 (pydantic copies it)
    fix_diff: str | None = None
    patch_is_minimal: bool = False
    patch_is_whole: bool = False
    releases: tuple[Point, ...] = ()
    runtimes: tuple[Point, ...] = ()
    windows: tuple[Window, ...] = ()
    runtime_windows: tuple[Window, ...] = ()
    searched: tuple[Point, ...] = ()
    scope: Scope | None = None
    flavour: Flavour | None = None
    onnx_action: str | None = None
    proven_in_runtime: bool = False
    triage: TriageReport | None = None
    workarounds: tuple[Workaround, ...] = ()
    duplicate_of: str | None = None
    notes: tuple[str, ...] = ()
    command: str = ""
    first_fixed_release_among: tuple[str, ...] = ()
    first_fixed_runtime_among: tuple[str, ...] = ()
    repeats: int = 1
    last_good_runtime: str | None = None
    comparison: Comparison | None = None
    culprit: Culprit | None = None
    # These repeat the heart of the fields above, for programs.
    first_bad_runtime: str | None = None
    compared_with: Source | None = None
    inputs_made_up: bool = False
    culprit_optimizers: tuple[str, ...] = ()
    culprit_node: GraphNode | None = None
    runtime_commit: str | None = None
    runtime_changes: tuple[RuntimeChange, ...] = ()
    script_fault: str | None = None
    caught: CaughtModel | None = None
    depends_on: tuple[Project, ...] = ()

    @classmethod
    def of(cls, result: FindResult) -> Self:
        flat = {**vars(result), **vars(result.answer)}
        for name, (_, names) in PARTS.items():
            if part := flat.pop(name):
                flat |= zip(names.split(), vars(part).values(), strict=False)
        answer = result.answer
        flat["first_bad_runtime"] = next(iter(answer.runtime.affected), None)
        if comparison := answer.comparison:
            flat |= {"compared_with": comparison.source, "inputs_made_up": bool(comparison.made_up)}
        if culprit := answer.culprit:
            flat |= {"culprit_optimizers": culprit.optimizers, "culprit_node": culprit.node}
        flat["runtime_commit"] = next((each.commit for each in answer.runtime_changes), None)
        return cls.model_validate(flat, from_attributes=True)

    @property
    def result(self) -> FindResult:
        named = {f.name: getattr(self, f.name) for f in fields(Answer) if f.name not in PARTS}
        for name, (kind, names) in PARTS.items():
            if any(values := [getattr(self, each) for each in names.split()]):
                named[name] = kind(*values)
        about = (self.headline, self.repro, self.model, self.history, self.builds, self.command)
        return FindResult(*about, Answer(**named))

    def markdown(self) -> str:
        return render(self.result)

    def files(self) -> dict[str, str]:
        if not self.patch:
            return {}
        return {"fix.patch": self.patch if self.patch_is_whole else with_warning(self.patch)}

    def finding(self) -> Finding | None:
        if self.action is None:
            return None
        return finding_of(self.result.answer, self.repro, self.model, self.history)
