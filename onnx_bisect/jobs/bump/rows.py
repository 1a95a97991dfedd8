"""The rows of a bump's report, and the titles of their values."""

from typing import Literal

from onnx_bisect.core.values import Value
from onnx_bisect.history.history import CommitInfo
from onnx_bisect.investigate.comparing import ReproChange
from onnx_bisect.investigate.options import FindOptions

TestFailure = Literal[
    "too_new", "no_kernel", "load_error", "run_error", "wrong_value", "crash", "timeout", "not_fed"
]
TestOutcome = Literal["pass", TestFailure]
Group = Literal[
    "regressed",
    "new_failing",
    "fails_differently",
    "noise",
    "fixed",
    "failed_before",
    "too_new",
    "new_passing",
    "removed",
    "still_passing",
]
Cause = Literal[TestFailure, "random_operator", "this_machine"]
# `both`: it takes the two changes together. `either`: each alone is enough.
Changed = Literal["test", "runtime", "both", "either"]
TestChange = Literal["same", "model", "data", "model+data", "added", "removed"]
SchemaChange = Literal["new_operator", "new_version", "edited_in_place", "removed"]
# `unneeded`: its tests pass without it. `unmatched`: it names no test of ONNX's.
# `unjudged`: it is for another opset, or for tests that were not run.
EntryState = Literal["needed", "unneeded", "unmatched", "unjudged"]
KernelState = Literal[
    "missing",
    "blocked",
    "too_new",
    "missing_before",
    "unknown",
    "kernel",
    "function",
    "loads",
    "deprecated",
]
# What a maintainer does for an operator. `extend_kernel`: for a new attribute, input or result.
# `unblock_body`: it needs no kernel, but its function body does not run.
Step = Literal[
    "register", "extend_types", "extend_kernel", "write_kernel", "unblock_body", "nothing"
]

# In the order in which they are shown.
GROUP_TITLES: dict[Group, str] = {
    "regressed": "Regressions",
    "new_failing": "New and failing",
    "fails_differently": "Fails differently",
    "noise": "Within ORT's tolerance",
    "fixed": "Fixed",
    "failed_before": "Failed before",
    "too_new": "Too new for the runtime",
    "new_passing": "New and passing",
    "removed": "Removed",
    "still_passing": "Still passing",
}
CAUSE_TITLES: dict[Cause, str] = {
    "no_kernel": "no kernel",
    "too_new": "opset or IR too new",
    "wrong_value": "wrong value",
    "crash": "crash",
    "random_operator": "random operator",
    "this_machine": "this machine",
    "load_error": "model refused",
    "run_error": "error while running",
    "timeout": "timeout",
    "not_fed": "could not be fed",
}
CHANGED_TITLES: dict[Changed, str] = {
    "test": "ONNX's test",
    "runtime": "the runtime",
    "both": "both together",
    "either": "either alone",
}
STEP_TITLES: dict[Step, str] = {
    "register": "register again",
    "extend_types": "extend the types",
    "extend_kernel": "extend the kernel",
    "write_kernel": "write a kernel",
    "unblock_body": "make the function body run",
    "nothing": "nothing",
}
KERNEL_TITLES: dict[KernelState, str] = {
    "missing": "no kernel",
    "blocked": "its function body lacks a kernel",
    "too_new": "opset too new for the runtime",
    "missing_before": "no kernel before either",
    "unknown": "could not be told",
    "kernel": "has a kernel",
    "function": "loads without a kernel",
    "loads": "loads, by a kernel or its function body",
    "deprecated": "deprecated",
}


class Run(Value):
    """One node test on one runtime."""

    outcome: TestOutcome
    message: str = ""


class Lack(Value):
    """The kernel that a runtime did not find."""

    operator: str
    version: int | None = None
    # From the runtime's registry, where it has one: what would give it that kernel, and the
    # newest earlier version that has one.
    step: Step | None = None
    older_kernel: int | None = None
    # The types of the test's inputs and outputs that the operator takes, and its kernel does not.
    types: tuple[str, ...] = ()


class Origin(Value):
    """Where in ONNX's history a test began to fail. It ran on both sides."""

    # `test`: ONNX's test changed there. `library`: the runtime was built against each side.
    through: Literal["test", "library"]
    last_good: CommitInfo
    first_bad: CommitInfo
    # A package holds many commits.
    is_package: bool
    # The steps between the two, on which the test could not be tried.
    untried: tuple[str, ...] = ()


class TestRow(Value):
    """A node test. A run is None where that end lacks the test."""

    name: str
    group: Group
    # Why it fails; for a fixed test, why it failed.
    cause: Cause | None = None
    # What it tests, and then any other operator whose kernel it lacks.
    operators: tuple[str, ...]
    message: str = ""
    # What made the outcome differ between `before` and `after`, where it does.
    changed: Changed | None = None
    test_change: TestChange
    # (from, runtime) and (to, new runtime): the two that decide the group.
    before: Run | None
    after: Run | None
    old_test_new_runtime: Run | None
    new_test_old_runtime: Run | None
    # A second run, in a new process, ended otherwise.
    unstable: bool = False
    # The entries of ORT's filter and tolerance files that keep this failure out of ORT's CI.
    hidden_by: tuple[str, ...] = ()
    # It gives a wrong value by its own tolerance, and passes by that of ORT's test runner.
    within_tolerance: bool = False
    lacks: Lack | None = None
    # For a regression that ONNX caused; and why there is none, where it was searched for.
    origin: Origin | None = None
    no_origin: str = ""


class Trial(Value):
    """A new version's node tests, on the new runtime, with their opset set back."""

    opset: int
    # The tests hold the operator's function body, and not the operator.
    expanded: bool
    passed: int
    failed: tuple[str, ...] = ()
    # Of the first that failed.
    message: str = ""
    # The operators whose kernels the failing ones lack.
    lacking: tuple[str, ...] = ()
    # Some fail for another reason than a kernel or a type that is lacking.
    fails_beyond_types: bool = False


class SchemaRow(Value):
    """One version of an operator that differs between the two ends."""

    operator: str
    domain: str = ""
    version: int
    previous: int | None = None
    change: SchemaChange
    # Of doc, inputs, outputs, attributes, types, body and deprecated.
    fields: tuple[str, ...] = ()
    types_added: tuple[str, ...] = ()
    types_removed: tuple[str, ...] = ()
    # Each difference from `previous`, in words, as Markdown.
    changes: tuple[str, ...] = ()
    # Some input or output takes a type that it did not take.
    widened: bool = False
    # An attribute differs, or an input or output in more than its name and type.
    interface_changed: bool = False
    # False where an end is a build of ONNX, which lists types and function bodies alone.
    is_fully_read: bool = True
    # The sentences of its specification that are new, the most telling first.
    new_text: tuple[str, ...] = ()
    has_function: bool = False
    # From the CPU kernel registries: the old runtime's for the operator's newest version at
    # `from`, and the new runtime's for this version. None where there is no registry to read.
    kernel_before: bool | None = None
    kernel_after: bool | None = None
    # Types that the old kernel took, and added types, which the new kernel does not take.
    kernel_types_lost: tuple[str, ...] = ()
    kernel_types_lacking: tuple[str, ...] = ()
    # None for a version that is not new.
    state: KernelState | None = None
    # Loading a small model showed `state`; otherwise it rests on the registry alone.
    confirmed: bool = False
    blocked_by: str | None = None
    message: str = ""
    # Node tests that fail for want of this kernel.
    tests: tuple[str, ...] = ()
    # The newest earlier version for which the new runtime has a kernel.
    older_kernel: int | None = None
    trial: Trial | None = None
    # What follows for the runtime. Empty where that could not be told.
    steps: tuple[Step, ...] = ()

    @property
    def name(self) -> str:
        return f"{self.domain}{'.' * bool(self.domain)}{self.operator}"


class IrVersionRow(Value):
    version: int
    # What ONNX's own file says that it adds.
    adds: str = ""
    # Whether the new runtime loads a model of this version. None where that was not seen.
    loads: bool | None = None


class DataTypeRow(Value):
    name: str
    number: int
    # The operators whose newest version takes it.
    operators: tuple[str, ...] = ()
    # The operators with a kernel for it in the new runtime. None where there is no registry.
    kernels: tuple[str, ...] | None = None


class PinRow(Value):
    """A line of ONNX Runtime's source that says which ONNX it is built with."""

    file: str
    # Empty for a line to remove. Where a hash is not known, <SHA1> or <SHA512> holds its place.
    line: str
    # The line as it stands, where the source was given.
    was: str | None = None
    number: int | None = None
    # For a hash that is not known: why not, and the command that computes it.
    why_no_hash: str = ""
    command: str = ""


class ExportRow(Value):
    """A node test as a repro."""

    test: str
    repro: str | None = None
    why_none: str = ""
    # Its folder beside the report, and the options with which `find` and `reduce` see it fail.
    folder: str
    options: dict[str, str] = {}  # noqa: RUF012 (pydantic copies it)


class ReproRow(Value):
    """A stored repro, replayed at both ends."""

    repro: str
    name: str
    action: str
    before: str
    after: str
    message: str = ""
    change: ReproChange
    # It ran on two different programs, and each gave an answer.
    compared: bool = True
    # For a changed outcome: the `find` job that searches for its commit, and its command line.
    search: FindOptions | None = None
    command: str | None = None

    @property
    def said(self) -> str:
        return "not compared" if self.change == "same" and not self.compared else self.change


class BuildRow(Value):
    """ONNX Runtime built against one end."""

    onnx: str
    built: bool
    errors: tuple[str, ...] = ()
    # Hunks of ORT's onnx.patch that are stale: ONNX has them already, or they no longer apply.
    hunks_upstream: tuple[str, ...] = ()
    hunks_failed: tuple[str, ...] = ()
    hunks_applied: int = 0


class EntryRow(Value):
    """An entry of ORT's filter or tolerance file, judged at (to, new runtime)."""

    file: Literal["filters", "tolerances"]
    section: str
    entry: str
    state: EntryState
    # The failing tests that it hides, and the passing ones that it skips.
    hides: tuple[str, ...] = ()
    passing: tuple[str, ...] = ()
