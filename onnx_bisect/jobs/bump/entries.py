"""Review ORT's filter and tolerance entries at the new end, and write those that are missing."""

import json
import math
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from onnx_bisect.investigate.job import Job
from onnx_bisect.jobs.bump.matching import match_filters
from onnx_bisect.jobs.bump.options import BumpOptions
from onnx_bisect.jobs.bump.ort_files import Filter, Tolerances, parse_filters, parse_tolerances
from onnx_bisect.jobs.bump.requests import run_batches
from onnx_bisect.jobs.bump.results import Result
from onnx_bisect.jobs.bump.rows import CAUSE_TITLES, EntryRow, EntryState, TestRow
from onnx_bisect.jobs.bump.runtimes import Runtime
from onnx_bisect.jobs.bump.suites import ORT_ATOL, ORT_RTOL, Suite

# ORT's own largest is 1e-3. Past ten times that, a difference is no rounding.
LARGEST_ATOL = 1e-2
# ORT's runner skips tests with this in their name, whatever its files say.
NEVER_RUN = "FLOAT16"
# These say nothing of how the test fares in ORT's CI.
UNJUDGED_CAUSES = ("too_new", "this_machine", "not_fed")
UNCHANGED = ("failed_before", "still_passing")
ORT_DEFAULTS = Tolerances(rtol_default=ORT_RTOL, atol_default=ORT_ATOL)


@dataclass(frozen=True)
class Review:
    """Which entries ORT's two files need, and which they lack."""

    entries: list[EntryRow]
    # Test name to the entries that hide its failure.
    hidden_by: dict[str, tuple[str, ...]]
    filters_to_add: list[str]
    tolerances_to_add: list[str]
    # The tests with a wrong value that ORT's runner passes, since its tolerance is wider.
    tolerated: frozenset[str]


def review_entries(
    job: Job,
    options: BumpOptions,
    rows: Sequence[TestRow],
    results: Mapping[str, Result],
    suite: Suite,
    runtime: Runtime,
    opset: int,
) -> Review:
    """Review them on the new suite and runtime, which gave `results`. `opset` is ONNX's newest."""
    given = None if options.tolerances is None else parse_tolerances(options.tolerances)
    applied = given or ORT_DEFAULTS
    ran = {name: result for name, result in results.items() if result.outcome != "too_new"}

    def at(rtols: Mapping[str, float]) -> dict[str, Result]:
        others = sorted({*rtols.values()} - {ORT_RTOL})
        batches = [suite.batch(runtime, [n for n in rtols if rtols[n] == r], r) for r in others]
        found = run_batches(job, batches, "Running node tests at ONNX Runtime's tolerances")
        return {n: ran[n] for n in rtols} | {n: each for part in found for n, each in part.items()}

    plain = at(dict.fromkeys(ran, applied.rtol_default))
    loose = plain | at({name: rtol for name, rtol in applied.rtol_overrides.items() if name in ran})
    matches = None
    if options.filters is not None:
        matches = match_filters(job.workspace, parse_filters(options.filters), suite, opset)
    return Reviewer(rows, suite, given, loose, plain).review(matches)


class Reviewer:
    """`loose` holds results at each test's own rtol, and `plain` at the file's default one."""

    def __init__(
        self,
        rows: Sequence[TestRow],
        suite: Suite,
        tolerances: Tolerances | None,
        loose: Mapping[str, Result],
        plain: Mapping[str, Result],
    ) -> None:
        self._rows = {row.name: row for row in rows if row.after}
        self._suite = suite
        self._tolerances = tolerances
        self._applied = tolerances or ORT_DEFAULTS
        self._loose = loose
        self._plain = plain

    def review(self, matches: Mapping[Filter, Sequence[str] | None] | None) -> Review:
        entries = [self._filter(each, names) for each, names in (matches or {}).items()]
        entries += self._tolerance_entries()
        hidden: dict[str, tuple[str, ...]] = {}
        for entry in entries:
            for name in entry.hides:
                hidden[name] = (*hidden.get(name, ()), entry.entry)
        unlisted = [
            row
            for name, row in self._rows.items()
            if self._is_judged(name)
            and not (name in hidden or NEVER_RUN in name or self._passes(name))
        ]
        # With no file to look in, an old failure is taken to be in it.
        filters = [
            _filter_line(row)
            for row in unlisted
            if not self._atol_for(row) and (matches is not None or row.group not in UNCHANGED)
        ]
        tolerances = [
            f"{json.dumps(row.name)}: {atol},"
            + " // in place of its present entry" * (row.name in self._applied.atol_overrides)
            for row in unlisted
            if (atol := self._atol_for(row)) and (self._tolerances or row.group not in UNCHANGED)
        ]
        wrong = (name for name, row in self._rows.items() if row.cause == "wrong_value")
        return Review(entries, hidden, filters, tolerances, frozenset(filter(self._passes, wrong)))

    def _atol_for(self, row: TestRow) -> str | None:
        """The power of ten at which it would pass, where it is off by rounding alone."""
        needed = self._loose[row.name].atol_needed
        if not needed or needed > LARGEST_ATOL or row.cause == "random_operator":
            return None
        return f"1e{math.ceil(math.log10(needed))}"

    def _is_judged(self, name: str) -> bool:
        return name in self._rows and self._rows[name].cause not in UNJUDGED_CAUSES

    def _passes(self, name: str) -> bool:
        """In ORT's CI, were it not skipped."""
        return _within(self._loose[name], self._applied.atol(name))

    def _filter(self, entry: Filter, matched: Sequence[str] | None) -> EntryRow:
        names = [each.removesuffix("_cpu") for each in matched or () if each.endswith("_cpu")]
        judged = [name for name in names if self._is_judged(name)]
        hides = tuple(name for name in judged if not self._passes(name))
        passing = tuple(name for name in judged if self._passes(name))
        # ORT's runner feeds fewer types than we do, so it may need the entry for that alone.
        is_sure = bool(names) and sum(self._suite.tests[n].plain for n in passing) == len(names)
        unused: EntryState = "unneeded" if is_sure else "unmatched" if matched == [] else "unjudged"
        return EntryRow(
            file="filters",
            section=entry.section,
            entry=entry.entry,
            state="needed" if hides else unused,
            hides=hides,
            passing=passing,
        )

    def _tolerance_entries(self) -> list[EntryRow]:
        if not (given := self._tolerances):
            return []
        entries = []
        for section, overrides in (("atol", given.atol_overrides), ("rtol", given.rtol_overrides)):
            for name, value in overrides.items():
                row = EntryRow(
                    file="tolerances",
                    section=f"{section}_overrides",
                    entry=f"{json.dumps(name)}: {value:g}",
                    state="unjudged" if name in self._suite.names else "unmatched",
                )
                if self._is_judged(name):
                    is_atol = section == "atol"
                    result = (self._loose if is_atol else self._plain)[name]
                    if _within(result, given.atol_default if is_atol else given.atol(name)):
                        row = row.model_copy(update={"state": "unneeded", "passing": (name,)})
                    elif self._passes(name):
                        row = row.model_copy(update={"state": "needed", "hides": (name,)})
                entries.append(row)
        by_default = tuple(
            name
            for name, result in self._plain.items()
            if result.outcome == "wrong_value" and _within(result, given.atol_default)
        )
        if by_default:
            entry = (
                f'"atol_default": {given.atol_default:g}, "rtol_default": {given.rtol_default:g}'
            )
            entries.append(
                EntryRow(
                    file="tolerances",
                    section="defaults",
                    entry=entry,
                    state="needed",
                    hides=by_default,
                )
            )
        return entries


def _filter_line(row: TestRow) -> str:
    pattern = f"^{re.escape(row.name)}_cpu$"
    return f"{json.dumps(pattern)}, // {CAUSE_TITLES[row.cause or 'wrong_value']}"


def _within(result: Result, atol: float) -> bool:
    return result.atol_needed is not None and result.atol_needed <= atol
