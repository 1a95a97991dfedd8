"""Write every operator schema of an onnx wheel: list_schemas OUTPUT. Runs on Python 3.9."""

import hashlib
import importlib
import json
import sys
from pathlib import Path
from typing import Any


def fingerprint(*parts: object) -> str:
    return hashlib.sha256(repr(parts).encode()).hexdigest()[:16]


def parameter(formal: Any) -> dict[str, Any]:
    # Renamed in 1.14.
    kind = formal.type_str if hasattr(formal, "type_str") else formal.typeStr
    return {"name": formal.name, "type": kind, "optional": formal.option.name == "Optional"}


def describe(schema: Any) -> dict[str, Any]:
    attributes = sorted(schema.attributes.items())
    constraints = {c.type_param_str: sorted(c.allowed_type_strs) for c in schema.type_constraints}
    body = schema._function_body if schema.has_function else b""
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
        "attributes": fingerprint(
            [(name, int(a.type), a.required, a._default_value) for name, a in attributes]
        ),
        "doc": fingerprint((schema.doc or "").split()),
        "body": fingerprint(body, schema.has_context_dependent_function),
    }


if __name__ == "__main__":
    schemas = importlib.import_module("onnx.defs").get_all_schemas_with_history()
    Path(sys.argv[1]).write_text(json.dumps([describe(each) for each in schemas]))
