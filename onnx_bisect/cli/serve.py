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
    from service.brokers import LocalBroker
    from service.opening import prepare_to_run
    from workers.embedded import embedded
    from workers.worker import Worker, slots_from

    with server.listen(host, port) as listener, ExitStack() as stack:
        exposed = not is_loopback(listener.getsockname()[0])
        service = open_service(
            repo=repo, home=home, runtime_src=runtime_src, require_tokens=exposed or None
        )
        prepare_to_run(service)
        if isinstance(service.broker, LocalBroker):
            counts = slots_from(slots or (), service.settings.jobs)
            stack.enter_context(embedded(Worker(service, counts)))
        elif slots:
            raise BadInput("With a broker, `serve` does no work. Give --slots to `worker`.")
        server.serve(service, listener)


def open_service(**overrides: object) -> "Service":
    """The service of the ONNX_BISECT_* variables and these options, with its database migrated."""
    require_linux("The service")

    from service.opening import opened
    from service.settings import ServiceSettings

    given = {name: value for name, value in overrides.items() if value is not None}
    return opened(ServiceSettings(**given))  # type: ignore[arg-type]
