"""What Slack hears of audits: a crash at once, the rest in a digest, a first audit as a whole."""

from collections.abc import Sequence
from datetime import datetime

from sqlalchemy import select
from sqlalchemy.orm import Session

from onnx_bisect.core.values import digest
from service.context import Service
from service.db.clock import now
from service.db.database import timer
from service.db.tables import ACTIVE, Candidate, JobRow, Timer
from service.slack import audit_messages, outbox

TIMER = "digest"


def after_audit(service: Service, session: Session, opened: Sequence[Candidate]) -> None:
    if crashes := [each for each in opened if (each.kind, each.untold) == ("crash", "later")]:
        _tell(service, session, crashes)


def digest_if_due(service: Service) -> None:
    with service.read() as session:
        if not _is_due(service, session, session.get(Timer, TIMER)):
            return
    with service.write() as session:
        if _is_due(service, session, last := timer(session, TIMER)):
            last.memo = {"sent_at": now(session).isoformat()}
            untold = select(Candidate).where(Candidate.untold.is_not(None)).order_by(Candidate.id)
            _tell(service, session, session.scalars(untold.with_for_update()).all())


def _is_due(service: Service, session: Session, last: Timer | None) -> bool:
    reasons = select(Candidate.untold).where(Candidate.untold.is_not(None)).distinct()
    if not (untold := set(session.scalars(reasons))):
        return False
    if last and last.memo and "first" not in untold:
        waited = now(session) - datetime.fromisoformat(last.memo["sent_at"])
        if waited.total_seconds() < service.settings.digest_seconds:
            return False
    return not _is_listing(session)


def _is_listing(session: Session) -> bool:
    """Whether the audit of another branch is about to add to the digest."""
    active = select(JobRow.options).where(JobRow.kind == "audit", JobRow.state.in_(ACTIVE))
    return any(options.get("list_only") for options in session.scalars(active))


def _tell(service: Service, session: Session, rows: Sequence[Candidate]) -> None:
    for row in rows:
        row.untold = None
    if news := [row for row in rows if row.decision == "open"]:
        key = digest("audit", *(f"{row.id} {row.updated_at}" for row in news))
        outbox.add(service, session, key, None, audit_messages.lacking(service.settings, news))
