"""The one Celery task, which does a step, and how a Celery worker is set up to run it."""

import sys
from collections.abc import Callable
from typing import Any

from celery import bootsteps, signals
from celery.concurrency import get_implementation
from structlog.contextvars import bound_contextvars

from onnx_bisect.core.errors import BisectError
from service.brokers import STEP_TASK
from service.db.tables import Queue
from workers.worker import Worker


def install(app: Any, open_worker: Callable[[dict[Queue, int]], Worker]) -> None:
    """`open_worker` is called with the slots of each queue, if and when Celery starts a worker."""
    app.conf.update(
        # The work is done by child processes, and all threads share one heartbeat.
        worker_pool="threads",
        # Together: a worker takes a task only for a free slot, so none waits behind a long build.
        task_acks_late=True,
        worker_prefetch_multiplier=1,
        worker_cancel_long_running_tasks_on_connection_loss=False,
        worker_redirect_stdouts=False,
        broker_connection_max_retries=None,
        broker_connection_retry_on_startup=True,
    )
    # With a listener here, Celery leaves our logging as it is.
    signals.setup_logging.connect(lambda **_: None, weak=False)

    class Leases(bootsteps.StartStopStep):  # type: ignore[misc]
        requires = ("celery.worker.components:Pool",)
        worker: Worker

        def create(self, parent: Any) -> Worker:
            if parent.pool_cls is not get_implementation("threads"):
                sys.exit("These workers need Celery's thread pool. Leave out --pool.")
            try:
                queues = app.amqp.queues.consume_from
                Leases.worker = open_worker(dict.fromkeys(queues, parent.concurrency))
            except BisectError as error:
                sys.exit(str(error))
            return Leases.worker

        def close(self, parent: Any) -> None:
            """Before Celery waits for the running tasks, which might take an hour."""
            self.stop(parent)

    def step(task: Any, step: int, queue: Queue) -> None:
        with bound_contextvars(task=task.request.id):
            Leases.worker.do(step, queue)

    app.steps["worker"].add(Leases)
    app.task(step, name=STEP_TASK, bind=True, shared=False)
