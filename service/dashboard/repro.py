"""The page of a repro, and those of the jobs on it."""

import logging
from typing import Any

from fastapi import APIRouter, Request, Response
from sqlalchemy.orm import Session

from onnx_bisect.core.errors import BisectError
from onnx_bisect.find_report import FindReport
from onnx_bisect.investigate.answer import Answer
from onnx_bisect.investigate.runtime_parts import Culprit
from onnx_bisect.investigate.runtimes.wording import (
    cause,
    change_roles,
    commit_ranges,
    compared,
    runtime_with_fix,
)
from onnx_bisect.investigate.triage.result import Triage
from onnx_bisect.jobs.backports.report import Branch
from onnx_bisect.jobs.find.markdown import certainty, named_commits
from onnx_bisect.repro.sketch import sketch_of
from onnx_bisect.runners.examination.messages import node_of
from onnx_bisect.search.evidence import Progress
from onnx_bisect.search.outcomes import message_of
from onnx_bisect.search.signature import all_frames
from service.api.common import Reading, TheService
from service.context import Service
from service.dashboard.drawing import Drawing, draw, sketch_of_nodes
from service.dashboard.rendering import page, see
from service.db import queries
from service.db.tables import ACTIVE, JobRow
from service.queue import jobs
from service.storage.repros import SharedRepros

log = logging.getLogger(__name__)
router = APIRouter()

# Characters of a script. The rest is in its download.
SHOWN_SOURCE = 50_000
NO_SCRIPT: dict[str, Any] = {"source": [], "failing_lines": set()}


@router.get("/repros/{repro_id}")
def repro_page(
    request: Request, repro_id: str, session: Reading, service: TheService, job: int | None = None
) -> Response:
    repro = queries.repro(session, repro_id)
    its_jobs = queries.jobs(session, repro_id=repro_id).items
    searches = queries.jobs(session, repro_id=repro_id, kind="find").items
    search = next((each for each in searches if each.id == job), searches[0] if searches else None)
    report = jobs.report_of(search) if search else None
    found = report.result if isinstance(report, FindReport) else None
    answer = found.answer if found else None
    return page(
        request,
        "repro.html",
        repro=repro,
        job=search,
        jobs=its_jobs,
        is_live=any(each.state in ACTIVE for each in its_jobs),
        progress=Progress.model_validate(search.progress if search else {}),
        report=report,
        result=found,
        answer=answer,
        roles=named_commits(answer) if answer else [],
        notes=list(certainty(found)) if found else [],
        corrections=queries.corrections_of_repro(session, repro_id),
        branches=[
            (each, Branch.model_validate(each.detail))
            for each in reversed(queries.candidates(session, repro_id=repro_id).items)
        ],
        drawing=_drawing(service, repro_id, answer) if answer else None,
        runtime=_about_runtime(answer) if answer else None,
        **_newest_triage(its_jobs, search),
        **(_about_script(service, repro_id, answer) if repro.facts.get("script") else NO_SCRIPT),
        **_about_failure(session, search, answer),
    )


@router.get("/jobs/{job_id}")
def job_page(request: Request, job_id: int, session: Reading) -> Response:
    job = queries.job(session, job_id)
    if job.kind == "find":
        return see(f"/repros/{job.repro_id}?job={job.id}")
    if job.kind in ("bump", "check"):
        return see(f"/{job.kind}s/{job.id}")
    return page(request, "job.html", job=job, report=jobs.report_of(job))


def triage_of(job: JobRow) -> Triage | None:
    """A job's triage. A search knows it long before it has a report."""
    report = jobs.report_of(job)
    if isinstance(report, Triage):
        return report
    if isinstance(report, FindReport):
        return report.result.answer.triage
    return Triage.model_validate(early) if (early := job.progress.get("triage")) else None


def _newest_triage(its_jobs: list[JobRow], search: JobRow | None) -> dict[str, Any]:
    done = [each for each in its_jobs if (each.kind, each.state) == ("triage", "done")]
    job = done[0] if done else search
    return {"triage": job and triage_of(job), "triage_job": job}


def _about_failure(session: Session, job: JobRow | None, answer: Answer | None) -> dict[str, Any]:
    if job is None or answer is None or not (symptom := answer.symptom):
        return {"finding": None, "alike": [], "frames": [], "message": None}
    own = queries.findings(session, job_id=job.id, current=None).items
    alike = (
        queries.findings(session, signature=symptom.signature).items if symptom.signature else []
    )
    shown = (job.report or {}).get("headline")
    return {
        "finding": next((each for each in own if each.current or each.headline == shown), None),
        "alike": [each for each in alike if each.repro_id != job.repro_id],
        "frames": all_frames(symptom.seen),
        "message": message_of(symptom.seen, answer.expect),
    }


def _about_script(service: Service, repro_id: str, answer: Answer | None) -> dict[str, Any]:
    repro = SharedRepros(service).get(repro_id)
    assert repro.script
    with (repro.files / repro.script.entry).open(encoding="utf-8-sig", errors="replace") as file:
        source = file.read(SHOWN_SOURCE).rstrip("\n").split("\n")
    frames = answer.symptom.seen.traceback if answer and answer.symptom else ()
    lines = {each.line for each in frames if each.file == repro.script.entry}
    return {"source": source, "failing_lines": lines}


def _about_runtime(answer: Answer) -> dict[str, Any]:
    culprit = answer.culprit or Culprit(because="")
    sides = (("In the model", culprit.before), (culprit.after_title, culprit.after))
    return {
        "with_fix": runtime_with_fix(answer),
        "ranges": list(commit_ranges(answer)),
        "changes": [(each, *change_roles(each)) for each in answer.runtime_changes],
        "cause": list(cause(answer)),
        "compared": list(compared(answer)),
        "graphs": [(title, draw(sketch_of_nodes(n, culprit.node))) for title, n in sides if n],
    }


def _drawing(service: Service, repro_id: str, answer: Answer) -> Drawing | None:
    if answer.culprit and answer.culprit.before:
        return None
    try:
        repro = SharedRepros(service).get(answer.caught.repro if answer.caught else repro_id)
        if repro.script:
            return None
        seen = answer.symptom.seen if answer.symptom else None
        node = node_of(seen) if seen else None
        named = [("name", node.name), ("operator", node.operator)] if node else []
        return draw(
            sketch_of(service.sandbox, service.settings.home, repro, seen, answer.expect, named)
        )
    except BisectError as error:
        log.warning("The graph of %s could not be drawn: %s", repro_id, error)
        return None
