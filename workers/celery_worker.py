"""The Celery worker. Its one task takes ready steps from the database and does them.

A message is acknowledged on arrival and carries no work, so none of Celery's redelivery applies:
leases bring lost work back, however long a build takes.
"""

from typing import Any

from celery import signals
from structlog.contextvars import bound_contextvars

from onnx_bisect.core.errors import BadInput
from service.db.tables import Queue
from service.wakeups import WORK_TASK, BrokerWaker
from workers.worker import Worker


def run(worker: Worker) -> None:
    """Run the worker under Celery until SIGTERM or SIGINT."""
    waker = worker.service.waker
    if not isinstance(waker, BrokerWaker):
        raise BadInput(
            "A worker needs ONNX_BISECT_BROKER_URL, as in redis://HOST:6379/0. Without a broker, "
            "`onnx-bisect serve` does the work itself."
        )
    app = waker.celery
    app.conf.update(
        broker_connection_max_retries=None,
        broker_connection_retry_on_startup=True,
        worker_enable_remote_control=False,
        worker_cancel_long_running_tasks_on_connection_loss=False,
    )

    def work(task: Any, queue: Queue) -> None:
        with bound_contextvars(task=task.request.id):
            worker.work(queue)

    app.task(work, name=WORK_TASK, bind=True, shared=False)
    # With a listener here, Celery leaves our logging as it is.
    signals.setup_logging.connect(lambda **_: None, weak=False)
    signals.worker_shutting_down.connect(lambda **_: worker.stop(), weak=False)
    consumer = app.Worker(
        hostname=worker.name,
        # Threads, because the work is done by child processes. One more takes wake-ups meanwhile.
        pool="threads",
        concurrency=sum(worker.slots.values()) + 1,
        quiet=True,
        redirect_stdouts=False,
        without_gossip=True,
        without_mingle=True,
        without_heartbeat=True,
    )
    worker.start()
    try:
        consumer.start()
    finally:
        worker.stop()
