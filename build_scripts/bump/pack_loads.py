"""Make one-node models that ask a runtime for a kernel: pack_loads REQUEST FOLDER.

FOLDER gets a case for each node of the request, and `loads.json` with their names.
"""

import json
import sys
from pathlib import Path
from typing import Any

from onnx import AttributeProto, TensorProto, TypeProto, helper

from build_scripts.bump.cases import Case
from build_scripts.bump.pack_tests import store

# The kernel is looked up before it reads its attributes, so these need only get past inference.
FILLERS: dict[int, Any] = {
    AttributeProto.FLOAT: 1.0,
    AttributeProto.INT: 1,
    AttributeProto.STRING: "",
    AttributeProto.FLOATS: [1.0, 1.0],
    AttributeProto.INTS: [1, 1],
    AttributeProto.STRINGS: ["a", "b"],
}


def type_of(text: str, rank: Any) -> TypeProto:
    kind, _, inner = text.removesuffix(")").partition("(")
    if kind == "seq":
        return helper.make_sequence_type_proto(type_of(inner, rank))
    if kind == "optional":
        return helper.make_optional_type_proto(type_of(inner, rank))
    element = TensorProto.DataType.Value(inner.upper())
    return helper.make_tensor_type_proto(element, rank and [None] * rank)


def model_of(node: dict[str, Any]) -> bytes:
    inputs = [
        helper.make_value_info(f"x{place}", type_of(text, node["rank"]))
        for place, text in enumerate(node["inputs"])
        if text
    ]
    names = [f"x{place}" if text else "" for place, text in enumerate(node["inputs"])]
    results = [f"y{place}" for place in range(node["outputs"])]
    attributes = {name: FILLERS[kind] for name, kind in node["required"].items()}
    made = helper.make_node(node["operator"], names, results, domain=node["domain"], **attributes)
    outputs = [helper.make_empty_tensor_value_info(name) for name in results]
    opsets = [
        helper.make_opsetid(*each) for each in {"": 13, node["domain"]: node["version"]}.items()
    ]
    graph = helper.make_graph([made], "load", inputs, outputs)
    model = helper.make_model(graph, ir_version=node.get("ir_version", 8), opset_imports=opsets)
    return model.SerializeToString()


def main(request: Path, folder: Path) -> None:
    names = []
    for node in json.loads(request.read_text()):
        try:
            names.append(store(Case(model_of(node)), folder))
        except (KeyError, ValueError):
            # It needs a graph, a map or a type that we cannot write.
            names.append("")
    (folder / "loads.json").write_text(json.dumps(names))


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
