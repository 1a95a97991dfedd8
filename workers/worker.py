"""A worker: slots that take steps from the database, and the heartbeat that keeps their leases.

The embedded worker and a Celery worker are both this; they differ only in who calls `work`.
"""

import logging
import os
import secrets
import socket
import threading
import time
from collections.abc import Iterable, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

from sqlalchemy import delete
from structlog.contextvars import bound_contextvars

from onnx_bisect.core.errors import BadInput
from onnx_bisect.workspace import Workspace
from service import conclusion
from service.context import Service
from service.db import queries
from service.db.database import now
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
    ) -> None:
        self.service = service
        # In containers, a restarted worker has the host name and process id of the one before.
        self.name = f"{socket.gethostname()}-{os.getpid()}-{secrets.token_hex(2)}"
        self.slots = {queue: count for queue, count in slots.items() if count}
        self.stopping = threading.Event()
        self._open_workspace = open_workspace
        self._free = {
            queue: [self._new_slot() for _ in range(count)] for queue, count in self.slots.items()
        }
        self._held: dict[Slot, Claim] = {}
        # Queues that were woken while all their slots were taken.
        self._missed: set[Queue] = set()
        self._lock = threading.Lock()
        self._claiming = threading.Lock()
        self._threads = ThreadPoolExecutor(sum(self.slots.values()) + 1, "step")
        self._reported_at = 0.0

    def start(self) -> None:
        self._report()
        beat = min(BEAT_SECONDS, self.service.settings.lease_seconds / 4)
        schedule.repeat(self._beat, beat, self.stopping)
        # Only workers with planning slots need to reach the repository and Slack.
        schedule.start(self._new_slot(), self.stopping, for_the_fleet="plan" in self.slots)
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
        with suppress(*DATABASE_DOWN), self.service.write() as session:
            session.execute(delete(WorkerRow).filter_by(name=self.name))

    def wake(self, queue: Queue) -> None:
        """Call `work` on one of the worker's threads, without waiting for it."""
        if not self.stopping.is_set():
            self._threads.submit(self.work, queue)

    def work(self, queue: Queue) -> None:
        """Do steps of this queue until none is ready. Returns at once where no slot is free."""
        with self._lock:
            self._missed.add(queue)
            if not self._free.get(queue):
                return
            slot = self._free[queue].pop()
        while True:
            with self._lock:
                if queue not in self._missed:
                    self._free[queue].append(slot)
                    return
                self._missed.remove(queue)
            try:
                self._drain(slot, queue)
            except DATABASE_DOWN as error:
                log.warning("The database failed: %s", error)
            except Exception:
                log.exception("The worker met a fault in onnx-bisect")

    def _drain(self, slot: Slot, queue: Queue) -> None:
        while held := self._claim(slot, queue):
            started = time.monotonic()
            try:
                with bound_contextvars(job=held.job, step=held.step, queue=queue):
                    attempt(slot, held, self.stopping)
                    seconds = round(time.monotonic() - started, 2)
                    log.info("step", extra={"label": held.label, "seconds": seconds})
            finally:
                with self._lock:
                    del self._held[slot]

    def _claim(self, slot: Slot, queue: Queue) -> Claim | None:
        cancelled = slot.workspace.sandbox.cancelled
        with self._claiming:
            if self.stopping.is_set():
                return None
            # One suspect at a time, so that a step that kills workers takes no other down with it.
            has_suspect = any(each.suspect for each in list(self._held.values()))
            if held := steps.claim(self.service, queue, self.name, suspects=not has_suspect):
                with self._lock:
                    self._held[slot] = held
                    cancelled.set() if self.stopping.is_set() else cancelled.clear()
            return held

    def _beat(self) -> None:
        holding = dict(self._held)
        # Before reaping, so that after an outage a worker does not take its own steps for lost.
        kept = steps.renew(self.service, list(holding.values()))
        steps.reap(self.service, conclusion.fail)
        waiting = steps.overlooked(self.service)
        idle = PRIORITY["idle"]
        for slot, held in holding.items():
            gives_way = kept.get(held.step) == idle and waiting.get(held.queue, idle) < idle
            with self._lock:
                if (held.step not in kept or gives_way) and self._held.get(slot) is held:
                    slot.workspace.sandbox.cancelled.set()
        for queue in waiting:
            for _ in range(len(self._free.get(queue, ()))):
                self.wake(queue)
        if time.monotonic() - self._reported_at > REPORT_SECONDS:
            self._report()

    def _report(self) -> None:
        with self.service.write() as session:
            moment = now(session)
            for queue, count in self.slots.items():
                session.merge(WorkerRow(name=self.name, queue=queue, slots=count, seen_at=moment))
        self._reported_at = time.monotonic()

    def _new_slot(self) -> Slot:
        return Slot(self.service, self.name, self._open_workspace)
