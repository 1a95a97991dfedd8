"""What workers do by the clock. Timers are rows in the database, so no beat process is needed."""

import logging
import threading
from collections.abc import Callable
from datetime import timedelta

from sqlalchemy import delete

from onnx_bisect.builds.cache import trim
from onnx_bisect.core.errors import BisectError
from service.automation import retention, watch
from service.context import Service
from service.db.clock import now
from service.db.database import take_turn
from service.db.tables import WorkerRow
from service.slack import audit_news, outbox
from service.storage import builds
from workers.attempt import DATABASE_DOWN
from workers.slot import Slot

log = logging.getLogger(__name__)

TICK_SECONDS = 1
TIDY_SECONDS = 600
FORGET_WORKERS_AFTER = timedelta(days=1)


def start(slot: Slot, stopping: threading.Event, for_the_fleet: bool) -> None:
    """Start the periodic chores, each in its own thread, since a fetch or Slack may take long."""
    service = slot.service
    repeat(lambda: _tidy_machine(service), TIDY_SECONDS, stopping)
    if for_the_fleet:
        repeat(lambda: outbox.deliver_next(service), TICK_SECONDS, stopping)
        repeat(lambda: audit_news.digest_if_due(service), TICK_SECONDS, stopping)
        repeat(lambda: watch.look_if_due(service, slot.workspace), TICK_SECONDS, stopping)
        repeat(lambda: _tidy_fleet(service), TIDY_SECONDS, stopping)


def repeat(chore: Callable[[], object], seconds: float, stopping: threading.Event) -> None:
    def loop() -> None:
        while not stopping.is_set():
            try:
                chore()
            except (*DATABASE_DOWN, BisectError) as error:
                log.warning("A chore failed, and will be tried again: %s", error)
            except Exception:
                log.exception("A chore met a fault in onnx-bisect")
            stopping.wait(seconds)

    threading.Thread(target=loop, name="chore", daemon=True).start()


def _tidy_machine(service: Service) -> None:
    service.store.sweep()
    trim(service.settings)


def _tidy_fleet(service: Service) -> None:
    with service.write() as session:
        if not take_turn(session, "tidy", TIDY_SECONDS):
            return
        gone = WorkerRow.seen_at < now(session) - FORGET_WORKERS_AFTER
        session.execute(delete(WorkerRow).where(gone))
    builds.prune(service)
    retention.remove_old(service)
