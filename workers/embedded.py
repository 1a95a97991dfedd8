"""The worker inside `serve`, for a service with no broker: a thread for each slot."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from queue import Empty, PriorityQueue

from service.brokers import LocalBroker, Task
from workers.worker import Worker


@contextmanager
def embedded(worker: Worker) -> Iterator[Worker]:
    broker = worker.service.broker
    assert isinstance(broker, LocalBroker)
    worker.start()
    for queue, count in worker.slots.items():
        for _ in range(count):
            arguments = worker, broker.queues[queue]
            threading.Thread(target=_consume, args=arguments, name="step", daemon=True).start()
    try:
        yield worker
    finally:
        worker.stop()


def _consume(worker: Worker, tasks: PriorityQueue[Task]) -> None:
    while not worker.stopping.is_set():
        with suppress(Empty):
            task = tasks.get(timeout=1)
            worker.do(task.step, task.queue)
