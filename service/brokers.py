"""The queues that carry steps to workers: Celery's, or this process's own.

A task only names a step, and whoever gets it claims that step in the database. So a task that
comes twice does nothing, and one that is lost is sent again (`steps.resend_lost`).
"""

import logging
from concurrent.futures import ThreadPoolExecutor
from queue import PriorityQueue
from typing import Any, NamedTuple

from onnx_bisect.core.errors import BadInput, MachineError
from service.db.tables import QUEUES, Queue
from service.settings import ServiceSettings

log = logging.getLogger(__name__)

STEP_TASK = "onnx_bisect.step"
REDIS, RABBITMQ = ("redis://", "rediss://", "redis+socket://"), ("amqp://", "amqps://")
LEAST_URGENT = 3
# RabbitMQ closes the channel of a task that runs for longer; by default, after 30 minutes.
LONGEST_TASK_MS = 7 * 24 * 3600 * 1000


class Task(NamedTuple):
    """Tasks sort in the order in which they should start."""

    priority: int
    step: int
    queue: Queue


class LocalBroker:
    """For the worker inside `serve`."""

    def __init__(self) -> None:
        self.queues: dict[Queue, PriorityQueue[Task]] = {name: PriorityQueue() for name in QUEUES}

    def send(self, task: Task) -> None:
        self.queues[task.queue].put(task)

    def length(self, queue: Queue) -> int:
        return self.queues[queue].qsize()

    def works(self) -> bool:
        return True


class CeleryBroker:
    def __init__(self, settings: ServiceSettings) -> None:
        self.app = celery_app(settings)
        self._is_rabbitmq = self.app.conf.broker_url.startswith(RABBITMQ)
        # No request or step waits for a broker that is down.
        self._sender = ThreadPoolExecutor(1, "sender")
        self._unsent: set[Task] = set()
        self._broken = False

    def send(self, task: Task) -> None:
        if task not in self._unsent:
            self._unsent.add(task)
            self._sender.submit(self._publish, task)

    def length(self, queue: Queue) -> int:
        """How many tasks wait, in the broker or to be sent to it."""
        unsent = sum(each.queue == queue for each in self._unsent.copy())
        try:
            with self.app.connection_for_write() as connection:
                connection.ensure_connection(max_retries=0)
                declared = self.app.amqp.queues[queue](connection.default_channel).queue_declare()
        except Exception as error:  # kombu passes on its transports' errors as well as its own
            raise MachineError(f"The broker does not answer: {error}") from error
        return int(declared.message_count) + unsent

    def works(self) -> bool:
        try:
            self.length("plan")
        except MachineError:
            return False
        return True

    def _publish(self, task: Task) -> None:
        # On Redis the lowest number goes first, and on RabbitMQ the highest.
        priority = LEAST_URGENT - task.priority if self._is_rabbitmq else task.priority
        try:
            self.app.send_task(
                STEP_TASK, [task.step, task.queue], queue=task.queue, priority=priority
            )
        except Exception as error:
            if not self._broken:
                log.warning("The broker takes no tasks (%s). They are sent again later.", error)
            self._broken = True
        else:
            self._broken = False
        finally:
            self._unsent.discard(task)


def celery_app(settings: ServiceSettings) -> Any:
    from celery import Celery
    from kombu import entity

    url = settings.broker_url.get_secret_value() if settings.broker_url else ""
    if not url.startswith(REDIS + RABBITMQ):
        raise BadInput(
            "ONNX_BISECT_BROKER_URL must name Redis or RabbitMQ, as in redis://HOST:6379/0 or "
            "amqp://USER:PASSWORD@HOST/VHOST."
        )
    arguments = {"x-max-priority": LEAST_URGENT, "x-consumer-timeout": LONGEST_TASK_MS}
    queues = [
        entity.Queue(name, name, name, queue_arguments=arguments)  # type: ignore[no-untyped-call]
        for name in QUEUES
    ]
    app = Celery("onnx_bisect", broker=url, set_as_current=False)
    app.conf.update(
        task_queues=queues,
        task_default_queue="plan",
        task_create_missing_queues=False,
        task_ignore_result=True,
        task_publish_retry=False,
        broker_transport_options={
            "max_retries": 0,
            "socket_connect_timeout": 2,
            # On Redis, each priority of a queue is a list: build, build:1, build:2 and build:3.
            "priority_steps": list(range(LEAST_URGENT + 1)),
            "sep": ":",
        },
    )
    return app
