"""The integration report for an ONNX bump, step by step."""

import difflib
import shlex
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress

from onnx_bisect.core.errors import BadInput
from onnx_bisect.core.markup import counted
from onnx_bisect.investigate.arguments import option_arguments
from onnx_bisect.investigate.job import Job
from onnx_bisect.jobs.bump.entries import review_entries
from onnx_bisect.jobs.bump.grouping import row_of
from onnx_bisect.jobs.bump.kernels import schema_rows
from onnx_bisect.jobs.bump.node_tests import run_node_tests
from onnx_bisect.jobs.bump.options import BumpOptions
from onnx_bisect.jobs.bump.ort_files import FILTERS_FILE, TOLERANCES_FILE
from onnx_bisect.jobs.bump.replay import replay
from onnx_bisect.jobs.bump.report import GROUP_TITLES, BumpReport, TestRow
from onnx_bisect.jobs.bump.requests import NoAnswer
from onnx_bisect.jobs.bump.runtimes import Runtime, open_runtimes
from onnx_bisect.jobs.bump.schemas import diff, opsets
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
            report = _with_tests(job, options, report, (old, new), runtimes.pair)
        else:
            schemas = tuple(diff(old.schemas, new.schemas, options.operators))
            unknown = ("ONNX Runtime builds against neither end, so no node test was run",)
            report = report.model_copy(update={"schemas": schemas, "unknown": unknown})
    except NoAnswer as error:
        if not report.repros:
            raise
        notes = (*report.notes, str(error))
        unknown = ("the node tests could not be compared",)
        report = report.model_copy(update={"notes": notes, "unknown": unknown})
    return with_verdict(report, options.allow_hidden)


def _with_tests(
    job: Job,
    options: BumpOptions,
    report: BumpReport,
    ends: tuple[OnnxVersion, OnnxVersion],
    runtimes: tuple[Runtime, Runtime],
) -> BumpReport:
    suites = list_suites(job, ends, options.operators)
    if not any(suite.tests for suite in suites):
        raise BadInput(f"Neither end has a node test of {', '.join(options.operators)}.")
    tests = run_node_tests(job, suites, runtimes)
    order = list(GROUP_TITLES)
    ordered = sorted(tests, key=lambda runs: order.index(runs.group))
    rows = [row_of(runs) for runs in ordered]
    schemas = schema_rows(job, ends, runtimes, tests, options.operators)
    opset = opsets(ends[1].schemas)[""]
    after = {runs.test.name: runs.after for runs in ordered if runs.after}
    review = review_entries(job, options, rows, after, suites[1], runtimes[1], opset)
    counts = Counter(row.group for row in rows)
    hidden = review.hidden_by
    return report.model_copy(
        update={
            "counts": {group: counts[group] for group in order},
            "tests": tuple(
                row.model_copy(update={"hidden_by": hidden.get(row.name, ())}) for row in rows
            ),
            "schemas": tuple(schemas),
            "entries": tuple(review.entries),
            "filters_to_add": tuple(review.filters_to_add),
            "tolerances_to_add": tuple(review.tolerances_to_add),
            "notes": tuple(dict.fromkeys([*report.notes, *_notes(options, suites, rows)])),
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
        # The report may be published, so it names no path of this machine.
        "runtime_src": "ORT_SOURCE" if is_built else None,
        "filters": FILTERS_FILE if options.filters else None,
        "tolerances": TOLERANCES_FILE if options.tolerances else None,
        "operators": options.operators,
        "allow_hidden": options.allow_hidden or None,
    }
    return shlex.join(["onnx-bisect", "bump", *option_arguments(given)])
