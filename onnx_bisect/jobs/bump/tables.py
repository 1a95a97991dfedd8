"""What a bump showed, row by row."""

from pydantic import computed_field

from onnx_bisect.investigate.job import Report
from onnx_bisect.jobs.bump.rows import (
    BuildRow,
    DataTypeRow,
    EntryRow,
    ExportRow,
    Group,
    IrVersionRow,
    PinRow,
    ReproRow,
    SchemaRow,
    TestRow,
)
from onnx_bisect.jobs.bump.work import WorkItem, work_list


class BumpTables(Report):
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
    # What the new ONNX adds to the file format. None where that was not looked at.
    ir_versions: tuple[IrVersionRow, ...] | None = None
    data_types: tuple[DataTypeRow, ...] | None = None
    pins: tuple[PinRow, ...] = ()
    exports: tuple[ExportRow, ...] = ()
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

    @computed_field  # type: ignore[prop-decorator]
    @property
    def work(self) -> tuple[WorkItem, ...]:
        """What `tests` and `schemas` ask of a maintainer, one item for each operator."""
        return work_list(self.tests, self.schemas)

    def in_group(self, group: Group) -> list[TestRow]:
        return [row for row in self.tests if row.group == group]
