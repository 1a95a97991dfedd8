"""Waking workers. A wake-up says only "look at this queue", so it may be lost or doubled."""

import logging
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from onnx_bisect.core.errors import BadInput
from service.db.tables import Queue
from service.settings import ServiceSettings

log = logging.getLogger(__name__)

WORK_TASK = "onnx_bisect.work"
CHANNEL = "onnx-bisect"


class LocalWaker:
    """Wakes the worker in this process, if there is one."""

    def __init__(self) -> None:
        self.listener: Callable[[Queue], object] | None = None

    def wake(self, queue: Queue) -> None:
        if self.listener:
            self.listener(queue)

    def works(self) -> bool:
        return True


class BrokerWaker:
    """Wakes every worker through the broker, since any single one might be busy for an hour."""

    def __init__(self, settings: ServiceSettings) -> None:
        self.celery = celery_app(settings)
        self._sender = ThreadPoolExecutor(1, "waker")
        self._broken = False
        self._unsent: set[Queue] = set()

    def wake(self, queue: Queue) -> None:
        # Skip it if the same wake-up is still unsent: each one costs every worker a query.
        if queue not in self._unsent:
            self._unsent.add(queue)
            self._sender.submit(self._send, queue)

    def works(self) -> bool:
        try:
            with self.celery.connection_for_write() as connection:
                connection.ensure_connection(max_retries=0)
        except Exception:  # kombu passes on redis-py's errors as well as its own
            return False
        return True

    def _send(self, queue: Queue) -> None:
        self._unsent.discard(queue)
        try:
            # Undeclared, kombu takes the exchange for a direct one, and no worker hears it.
            exchange = self.celery.amqp.default_queue.exchange
            self.celery.send_task(WORK_TASK, [queue], declare=[exchange])
        except Exception as error:
            if not self._broken:
                log.warning("The broker takes no messages (%s). Workers go on by polling.", error)
            self._broken = True
        else:
            self._broken = False


def celery_app(settings: ServiceSettings) -> Any:
    from celery import Celery
    from kombu.common import Broadcast

    url = settings.broker_url.get_secret_value() if settings.broker_url else ""
    if not url.startswith(("redis://", "rediss://", "redis+socket://")):
        raise BadInput("ONNX_BISECT_BROKER_URL must name Redis, as in redis://HOST:6379/0.")
    app = Celery("onnx_bisect", broker=url, set_as_current=False)
    app.conf.update(
        task_queues=[Broadcast(CHANNEL)],  # type: ignore[no-untyped-call]
        task_default_queue=CHANNEL,
        task_ignore_result=True,
        task_publish_retry=False,
        broker_transport_options={"socket_connect_timeout": 2, "max_retries": 0},
    )
    return app
