"""The app that `celery -A workers` finds, with the settings of the ONNX_BISECT_* variables."""

import sys

from pydantic import ValidationError

from onnx_bisect.core.errors import BadInput
from service.brokers import celery_app
from service.db.tables import Queue
from service.opening import opened, prepare_to_run
from service.settings import ServiceSettings
from workers import tasks
from workers.worker import Worker


def _open_worker(slots: dict[Queue, int]) -> Worker:
    service = opened(settings)
    prepare_to_run(service)
    return Worker(service, slots)


try:
    settings = ServiceSettings()
    app = celery_app(settings)
except (BadInput, ValidationError) as error:
    sys.exit(str(error))
tasks.install(app, _open_worker)
