"""The integration report for an ONNX bump, step by step."""

import difflib
import shlex
from collections import Counter
from collections.abc import Iterable, Sequence
from contextlib import suppress

from onnx_bisect.core.errors import BadInput
from onnx_bisect.core.markup import counted
from onnx_bisect.investigate.arguments import option_arguments
from onnx_bisect.investigate.job import Job
from onnx_bisect.jobs.bump.changes import diff
from onnx_bisect.jobs.bump.entries import Review, review_entries
from onnx_bisect.jobs.bump.exports import SOURCE_STAND_IN, asked_tests, export
from onnx_bisect.jobs.bump.formats import new_data_types, new_ir_versions
from onnx_bisect.jobs.bump.grouping import row_of
from onnx_bisect.jobs.bump.kernels import lack_of, schema_rows
from onnx_bisect.jobs.bump.loads import registry_of
from onnx_bisect.jobs.bump.node_tests import run_node_tests
from onnx_bisect.jobs.bump.options import BumpOptions
from onnx_bisect.jobs.bump.origins import with_origins
from onnx_bisect.jobs.bump.ort_files import FILTERS_FILE, TOLERANCES_FILE
from onnx_bisect.jobs.bump.pinning import pins_for
from onnx_bisect.jobs.bump.replay import replay
from onnx_bisect.jobs.bump.report import BumpReport
from onnx_bisect.jobs.bump.requests import NoAnswer
from onnx_bisect.jobs.bump.rows import GROUP_TITLES, TestRow
from onnx_bisect.jobs.bump.runtimes import Runtimes, open_runtimes
from onnx_bisect.jobs.bump.schemas import opsets
from onnx_bisect.jobs.bump.steps import with_steps
from onnx_bisect.jobs.bump.suites import Suite, list_suites
from onnx_bisect.jobs.bump.verdict import with_verdict
from onnx_bisect.jobs.bump.versions import OnnxVersion


def plan_bump(job: Job, options: BumpOptions) -> BumpReport:
    old, new = OnnxVersion(job, options.from_ref), OnnxVersion(job, options.to_ref)
    # Schemas that cannot be listed are reported below, after the stored repros have run.
    with suppress(NoAnswer):
        _check_operators(options.operators, (old, new))
    runtimes = open_runtimes(job, options, old, new)
    labels = [each.label for each in runtimes.pair] if runtimes.pair else ["source"] * 2
    report = BumpReport(
        from_ref=old.label,
        to_ref=new.label,
        runtime=labels[0],
        new_runtime=labels[1],
        builds=runtimes.builds,
        repros=replay(job, (old, new), runtimes.own_pair),
        notes=(*old.notes, *new.notes, *runtimes.notes),
        command=_command(options, bool(runtimes.builds)),
    )
    try:
        if runtimes.pair:
            report = _with_tests(job, options, report, (old, new), runtimes)
        else:
            schemas = tuple(diff(old.schemas, new.schemas, options.operators))
            unknown = ("ONNX Runtime builds against neither end, so no node test was run",)
            report = report.model_copy(update={"schemas": schemas, "unknown": unknown})
        report = _with_formats(job, report, old, new, runtimes)
    except NoAnswer as error:
        if not report.repros:
            raise
        notes = (*report.notes, str(error))
        unknown = ("the node tests could not be compared",)
        report = report.model_copy(update={"notes": notes, "unknown": unknown})
    if old.label != new.label:
        report = report.model_copy(update={"pins": pins_for(job, new, bool(runtimes.builds))})
    return with_verdict(report, options.allow_hidden)


def _with_formats(
    job: Job, report: BumpReport, old: OnnxVersion, new: OnnxVersion, runtimes: Runtimes
) -> BumpReport:
    runtime = runtimes.pair and runtimes.pair[1]
    return report.model_copy(
        update={
            "ir_versions": new_ir_versions(job, old, new, runtime),
            "data_types": new_data_types(job, old, new, runtime),
        }
    )


def _with_tests(
    job: Job,
    options: BumpOptions,
    report: BumpReport,
    ends: tuple[OnnxVersion, OnnxVersion],
    runtimes: Runtimes,
) -> BumpReport:
    assert runtimes.pair
    new, runtime = ends[1], runtimes.pair[1]
    suites = list_suites(job, ends, options.operators)
    if not any(suite.tests for suite in suites):
        raise BadInput(f"Neither end has a node test of {', '.join(options.operators)}.")
    asked = asked_tests(options.export, suites[1].tests)
    tests = run_node_tests(job, suites, runtimes.pair)
    schemas = schema_rows(job, ends, runtimes.pair, tests, options.operators)
    schemas = with_steps(job, schemas, tests, suites[1], runtime, new.schemas)
    registry = registry_of(job, runtime)
    rows = _in_order(
        row_of(runs).model_copy(update={"lacks": lack_of(runs, registry, new.schemas)})
        for runs in tests
    )
    after = {runs.test.name: runs.after for runs in tests if runs.after}
    review = review_entries(job, options, rows, after, suites[1], runtime, opsets(new.schemas)[""])
    rows = _in_order(_reviewed(row, review) for row in rows)
    if options.origins:
        rows = with_origins(job, rows, tests, ends, suites, runtimes)
    counts = Counter(row.group for row in rows)
    notes = [*report.notes, *_notes(options, suites, rows)]
    if any(row.origin for row in rows):
        notes += job.workspace.history.notes()
    return report.model_copy(
        update={
            "counts": {group: counts[group] for group in GROUP_TITLES},
            "tests": tuple(rows),
            "exports": export(job, asked, rows, suites[1], new, runtime),
            "schemas": tuple(schemas),
            "entries": tuple(review.entries),
            "filters_to_add": tuple(review.filters_to_add),
            "tolerances_to_add": tuple(review.tolerances_to_add),
            "notes": tuple(dict.fromkeys(notes)),
        }
    )


def _in_order(rows: Iterable[TestRow]) -> list[TestRow]:
    order = list(GROUP_TITLES)
    return sorted(rows, key=lambda row: (order.index(row.group), row.name))


def _reviewed(row: TestRow, review: Review) -> TestRow:
    """A regression stays one however small it is, since the gate rests on ONNX's tolerance."""
    is_tolerated = row.name in review.tolerated
    is_noise = is_tolerated and row.group in ("new_failing", "fails_differently")
    return row.model_copy(
        update={
            "hidden_by": review.hidden_by.get(row.name, ()),
            "within_tolerance": is_tolerated,
            "group": "noise" if is_noise else row.group,
        }
    )


def _check_operators(operators: Sequence[str], ends: Sequence[OnnxVersion]) -> None:
    if not operators:
        return
    known = {schema.name.lower(): schema.name for end in ends for schema in end.schemas}
    for name in operators:
        if name.lower() not in known:
            close = difflib.get_close_matches(name.lower(), known, n=1)
            hint = f" Did you mean {known[close[0]]}?" if close else ""
            raise BadInput(f"Neither end has an operator {name!r}.{hint}")


def _notes(options: BumpOptions, suites: Sequence[Suite], rows: Sequence[TestRow]) -> list[str]:
    notes = [note for suite in suites for note in suite.notes]
    if options.operators:
        notes.append(f"Only these operators were looked at: {', '.join(options.operators)}.")
    if unseen := [row.name for row in rows if _old_test_broke(row)]:
        notes.append(
            f"The new runtime fails the old version of {counted(len(unseen), 'test')} that passed "
            f"before, and whose new version is too new or gone: {', '.join(unseen[:10])}."
        )
    if any(row.cause == "this_machine" for row in rows):
        notes.append(
            'A test whose cause is "this machine" lacked memory or a locale here. '
            "StringNormalizer needs en_US.UTF-8."
        )
    return notes


def _old_test_broke(row: TestRow) -> bool:
    was, now = (run and run.outcome for run in (row.before, row.old_test_new_runtime))
    return row.group in ("too_new", "removed") and was == "pass" and now not in ("pass", "too_new")


def _command(options: BumpOptions, is_built: bool) -> str:
    given = options.model_dump(include={"from_ref", "to_ref", "runtime", "new_runtime"}) | {
        "runtime_src": SOURCE_STAND_IN if is_built else None,
        "filters": FILTERS_FILE if options.filters else None,
        "tolerances": TOLERANCES_FILE if options.tolerances else None,
        "operators": options.operators,
        "allow_hidden": options.allow_hidden or None,
        "export": options.export,
        "origins": None if options.origins else False,
    }
    return shlex.join(["onnx-bisect", "bump", *option_arguments(given)])
