"""Node tests as repros, with the options under which `find` and `reduce` see them fail."""

import difflib
import re
from collections import Counter
from collections.abc import Collection, Sequence

from onnx_bisect.core.errors import BadInput
from onnx_bisect.investigate.job import Job
from onnx_bisect.jobs.bump.requests import request
from onnx_bisect.jobs.bump.rows import ExportRow, TestRow
from onnx_bisect.jobs.bump.runtimes import Runtime
from onnx_bisect.jobs.bump.suites import NodeTest, Suite
from onnx_bisect.jobs.bump.versions import OnnxVersion

TESTS_FOLDER = "repros"
UNSAFE = re.compile(r"^\.|[^\w.-]")
# Regressions that are exported unasked. Each takes about half a second.
MAX_UNASKED = 10
# The report may be published, so it names no path of this machine.
SOURCE_STAND_IN = "ORT_SOURCE"


def asked_tests(asked: Sequence[str], known: Collection[str]) -> list[str]:
    """The tests that these names mean. ORT's runner adds the device to each."""
    names = [name if name in known else name.removesuffix("_cpu") for name in asked]
    if unknown := [name for name in names if name not in known]:
        close = difflib.get_close_matches(unknown[0], known, n=1)
        hint = f" Did you mean {close[0]}?" if close else ""
        raise BadInput(f"--export: no node test that is run here is named {unknown[0]!r}.{hint}")
    return names


def export(
    job: Job,
    asked: Sequence[str],
    rows: Sequence[TestRow],
    suite: Suite,
    end: OnnxVersion,
    runtime: Runtime,
) -> tuple[ExportRow, ...]:
    """Those that were asked for, then the regressions. The rest are the new end's."""
    by_name = {row.name: row for row in rows}
    names = list(dict.fromkeys([*asked, *_unasked(rows)]))
    # For this job alone, since a stored repro can be removed.
    requests = [
        request("export-test", end.wheel, suite=suite.source, test=name, job=job.started)
        for name in names
    ]
    runs = job.evidence.need(requests, "Exporting node tests as repros")
    return tuple(
        ExportRow(
            test=name,
            repro=None if seen.retracted else seen.answer.get("repro"),
            why_none=seen.answer.get("why_none") or seen.message or "",
            folder=folder_of(name),
            options=options_for(by_name[name], suite.tests[name], runtime),
        )
        for name, seen in zip(names, runs, strict=True)
    )


def folder_of(test: str) -> str:
    """Its folder beside the report. No name leads out of there."""
    return f"{TESTS_FOLDER}/{UNSAFE.sub('_', test)}"


def options_for(row: TestRow, test: NodeTest, runtime: Runtime) -> dict[str, str]:
    outcome, target = row.after and row.after.outcome, runtime.target
    options = {
        "action": "ort-load" if outcome in ("no_kernel", "load_error", "too_new") else "ort-run"
    }
    if target.is_build:
        options |= {"runtime_src": SOURCE_STAND_IN, "bad": target.ref}
    else:
        options["runtime"] = target.ref
    if outcome == "wrong_value":
        # The test's own, in place of those that go by the model's precision.
        options |= {"rtol": f"{test.rtol:g}", "atol": f"{test.atol:g}"}
    return options


def _unasked(rows: Sequence[TestRow]) -> list[str]:
    """Where there are too many, one of each operator and cause comes before any second."""
    seen: Counter[object] = Counter()
    places = {}
    for row in (row for row in rows if row.group == "regressed"):
        places[row.name] = seen[row.operators, row.cause]
        seen[row.operators, row.cause] += 1
    return sorted(places, key=places.__getitem__)[:MAX_UNASKED]
