"""A worker: it does the steps that it is handed, and keeps their leases with a heartbeat.

Celery hands them over, or the threads of the embedded worker. They also limit how many at once.
"""

import logging
import os
import secrets
import socket
import threading
import time
from collections.abc import Iterable, Mapping
from contextlib import suppress

from sqlalchemy import delete
from structlog.contextvars import bound_contextvars

from onnx_bisect.core.errors import BadInput, MachineError
from onnx_bisect.workspace import Workspace
from service import conclusion
from service.brokers import LocalBroker
from service.context import Service
from service.db import queries
from service.db.clock import now
from service.db.tables import QUEUES, Queue, WorkerRow
from service.queue import steps
from service.queue.jobs import PRIORITY
from service.queue.steps import Claim
from workers import schedule
from workers.attempt import DATABASE_DOWN, attempt
from workers.slot import OpenWorkspace, Slot

log = logging.getLogger(__name__)

BEAT_SECONDS = 1.0
REPORT_SECONDS = 10
STOP_SECONDS = 10
MAX_SLOTS = 256
# After the database was down, others get this many beats to renew their leases.
BEATS_OF_GRACE = 3


def slots_from(given: Iterable[str], cores: int) -> dict[Queue, int]:
    """The number of slots for each queue: the defaults, changed by each QUEUE=N."""
    slots: dict[Queue, int] = {"plan": 3, "quick": max(2, cores), "build": 1, "runtime": 1}
    for text in (part for each in given for part in each.split(",")):
        name, _, count = (word.strip() for word in text.partition("="))
        if name not in QUEUES or not count.isdecimal() or int(count) > MAX_SLOTS:
            raise BadInput(
                f"--slots takes QUEUE=N, with a queue of {', '.join(QUEUES)} and N from 0 to "
                f"{MAX_SLOTS}; not {text!r}."
            )
        slots[name] = int(count)
    return slots


def new_name() -> str:
    # In containers, a restarted worker has the host name and process id of the one before.
    return f"{socket.gethostname()}-{os.getpid()}-{secrets.token_hex(2)}"


def alive_here(service: Service) -> list[str]:
    with service.read() as session:
        names = [each.name for each in queries.workers(session)]
    return [name for name in names if name.rsplit("-", 2)[0] == socket.gethostname()]


class Worker:
    def __init__(
        self,
        service: Service,
        slots: Mapping[Queue, int],
        open_workspace: OpenWorkspace = Workspace,
        name: str | None = None,
    ) -> None:
        self.service = service
        self.name = name or new_name()
        self.slots = {queue: count for queue, count in slots.items() if count}
        self.stopping = threading.Event()
        self._open_workspace = open_workspace
        self._free: dict[Queue, list[Slot]] = {queue: [] for queue in QUEUES}
        self._held: dict[Slot, Claim] = {}
        self._lock = threading.Lock()
        self._claiming = threading.Lock()
        self._reported_at = 0.0
        self._beats_in_a_row = 0

    def start(self) -> None:
        self._report()
        beat = min(BEAT_SECONDS, self.service.settings.lease_seconds / 4)
        schedule.repeat(self._beat, beat, self.stopping)
        # Only workers with planning slots need to reach the repository and Slack.
        plans = "plan" in self.slots
        schedule.start(self._new_slot(), self.stopping, for_the_fleet=plans)
        if plans or isinstance(self.service.broker, LocalBroker):
            schedule.repeat(self._recover, beat, self.stopping)
        log.info("Worker %s is ready", self.name, extra={"slots": self.slots})

    def stop(self) -> None:
        """End the running programs, and hand their steps back for another worker."""
        self.stopping.set()
        with self._lock:
            for slot in self._held:
                slot.workspace.sandbox.cancelled.set()
        deadline = time.monotonic() + STOP_SECONDS
        while self._held and time.monotonic() < deadline:
            time.sleep(0.05)
        mine = WorkerRow.name == self.name, WorkerRow.queue.in_(self.slots)
        with suppress(*DATABASE_DOWN), self.service.write() as session:
            session.execute(delete(WorkerRow).where(*mine))

    def do(self, step: int, queue: Queue) -> None:
        """Do a step, unless it has been taken, has ended or cannot start yet."""
        with self._lock:
            slot = self._free[queue].pop() if self._free[queue] else self._new_slot()
        try:
            if held := self._claim(slot, step, queue):
                started = time.monotonic()
                with bound_contextvars(job=held.job, step=step, queue=queue):
                    attempt(slot, held, self.stopping)
                    seconds = round(time.monotonic() - started, 2)
                    log.info("step", extra={"label": held.label, "seconds": seconds})
        except DATABASE_DOWN as error:
            log.warning("The database failed: %s", error)
        except Exception:
            log.exception("The worker met a fault in onnx-bisect")
        finally:
            with self._lock:
                self._held.pop(slot, None)
                self._free[queue].append(slot)

    def _claim(self, slot: Slot, step: int, queue: Queue) -> Claim | None:
        cancelled = slot.workspace.sandbox.cancelled
        with self._claiming:
            if self.stopping.is_set():
                return None
            # One suspect at a time, so that a step that kills workers takes no other down with it.
            has_suspect = any(each.suspect for each in list(self._held.values()))
            if held := steps.claim(self.service, step, queue, self.name, suspects=not has_suspect):
                with self._lock:
                    self._held[slot] = held
                    cancelled.set() if self.stopping.is_set() else cancelled.clear()
            return held

    def _beat(self) -> None:
        holding = dict(self._held)
        kept, idle = steps.renew(self.service, list(holding.values())), PRIORITY["idle"]
        waiting = steps.overlooked(self.service) if idle in kept.values() else {}
        for slot, held in holding.items():
            gives_way = kept.get(held.step) == idle and waiting.get(held.queue, idle) < idle
            with self._lock:
                if (held.step not in kept or gives_way) and self._held.get(slot) is held:
                    slot.workspace.sandbox.cancelled.set()
        if time.monotonic() - self._reported_at > REPORT_SECONDS:
            self._report()

    def _recover(self) -> None:
        """Send again the steps whose worker or whose task was lost."""
        try:
            if self._beats_in_a_row >= BEATS_OF_GRACE:
                steps.reap(self.service, conclusion.fail)
            steps.resend_lost(self.service)
        except DATABASE_DOWN:
            self._beats_in_a_row = 0
            raise
        except MachineError:
            pass  # The broker is down, which /readyz and Celery both say.
        self._beats_in_a_row += 1

    def _report(self) -> None:
        with self.service.write() as session:
            moment = now(session)
            for queue, count in self.slots.items():
                session.merge(WorkerRow(name=self.name, queue=queue, slots=count, seen_at=moment))
        self._reported_at = time.monotonic()

    def _new_slot(self) -> Slot:
        return Slot(self.service, self.name, self._open_workspace)
