"""The command `worker`."""

from onnx_bisect.cli.common import Home, Repo, RuntimeSrc
from onnx_bisect.cli.serve import Slots, open_service, prepare_to_run


def worker(
    slots: Slots = None, runtime_src: RuntimeSrc = None, repo: Repo = None, home: Home = None
) -> None:
    """Run a Celery worker, which builds and runs for a service that has a broker."""
    from workers import celery_worker
    from workers.worker import Worker, slots_from

    service = open_service(repo=repo, home=home, runtime_src=runtime_src)
    counts = slots_from(slots or (), service.settings.jobs)
    prepare_to_run(service)
    celery_worker.run(Worker(service, counts))
