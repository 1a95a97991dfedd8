"""The page of one run. What a run means depends on the job that asked for it."""

from dataclasses import dataclass

from fastapi import APIRouter, Request, Response

from onnx_bisect.core.observation import Observation
from onnx_bisect.find_report import FindReport
from onnx_bisect.investigate.job import Report
from onnx_bisect.investigate.wording import meaning
from onnx_bisect.jobs.check.report import CheckReport
from onnx_bisect.jobs.run.report import RunReport
from onnx_bisect.search.outcomes import message_of, outcome_of
from service.api.common import Filter, Reading, TheService
from service.dashboard.rendering import page
from service.dashboard.repro import triage_of
from service.db import queries
from service.db.tables import JobRow
from service.queue import jobs
from service.results import observations

router = APIRouter()


@dataclass(frozen=True)
class Judged:
    outcome: str
    # Why, where the run's own message does not say.
    reason: str | None = None
    # The row of a triage that was judged by it.
    layer: str | None = None


@router.get("/runs/{key}")
def run_page(
    request: Request,
    key: str,
    session: Reading,
    service: TheService,
    job: int | None = None,
    layer: Filter = None,
) -> Response:
    row = queries.observation(session, key)
    seen = observations.load(service, row)
    asker = queries.job_using(session, key, job)
    return page(
        request,
        "run.html",
        run=row,
        seen=seen,
        job=asker,
        judged=_judged(key, seen, asker, layer),
        corrections=queries.corrections(session, run=key),
    )


def _judged(key: str, seen: Observation, job: JobRow | None, layer: str | None) -> Judged:
    triage = triage_of(job) if job and layer else None
    for row in triage.rows if triage else ():
        if (row.name, row.run) == (layer, key):
            return Judged(row.outcome, row.reason, f"{row.title} on {row.on}")
    report = jobs.report_of(job) if job and not layer and seen.answer.get("outputs") else None
    if compared := _compared(key, report):
        return compared
    expect = job.options.get("expect", ()) if job and not layer else ()
    checked = jobs.report_of(job) if job and job.kind == "check" else None
    for each in checked.results if isinstance(checked, CheckReport) else ():
        expect = each.expect if key in (each.before_run, each.after_run) else expect
    reason = message_of(seen, expect)
    return Judged(outcome_of(seen, expect), reason if reason != seen.message else None)


def _compared(key: str, report: Report | None) -> Judged | None:
    """A run of ONNX Runtime only gives outputs. Whether they are right, its job has worked out."""
    if isinstance(report, RunReport) and report.run == key:
        return Judged(report.outcome, report.message or report.headline)
    if isinstance(report, FindReport) and (comparison := report.comparison):
        commits = [point for each in report.runtime_changes for point in each.searched]
        for noun, points in (
            ("release", report.runtimes),
            ("commit", (*commits, *report.searched)),
        ):
            for point in points:
                if point.run == key and point.outcome:
                    said = f"This {noun}: {meaning(point)}. {comparison.account}"
                    return Judged(point.outcome, said)
    return None
