"""Open the service of the ONNX_BISECT_* variables, in a process that will serve it or work."""

from onnx_bisect.builds.toolchain import Toolchain
from onnx_bisect.sandbox.sandbox import Sandbox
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
    """Refuse now what would otherwise fail every job: no sandbox, or no store."""
    logs.configure(service.redact)
    service.store.check()
    _ = Sandbox(service.settings, Toolchain(service.settings).run_tool).bwrap
