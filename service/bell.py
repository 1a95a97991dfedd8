"""The doorbell. A ring says only "look at this queue"; a lost or doubled ring does no harm."""

import logging
import threading
from concurrent.futures import ThreadPoolExecutor
from typing import Any, Protocol

from onnx_bisect.errors import BadInput
from service.settings import ServiceSettings
from service.tables import QUEUES, Queue

log = logging.getLogger(__name__)

WORK_TASK = "onnx_bisect.work"
# Idle workers ring again for whatever still waits, so an old ring is only litter.
RING_EXPIRES_SECONDS = 60


class Bell(Protocol):
    def ring(self, queue: Queue) -> None:
        """Never blocks and never fails."""

    def works(self) -> bool: ...


class LocalBell:
    """For the embedded worker's threads."""

    def __init__(self) -> None:
        self._rings = {queue: threading.Semaphore(0) for queue in QUEUES}

    def ring(self, queue: Queue) -> None:
        self._rings[queue].release()

    def wait(self, queue: Queue) -> None:
        self._rings[queue].acquire()

    def works(self) -> bool:
        return True


class BrokerBell:
    def __init__(self, settings: ServiceSettings) -> None:
        self.celery = celery_app(settings)
        self._sender = ThreadPoolExecutor(1, "bell")

    def ring(self, queue: Queue) -> None:
        self._sender.submit(self._send, queue)

    def works(self) -> bool:
        try:
            with self.celery.connection_for_write() as connection:
                connection.ensure_connection(max_retries=0)
        except Exception:  # kombu passes on redis-py's errors as well as its own
            return False
        return True

    def _send(self, queue: Queue) -> None:
        try:
            self.celery.send_task(
                WORK_TASK, [queue], queue=broker_queue(queue), expires=RING_EXPIRES_SECONDS
            )
        except Exception as error:
            log.warning("The broker took no message (%s). The step waits in the database.", error)


def broker_queue(queue: Queue) -> str:
    return f"onnx-bisect.{queue}"


def celery_app(settings: ServiceSettings) -> Any:
    from celery import Celery

    url = settings.broker_url.get_secret_value() if settings.broker_url else ""
    if not url.startswith(("redis://", "rediss://", "redis+socket://")):
        raise BadInput("ONNX_BISECT_BROKER_URL must name Redis, as in redis://HOST:6379/0.")
    app = Celery("onnx_bisect", broker=url, set_as_current=False)
    app.conf.update(
        task_ignore_result=True,
        task_publish_retry=False,
        broker_transport_options={"socket_connect_timeout": 2, "max_retries": 0},
    )
    return app


def open_bell(settings: ServiceSettings) -> Bell:
    return BrokerBell(settings) if settings.broker_url else LocalBell()
