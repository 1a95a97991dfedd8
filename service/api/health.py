"""Health, readiness and Prometheus metrics, and the log line of each request."""

import logging
import time
from collections.abc import Callable, Iterator

from fastapi import APIRouter, Request, Response
from prometheus_client import CONTENT_TYPE_LATEST, CollectorRegistry, Histogram, generate_latest
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, Metric
from prometheus_client.registry import Collector
from pydantic import BaseModel
from sqlalchemy import func, select
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from service.api.common import TheService, serves
from service.api.guard import PROBES
from service.api.problems import problem
from service.context import Service
from service.db import queries
from service.db.tables import Candidate, JobRow, Notice

log = logging.getLogger(__name__)
router = APIRouter(tags=["operations"])

METHODS = ("GET", "HEAD", "POST")


class Health(BaseModel):
    status: str = "ok"


class Readiness(Health):
    workers: int


@router.get("/healthz")
async def health() -> Health:
    """The process is up, and its database was migrated."""
    return Health()


@router.get("/readyz", response_model=Readiness)
def readiness(service: TheService) -> Readiness | Response:
    """The database, the shared store and the broker all answer."""
    with service.read() as session:
        workers = len(queries.workers(session))
    checks: dict[str, Callable[[], bool]] = {
        "shared store": service.store.works,
        "broker": service.broker.works,
    }
    if broken := [name for name, works in checks.items() if not works()]:
        return problem(503, f"Cannot reach the {' or the '.join(broken)}.")
    return Readiness(workers=workers)


@router.get("/metrics", **serves("text/plain"))
def metrics(request: Request) -> Response:
    """Jobs, queues, workers, builds, notices and request times, for Prometheus."""
    return Response(generate_latest(request.app.state.metrics), media_type=CONTENT_TYPE_LATEST)


class Tallies(Collector):
    """Counts for Prometheus, read from the database so that all API processes agree."""

    def __init__(self, service: Service) -> None:
        self._service = service

    def collect(self) -> Iterator[Metric]:
        with self._service.read() as session:
            for name, columns in (
                ("jobs", (JobRow.kind, JobRow.state)),
                ("candidates", (Candidate.decision,)),
                ("notices", (Notice.state,)),
            ):
                labels = [column.key for column in columns]
                tally = GaugeMetricFamily(f"onnx_bisect_{name}", f"Stored {name}", labels=labels)
                for count, *values in session.execute(
                    select(func.count(), *columns).group_by(*columns)
                ):
                    tally.add_metric(values, count)
                yield tally
            steps = GaugeMetricFamily("onnx_bisect_steps", "Open steps", labels=["queue", "state"])
            slots = GaugeMetricFamily("onnx_bisect_slots", "Live workers' slots", labels=["queue"])
            for status in queries.queues(session):
                steps.add_metric([status.queue, "queued"], status.queued)
                steps.add_metric([status.queue, "running"], status.running)
                slots.add_metric([status.queue], status.slots)
            yield from (steps, slots)
            totals = queries.build_totals(session)
        yield CounterMetricFamily("onnx_bisect_builds", "Builds made", totals.builds)
        yield CounterMetricFamily("onnx_bisect_build_hits", "Builds used again", totals.hits)
        yield CounterMetricFamily("onnx_bisect_build_seconds", "Time in builds", totals.seconds)
        yield GaugeMetricFamily("onnx_bisect_build_bytes", "Builds in the store", totals.size)


class Timing:
    def __init__(self, app: ASGIApp, registry: CollectorRegistry) -> None:
        self._app = app
        self._seconds = Histogram(
            "onnx_bisect_request_seconds",
            "Time until the response began",
            ["method", "route", "status"],
            registry=registry,
        )

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        started = time.monotonic()

        async def send_and_log(message: Message) -> None:
            if message["type"] == "http.response.start" and scope["path"] not in PROBES:
                seconds, status = time.monotonic() - started, message["status"]
                # Labels come from a closed set, or a stranger could make them without end.
                method = scope["method"] if scope["method"] in METHODS else "other"
                route = getattr(scope.get("route"), "name", "none")
                self._seconds.labels(method, route, status).observe(seconds)
                fields = {"method": method, "path": scope["path"], "status": status}
                log.info("request", extra={**fields, "ms": round(seconds * 1000)})
            await send(message)

        await self._app(scope, receive, send_and_log)
