"""Everything that a program may rely on, one fact a line.

`python -m tests.compatibility.surface > tests/compatibility/surface.txt` records a release.
"""

import inspect
import tempfile
from collections.abc import Iterator
from pathlib import Path

import typer
from pydantic import BaseModel

import onnx_bisect
from onnx_bisect.cli.app import app
from service.app import create_app
from service.context import Service
from service.settings import ServiceSettings

# A caller must give what is marked so. Such a line may vanish, and may not be added.
REQUIRED = " is required"


def surface() -> set[str]:
    command = typer.main.get_command(app)
    settings = [f"setting {name}" for name in ServiceSettings.model_fields]
    return {*_command("onnx-bisect", command), *_openapi(), *_python(), *settings}


def _command(name: str, command) -> Iterator[str]:
    yield f"command {name}"
    positional = [each for each in command.params if each.param_type_name == "argument"]
    for each in command.params:
        spellings = [*each.opts, *each.secondary_opts]
        if each in positional:
            spellings = [f"argument{positional.index(each)}"]
        for spelling in spellings:
            place = f"command {name}: {spelling}"
            yield place + (" is a switch" if getattr(each, "is_flag", False) else " takes a value")
            yield from [f"{place} repeats"] * each.multiple
            yield from [f"{place} reads {each.envvar}"] * bool(each.envvar)
            yield from [place + REQUIRED] * each.required
    for child, inner in getattr(command, "commands", {}).items():
        yield from _command(f"{name} {child}", inner)


def _openapi() -> Iterator[str]:
    """It holds every job's options, and every report: what the commands print with --json."""
    with tempfile.TemporaryDirectory() as home:
        service = Service(ServiceSettings(home=Path(home)))
        document = create_app(service).openapi()
        service.engine.dispose()
    for path, methods in document["paths"].items():
        for method, route in methods.items():
            place = f"route {method.upper()} {path}"
            yield place
            for each in route.get("parameters", ()):
                parameter = f"{place}: {each['in']} {each['name']}"
                yield from _schema(parameter, each["schema"])
                yield from [parameter + REQUIRED] * each["required"]
            bodies = {"request": route.get("requestBody", {}), **route["responses"]}
            for name, body in bodies.items():
                for media, content in body.get("content", {}).items():
                    yield from _schema(f"{place}: {name} {media}", content.get("schema", {}))
    for name, schema in document["components"]["schemas"].items():
        yield from _schema(f"json {name}", schema)
        if name.endswith(("Options", "Request")):
            yield from (f"json {name}.{key}{REQUIRED}" for key in schema.get("required", ()))


def _schema(place: str, schema: dict) -> Iterator[str]:
    if "$ref" in schema:
        yield f"{place} = {schema['$ref'].rpartition('/')[2]}"
    if "type" in schema:
        yield f"{place} = {schema['type']}"
    for value in schema.get("enum", [schema["const"]] if "const" in schema else []):
        yield f"{place} = {value!r}"
    for each in (*schema.get("anyOf", ()), *schema.get("oneOf", ())):
        yield from _schema(place, each)
    for key, each in schema.get("properties", {}).items():
        yield from _schema(f"{place}.{key}", each)
    for each in (schema.get("items"), schema.get("additionalProperties")):
        if isinstance(each, dict):
            yield from _schema(f"{place}[]", each)


def _python() -> Iterator[str]:
    for name in onnx_bisect.__all__:
        value = getattr(onnx_bisect, name)
        if inspect.isclass(value):
            yield from _class(name, value)
        else:
            yield from _function(name, value)
    sample = {"status": "fixed", "repro": "", "model": "", "history": ""}
    report = onnx_bisect.FindReport(**sample, action="infer", triage=sample)
    yield from _class("FindReport.triage", type(report.triage))
    yield from _class("FindReport.finding()", type(report.finding()))


def _class(name: str, cls: type) -> Iterator[str]:
    for base in cls.__mro__:
        if base.__name__ in (*onnx_bisect.__all__, "Exception", "BaseModel"):
            yield f"python {name} is a {base.__name__}"
    inherited = dir(BaseModel if issubclass(cls, BaseModel) else Exception)
    for attribute in {*dir(cls), *getattr(cls, "model_fields", ())} - set(inherited):
        if not attribute.startswith("_"):
            yield f"python {name}.{attribute}"


def _function(name: str, function) -> Iterator[str]:
    for place, each in enumerate(inspect.signature(function).parameters.values()):
        parameter = f"python {name}: argument {place}, {each.name}"
        yield parameter
        yield from [parameter + REQUIRED] * (each.default is each.empty)


if __name__ == "__main__":
    print("\n".join(sorted(surface())))
