"""The worker inside `serve`, for a service with no broker."""

from collections.abc import Iterator
from contextlib import contextmanager

from service.wakeups import LocalWaker
from workers.worker import Worker


@contextmanager
def embedded(worker: Worker) -> Iterator[Worker]:
    waker = worker.service.waker
    assert isinstance(waker, LocalWaker)
    waker.listener = worker.wake
    worker.start()
    try:
        yield worker
    finally:
        worker.stop()
