"""Write every operator schema of an onnx wheel: list_schemas OUTPUT. Runs on Python 3.9."""

import hashlib
import importlib
import json
import sys
from pathlib import Path
from typing import Any

onnx: Any = importlib.import_module("onnx")


def fingerprint(*parts: object) -> str:
    return hashlib.sha256(repr(parts).encode()).hexdigest()[:16]


def parameter(formal: Any) -> dict[str, Any]:
    # Renamed in 1.14.
    kind = formal.type_str if hasattr(formal, "type_str") else formal.typeStr
    return {"name": formal.name, "type": kind, "optional": formal.option.name == "Optional"}


def shown(value: Any) -> str:
    if isinstance(value, list):
        return f"[{', '.join(map(shown, value))}]"
    if isinstance(value, bytes):
        return json.dumps(value.decode(errors="replace"))
    return f"{value:g}" if isinstance(value, float) else str(value)


def attribute(formal: Any) -> dict[str, Any]:
    default = formal.default_value
    return {
        "type": formal.type.name.lower(),
        "required": formal.required,
        "default": shown(onnx.helper.get_attribute_value(default)) if default.type else None,
    }


def texts(schema: Any) -> dict[str, str]:
    """What the specification says of the operator (under ""), and of each of its parts."""
    parts = (*schema.inputs, *schema.outputs, *schema.attributes.values())
    return {"": schema.doc or "", **{each.name: each.description for each in parts}}


def describe(schema: Any, is_newest: bool) -> dict[str, Any]:
    attributes = sorted(schema.attributes.items())
    constraints = {c.type_param_str: sorted(c.allowed_type_strs) for c in schema.type_constraints}
    # Its nodes alone: the function also holds the operator's text, and its opset.
    nodes = schema.function_body.node if schema.has_function else ()
    return {
        "name": schema.name,
        "domain": schema.domain,
        "since_version": schema.since_version,
        "deprecated": schema.deprecated,
        "has_function": schema.has_function or schema.has_context_dependent_function,
        "constraints": constraints,
        "inputs": [parameter(each) for each in schema.inputs],
        "outputs": [parameter(each) for each in schema.outputs],
        "required": {name: int(each.type) for name, each in attributes if each.required},
        "attributes": {name: attribute(each) for name, each in attributes},
        "doc": fingerprint((schema.doc or "").split()),
        "body": fingerprint([each.SerializeToString() for each in nodes]) if nodes else None,
        # Those of every version would be three times as much to store.
        "texts": texts(schema) if is_newest else None,
    }


def main(output: Path) -> None:
    schemas = sorted(onnx.defs.get_all_schemas_with_history(), key=lambda s: s.since_version)
    newest = {(each.domain, each.name): each for each in schemas}
    output.write_text(json.dumps([describe(s, s is newest[s.domain, s.name]) for s in schemas]))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
