"""Open the service of the ONNX_BISECT_* variables, in a process that will serve it or work."""

import gc
from importlib import import_module

from service import logs
from service.context import Service
from service.db.database import migrate
from service.settings import ServiceSettings


def opened(settings: ServiceSettings) -> Service:
    """The service, with its database migrated."""
    service = Service(settings)
    migrate(service.engine)
    return service


def prepare_to_run(service: Service) -> None:
    """Refuse now what would otherwise fail every job: no git, no sandbox, or no store."""
    import_module("git")
    # The command line hardly collects garbage, which a process that lasts cannot afford.
    gc.set_threshold(50_000)
    # What was imported stays, so no collection needs to visit it, or to copy it after a fork.
    gc.freeze()
    logs.configure(service.redact)
    service.store.check()
    _ = service.sandbox.bwrap
