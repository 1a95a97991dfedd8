"""The outbox. A notice is written with the news that it tells, and sent until Slack takes it."""

import logging
from datetime import timedelta

from sqlalchemy import Select, select, update
from sqlalchemy.orm import Session

from service.context import Service
from service.db.clock import now
from service.db.database import get, insert_new, timer
from service.db.errors import Conflict
from service.db.tables import Json, Notice
from service.slack import webhook

log = logging.getLogger(__name__)

# Whoever moves this timer forward may send: one sender in the fleet, and one message a second.
TIMER = "slack"
BETWEEN_MESSAGES_SECONDS = 1
SENDING = timedelta(seconds=webhook.TIMEOUT_SECONDS + 5)
MAX_PAUSE_SECONDS = 600


def add(
    service: Service, session: Session, key: str, finding_id: int | None, payload: Json
) -> bool:
    """Queue a notice. False where one with this key is in the outbox already, sent or not."""
    state = "pending" if service.settings.slack_webhook_url else "skipped"
    row = {"finding_id": finding_id, "payload": payload, "state": state, "due_at": now(session)}
    withdrawn = update(Notice).filter_by(key=key, state="withdrawn").values(row)
    revived = session.scalar(withdrawn.returning(Notice.id)) is not None
    return revived or insert_new(session, Notice, key=key, **row)


def withdraw(session: Session, finding_id: int) -> str | None:
    """Hold back what is unsent about a finding. Returns the key of the last that was sent."""
    its = update(Notice).where(Notice.finding_id == finding_id, Notice.state != "sent")
    session.execute(its.values(state="withdrawn"))
    sent = select(Notice.key).filter_by(finding_id=finding_id, state="sent")
    return session.scalar(sent.order_by(Notice.sent_at.desc()).limit(1))


def retry(service: Service, notice_id: int) -> Notice:
    with service.write() as session:
        notice = get(session, Notice, notice_id, lock=True)
        if notice.state not in ("failed", "skipped"):
            raise Conflict(f"Notice {notice_id} is {notice.state}.")
        notice.state, notice.due_at = "pending", now(session)
        return notice


def deliver_next(service: Service) -> None:
    """Send the oldest notice that is due, if it is time for the next message."""
    if not (url := service.settings.slack_webhook_url) or not (notice := _take(service)):
        return
    delivery = webhook.post(url.get_secret_value(), notice.payload)
    with service.write() as session:
        quiet = max(BETWEEN_MESSAGES_SECONDS, delivery.retry_after)
        timer(session, TIMER).due_at = now(session) + timedelta(seconds=quiet)
        notice = get(session, Notice, notice.id, lock=True)
        notice.error = delivery.error and service.redact(delivery.error)
        if delivery.outcome == "sent":
            notice.state, notice.sent_at = "sent", now(session)
        elif delivery.outcome == "refused":
            notice.state = "failed"
        else:
            pause = min(2 ** min(notice.attempts - 1, 20), MAX_PAUSE_SECONDS)
            notice.due_at = now(session) + timedelta(seconds=pause)
    if notice.error:
        log.warning("Notice %s was not delivered. %s", notice.id, notice.error)


def _due(session: Session) -> Select[Notice]:
    due = select(Notice).where(Notice.state == "pending", Notice.due_at <= now(session))
    return due.order_by(Notice.id).limit(1)


def _take(service: Service) -> Notice | None:
    with service.read() as session:
        if session.scalar(_due(session)) is None:
            return None
    with service.write() as session:
        turn = timer(session, TIMER)
        if turn.due_at > now(session) or not (notice := session.scalar(_due(session))):
            return None
        turn.due_at = now(session) + SENDING
        notice.attempts += 1
        return notice
