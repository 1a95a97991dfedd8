"""What the buttons do. Each ends on the page that shows the result."""

from fastapi import APIRouter, Response

from examples import EXAMPLES
from onnx_bisect.kinds import KINDS
from service import conclusion, corrections
from service.api import submitting
from service.api.common import Reading, TheService
from service.automation import readiness
from service.dashboard.csrf import Fields
from service.dashboard.forms import BACK, local_path, typed_options
from service.dashboard.overview import readiness_url
from service.dashboard.rendering import see
from service.db import queries
from service.db.errors import InvalidFields, NotFound
from service.db.tables import Candidate
from service.queue import jobs
from service.results import candidates
from service.storage.repros import Sent

router = APIRouter()

MAX_REASON = 2000


@router.post("/examples/{name}")
def try_example(name: str, service: TheService) -> Response:
    if not (example := next((each for each in EXAMPLES if each.name == name), None)):
        raise NotFound(f"There is no example {name}.")
    options = {"action": example.action, "expect": example.expect}
    with example.path.open("rb") as content:
        done = submitting.submit(service, Sent(example.path.name, content), None, "find", options)
    return see(f"/repros/{done.repro.id}")


@router.post("/jobs/{job_id}/cancel")
def press_cancel(job_id: int, service: TheService) -> Response:
    return see(f"/jobs/{conclusion.cancel(service, job_id).id}")


@router.post("/jobs/{job_id}/retry")
def press_retry(job_id: int, service: TheService) -> Response:
    return see(f"/jobs/{jobs.retry(service, job_id).id}")


@router.post("/repros/{repro_id}/jobs")
def start_on_repro(repro_id: str, form: Fields, session: Reading, service: TheService) -> Response:
    """Start a job on a repro, with those options of the job `like` that its kind takes."""
    kind, like = form.get("kind", ""), form.get("like", "")
    known = KINDS[kind].options.model_fields if kind in KINDS else {}
    taken = queries.job(session, int(like)).options if like.isdecimal() else {}
    options = {name: value for name, value in taken.items() if name in known}
    options |= typed_options(kind, form)
    return see(f"/jobs/{jobs.start(service, kind, repro_id, options)[0].id}")


@router.post("/findings/{finding_id}/wrong")
def call_finding_wrong(
    finding_id: int, form: Fields, session: Reading, service: TheService
) -> Response:
    corrections.retract_finding(service, finding_id, _reason(form))
    return see(f"/jobs/{queries.finding(session, finding_id).job_id}")


@router.post("/findings/{finding_id}/restore")
def undo_finding_wrong(
    finding_id: int, form: Fields, session: Reading, service: TheService
) -> Response:
    corrections.restore_finding(service, finding_id, _reason(form))
    return see(f"/jobs/{queries.finding(session, finding_id).job_id}")


@router.post("/runs/{key}/wrong")
def call_run_wrong(key: str, form: Fields, service: TheService) -> Response:
    corrections.retract_observation(service, key, _reason(form))
    return see(local_path(form.get(BACK)) or f"/runs/{key}")


@router.post("/runs/{key}/restore")
def undo_run_wrong(key: str, form: Fields, service: TheService) -> Response:
    corrections.restore_observation(service, key, _reason(form))
    return see(local_path(form.get(BACK)) or f"/runs/{key}")


@router.post("/candidates/{candidate_id}/dismiss")
def press_dismiss(candidate_id: int, form: Fields, service: TheService) -> Response:
    return _back_to(candidates.dismiss(service, candidate_id, _reason(form)), form)


@router.post("/candidates/{candidate_id}/reopen")
def press_reopen(candidate_id: int, form: Fields, service: TheService) -> Response:
    return _back_to(candidates.reopen(service, candidate_id), form)


@router.post("/readiness")
def press_show_judge_or_audit(form: Fields, service: TheService) -> Response:
    """All buttons are in one form, so that each acts on the branch that was just typed."""
    branch = form.get("branch", "").strip()
    verb = "audit" if "audit" in form else "judge"
    try:
        if verb == "audit":
            jobs.start(service, "audit", None, {"branch": branch})
        elif "show" not in form:
            readiness.judge(service, branch)
    except InvalidFields as error:
        fault = " ".join(error.fields.values()) if branch else f"Name the branch to {verb}."
        raise InvalidFields.of("branch", fault) from error
    return see(readiness_url(branch))


def _back_to(pick: Candidate, form: Fields) -> Response:
    its_page = f"/repros/{pick.repro_id}" if pick.repro_id else readiness_url(pick.detail["branch"])
    return see(f"{local_path(form.get(BACK)) or its_page}#pick-{pick.id}")


def _reason(form: Fields) -> str:
    reason = form.get("reason", "").strip()
    if not 0 < len(reason) <= MAX_REASON:
        raise InvalidFields.of("reason", f"Give a reason, of at most {MAX_REASON:,} characters.")
    return reason
