"""The web application: the API, the probes and the dashboard, behind one guard."""

from importlib.metadata import version
from typing import Any

from fastapi import Depends, FastAPI
from prometheus_client import CollectorRegistry, ProcessCollector

from service.api import candidates, findings, fleet, health, jobs, problems, repros, stored
from service.api.common import ReadableJson, check_text
from service.api.guard import Guard
from service.context import Service
from service.dashboard import refusals, site

API = "/api/v1"


class App(FastAPI):
    def openapi(self) -> dict[str, Any]:
        """FastAPI's document, with what the guard and the error handlers add to every route."""
        document = super().openapi()
        components = document["components"]
        components["schemas"]["Problem"] = problems.Problem.model_json_schema()
        components["securitySchemes"] = {"token": {"type": "http", "scheme": "bearer"}}
        document["security"] = [{"token": []}, {}]
        content = {problems.MEDIA_TYPE: {"schema": {"$ref": "#/components/schemas/Problem"}}}
        for operation in (each for path in document["paths"].values() for each in path.values()):
            responses = operation["responses"]
            responses.pop("422", None)
            responses["4XX"] = {"description": "The request was refused.", "content": content}
            responses["503"] = {"description": "A part of the service is down.", "content": content}
        for unused in ("HTTPValidationError", "ValidationError"):
            components["schemas"].pop(unused, None)
        return document


def create_app(service: Service) -> FastAPI:
    """Make the application, on a migrated database. Routes use `app.state.service`."""
    app = App(
        title="onnx-bisect",
        version=version("onnx-bisect"),
        summary="From a model that crashes ONNX or ONNX Runtime to the commit that fixed it.",
        # FastAPI's two viewers load their scripts from another host. The dashboard has /docs.
        docs_url=None,
        redoc_url=None,
        dependencies=[Depends(check_text)],
        default_response_class=ReadableJson,
        generate_unique_id_function=lambda route: route.name,
    )
    app.state.service = service
    app.state.metrics = registry = CollectorRegistry()
    registry.register(health.Tallies(service))
    ProcessCollector(registry=registry)
    site.install(app)
    app.add_middleware(Guard, service=service, explain=refusals.explain)
    app.add_middleware(health.Timing, registry=registry)
    app.include_router(health.router)
    for part in (repros, stored, jobs, findings, candidates, fleet):
        app.include_router(part.router, prefix=API)
    return app
