"""The answers of searches, and what Slack was told of them."""

from typing import Annotated

from fastapi import APIRouter, Query

from onnx_bisect.find_report import FindReport
from onnx_bisect.investigate.answer import Status
from service import corrections
from service.api.common import MAX_PAGE, Filter, Page, Paging, Reading, Reason, TheService
from service.api.schemas import (
    CandidateOut,
    CorrectionOut,
    FindingDetail,
    FindingOut,
    NoticeOut,
    Replanned,
)
from service.db import queries
from service.db.tables import NoticeState
from service.slack import outbox

router = APIRouter(tags=["findings"])


@router.get("/findings")
def list_findings(
    session: Reading,
    paging: Paging,
    current: Annotated[bool, Query(description="False: the retracted and superseded.")] = True,
    status: Status | None = None,
    repro_id: Filter = None,
    operator: Filter = None,
    signature: Filter = None,
    commit: Filter = None,
    q: Filter = None,
) -> Page[FindingOut]:
    """List findings. `signature` matches any part; `commit`, the start of a hash or version.

    `q` is the search of the Crashes page. Each of its words must match: a release or line that
    has the failure (`1.17`, `ort 1.20.1`), the start of an operator or of the fixing commit, or
    part of the signature or of the model's name.
    """
    page = queries.findings(
        session,
        paging,
        current=current,
        status=status,
        repro_id=repro_id,
        operator=operator,
        signature=signature,
        commit=commit,
        search=q,
    )
    return Page[FindingOut].of(page)


@router.get("/findings/{finding_id}")
def read_finding(finding_id: int, session: Reading) -> FindingDetail:
    finding, whole = queries.finding(session, finding_id), queries.Paging(MAX_PAGE)
    candidates = queries.candidates(session, whole, finding_id=finding.id).items
    notices = queries.notices(session, whole, finding_id=finding.id).items
    history = queries.corrections(session, finding_id=finding.id)
    return FindingDetail(
        **dict(FindingOut.model_validate(finding)),
        report=FindReport.model_validate(finding.report),
        candidates=[CandidateOut.model_validate(each) for each in candidates],
        notices=[NoticeOut.model_validate(each) for each in notices],
        corrections=[CorrectionOut.model_validate(each) for each in history],
    )


@router.post("/findings/{finding_id}/retract")
def retract_finding(finding_id: int, body: Reason, service: TheService) -> Replanned:
    """Mark an answer as wrong. Where it named a fix, the search goes on without that commit."""
    return Replanned(jobs=corrections.retract_finding(service, finding_id, body.reason))


@router.post("/findings/{finding_id}/restore")
def restore_finding(finding_id: int, body: Reason, service: TheService) -> Replanned:
    """Undo a retraction, so that searches may name that fix again. Both stay in `corrections`."""
    return Replanned(jobs=corrections.restore_finding(service, finding_id, body.reason))


@router.get("/notices")
def list_notices(
    session: Reading, paging: Paging, state: NoticeState | None = None
) -> Page[NoticeOut]:
    """Slack messages and their delivery."""
    return Page[NoticeOut].of(queries.notices(session, paging, state=state))


@router.post("/notices/{notice_id}/retry")
def retry_notice(notice_id: int, service: TheService) -> NoticeOut:
    """Send a failed or skipped message, once the webhook is put right."""
    return NoticeOut.model_validate(outbox.retry(service, notice_id))
