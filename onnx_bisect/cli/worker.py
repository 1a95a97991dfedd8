"""The command `worker`."""

from typing import Annotated

import typer

from onnx_bisect.cli.common import Home, Repo, RuntimeSrc
from onnx_bisect.cli.serve import Slots, open_service


def worker(
    slots: Slots = None,
    check: Annotated[
        bool, typer.Option("--check", help="Only check that a worker on this host is alive.")
    ] = False,
    runtime_src: RuntimeSrc = None,
    repo: Repo = None,
    home: Home = None,
) -> None:
    """Build and run for a service that has a broker."""
    from onnx_bisect.core.errors import MachineError
    from service.opening import prepare_to_run
    from workers import processes
    from workers.worker import alive_here, slots_from

    service = open_service(repo=repo, home=home, runtime_src=runtime_src)
    if check:
        if not (names := alive_here(service)):
            raise MachineError("No worker on this host has reported to the database lately.")
        typer.echo("\n".join(names))
        return
    counts = slots_from(slots or (), service.settings.jobs)
    prepare_to_run(service)
    processes.run(service, counts)
