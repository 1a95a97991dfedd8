"""The answer of `bump`."""

from typing import Literal

from onnx_bisect.core.values import Value
from onnx_bisect.investigate.comparing import ReproChange
from onnx_bisect.investigate.job import Report
from onnx_bisect.investigate.options import FindOptions

TestFailure = Literal[
    "too_new", "no_kernel", "load_error", "run_error", "wrong_value", "crash", "timeout", "not_fed"
]
TestOutcome = Literal["pass", TestFailure]
Group = Literal[
    "regressed",
    "new_failing",
    "fails_differently",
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

# In the order in which they are shown.
GROUP_TITLES: dict[Group, str] = {
    "regressed": "Regressions",
    "new_failing": "New and failing",
    "fails_differently": "Fails differently",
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


class BumpReport(Report):
    regressed: tuple[str, ...] = ()
    missing_kernels: tuple[str, ...] = ()

    from_ref: str
    to_ref: str
    runtime: str
    new_runtime: str
    # The number of tests in each group.
    counts: dict[Group, int] = {}  # noqa: RUF012 (pydantic copies it)
    # Every test, in the order of GROUP_TITLES.
    tests: tuple[TestRow, ...] = ()
    schemas: tuple[SchemaRow, ...] = ()
    repros: tuple[ReproRow, ...] = ()
    builds: tuple[BuildRow, ...] = ()
    entries: tuple[EntryRow, ...] = ()
    # Lines to paste into `current_failing_tests` and `atol_overrides`.
    filters_to_add: tuple[str, ...] = ()
    tolerances_to_add: tuple[str, ...] = ()
    # Why the gate fails. Empty when it passes.
    gate: tuple[str, ...] = ()
    # What could not be judged, and so may hide a regression.
    unknown: tuple[str, ...] = ()
    # What was approximated or left out.
    notes: tuple[str, ...] = ()
    command: str = ""

    def in_group(self, group: Group) -> list[TestRow]:
        return [row for row in self.tests if row.group == group]

    def files(self) -> dict[str, str]:
        pasted = {
            "filters-to-add.jsonc": self.filters_to_add,
            "tolerances-to-add.jsonc": self.tolerances_to_add,
        }
        texts = {name: "".join(f"{line}\n" for line in lines) for name, lines in pasted.items()}
        return {name: text for name, text in texts.items() if text}

    def exit_status(self) -> int:
        if self.gate:
            return 1
        return 3 if self.unknown or not self.tests else 0
