"""The command `serve`, and what the service's other commands share."""

from typing import TYPE_CHECKING, Annotated

import typer

from onnx_bisect.cli.common import Home, Repo, RuntimeSrc
from onnx_bisect.core.host import require_linux

if TYPE_CHECKING:
    from service.context import Service

Slots = Annotated[
    list[str] | None,
    typer.Option(
        "--slots",
        metavar="QUEUE=N",
        help="How many steps of a queue (plan, quick, build, runtime) run at once. 0 leaves the "
        "queue to other workers.",
    ),
]


def serve(
    host: Annotated[
        str, typer.Option(help="The address to listen on. Any but loopback needs API tokens.")
    ] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes a free one.")] = 8000,
    slots: Slots = None,
    runtime_src: RuntimeSrc = None,
    repo: Repo = None,
    home: Home = None,
) -> None:
    """Run the REST API and the dashboard.

    Where no broker is set, it does the work too.
    """
    from contextlib import ExitStack

    from onnx_bisect.core.errors import BadInput
    from service import server
    from service.api.guard import is_loopback
    from service.wakeups import LocalWaker
    from workers.embedded import embedded
    from workers.worker import Worker, slots_from

    with server.listen(host, port) as listener, ExitStack() as stack:
        exposed = not is_loopback(listener.getsockname()[0])
        service = open_service(
            repo=repo, home=home, runtime_src=runtime_src, require_tokens=exposed or None
        )
        prepare_to_run(service)
        if isinstance(service.waker, LocalWaker):
            counts = slots_from(slots or (), service.settings.jobs)
            stack.enter_context(embedded(Worker(service, counts)))
        elif slots:
            raise BadInput("With a broker, `serve` does no work. Give --slots to `worker`.")
        server.serve(service, listener)


def open_service(**overrides: object) -> "Service":
    """The service of the ONNX_BISECT_* variables and these options, with its database migrated."""
    require_linux("The service")

    from service.context import Service
    from service.db.database import migrate
    from service.settings import ServiceSettings

    given = {name: value for name, value in overrides.items() if value is not None}
    service = Service(ServiceSettings(**given))  # type: ignore[arg-type]
    migrate(service.engine)
    return service


def prepare_to_run(service: "Service") -> None:
    """Refuse now what would otherwise fail every job: no sandbox, or no store."""
    from onnx_bisect.builds.toolchain import Toolchain
    from onnx_bisect.sandbox.sandbox import Sandbox
    from service import logs

    logs.configure(service.redact)
    service.store.check()
    _ = Sandbox(service.settings, Toolchain(service.settings).run_tool).bwrap
