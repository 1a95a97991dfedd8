"""The worker inside `serve`, for a service with no broker."""

from collections.abc import Iterator
from contextlib import contextmanager

from service.bell import LocalBell
from workers.worker import Worker


@contextmanager
def embedded(worker: Worker) -> Iterator[Worker]:
    bell = worker.service.bell
    assert isinstance(bell, LocalBell)
    bell.listener = worker.wake
    worker.start()
    try:
        yield worker
    finally:
        worker.stop()
