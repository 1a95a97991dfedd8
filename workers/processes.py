"""`onnx-bisect worker`: a Celery worker for each queue, since Celery has one pool a process."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Mapping
from multiprocessing.connection import wait

from onnx_bisect.core.errors import BadInput, MachineError
from service.brokers import CeleryBroker
from service.context import Service
from service.db.tables import Queue
from workers import tasks
from workers.worker import Worker, new_name

STOPPING = {signal.SIGTERM, signal.SIGINT}


def run(service: Service, slots: Mapping[Queue, int]) -> None:
    """Work until SIGTERM or SIGINT. If one of the processes ends, all do."""
    if not isinstance(service.broker, CeleryBroker):
        raise BadInput(
            "A worker needs ONNX_BISECT_BROKER_URL, as in redis://HOST:6379/0. Without a broker, "
            "`onnx-bisect serve` does the work itself."
        )
    name, forking = new_name(), multiprocessing.get_context("fork")
    children = [
        forking.Process(target=_consume, args=(service, name, queue, count), name=queue)
        for queue, count in slots.items()
        if count
    ]
    if not children:
        raise BadInput("--slots leaves this worker no queue.")
    # A connection must not be shared across a fork.
    service.disconnect()
    for child in children:
        child.start()
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        wait([child.sentinel for child in children])
        failed = [child.name for child in children if child.sentinel in wait([child.sentinel], 0)]
    except KeyboardInterrupt:
        failed = []
    for number in STOPPING:
        signal.signal(number, signal.SIG_IGN)
    for child in children:
        child.terminate()
    for child in children:
        child.join()
    if dead := [child for child in children if child.name in failed and child.exitcode]:
        raise MachineError(
            f"The process of the queue {dead[0].name} ended with status {dead[0].exitcode}, so "
            "this worker has stopped. Its steps go to other workers, or wait until it is started."
        )


def _consume(service: Service, name: str, queue: Queue, count: int) -> None:
    assert isinstance(service.broker, CeleryBroker)
    # Ctrl-C is for the parent alone, which passes it on once.
    os.setpgid(0, 0)
    threading.Thread(target=_die_with_parent, daemon=True).start()
    app = service.broker.app
    tasks.install(app, lambda slots: Worker(service, slots, name=name))
    consumer = app.Worker(
        hostname=f"{queue}@{name}",
        queues=[queue],
        concurrency=count,
        quiet=True,
        without_gossip=True,
        without_mingle=True,
    )
    consumer.start()
    raise SystemExit(consumer.exitcode)


def _die_with_parent() -> None:
    parent = multiprocessing.parent_process()
    assert parent
    parent.join()
    os._exit(1)
