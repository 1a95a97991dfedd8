"""Cherry-pick candidates: where each branch stands with each fix."""

from fastapi import APIRouter

from service.api.common import Filter, Page, Paging, Reading, Reason, TheService
from service.api.schemas import CandidateDetail, CandidateOut
from service.db import queries
from service.db.tables import Decision
from service.results import candidates
from service.results.lines import line_of

router = APIRouter(tags=["backports"])


@router.get("/candidates")
def list_candidates(
    session: Reading,
    paging: Paging,
    decision: Decision | None = None,
    state: Filter = None,
    branch: Filter = None,
    repro_id: Filter = None,
    kind: Filter = None,
) -> Page[CandidateOut]:
    """List candidates. `decision=open` gives those that wait for a maintainer."""
    page = queries.candidates(
        session,
        paging,
        decision=decision,
        state=state,
        branch=branch and line_of(branch),
        repro_id=repro_id,
        kind=kind,
    )
    return Page[CandidateOut].of(page)


@router.get("/candidates/{candidate_id}")
def read_candidate(candidate_id: int, session: Reading) -> CandidateDetail:
    """Read a candidate. Its patch and pull-request text are among the `files` of its job."""
    return CandidateDetail.model_validate(queries.candidate(session, candidate_id))


@router.post("/candidates/{candidate_id}/dismiss")
def dismiss_candidate(candidate_id: int, body: Reason, service: TheService) -> CandidateOut:
    """Decide that this branch will not get the fix."""
    return CandidateOut.model_validate(candidates.dismiss(service, candidate_id, body.reason))


@router.post("/candidates/{candidate_id}/reopen")
def reopen_candidate(candidate_id: int, service: TheService) -> CandidateOut:
    """Take a dismissal back."""
    return CandidateOut.model_validate(candidates.reopen(service, candidate_id))
