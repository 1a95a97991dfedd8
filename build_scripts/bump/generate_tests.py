"""Write ONNX's node tests from their Python sources: generate_tests REQUEST FOLDER.

FOLDER gets the layout in which ONNX shipped them before 1.23, and `skipped.json`. Each test's
`data.json` also names the module that made it.
"""

import importlib
import json
import pkgutil
import sys
from pathlib import Path
from types import SimpleNamespace
from typing import Any

PACKAGE = "onnx.backend.test.case.node"
onnx: Any = importlib.import_module("onnx")


def stand_in_schemas(versions: dict[str, list[int]]) -> None:
    """Answer for the operators that these sources define otherwise than the wheel beneath them."""
    real = onnx.defs.get_schema

    def get_schema(operator: str, *arguments: Any, **named: Any) -> Any:
        given = [*arguments, *named.values()]
        domain = next((each for each in given if isinstance(each, str)), "")
        limit = next((each for each in given if isinstance(each, int)), sys.maxsize)
        known = [each for each in versions.get(f"{domain}:{operator}", []) if each <= limit]
        if not known:
            return real(operator, *arguments, **named)
        return SimpleNamespace(
            since_version=max(known),
            has_function=False,
            has_context_dependent_function=False,
            function_opset_versions=[],
            context_dependent_function_opset_versions=[],
        )

    onnx.defs.get_schema = get_schema


def proto_of(value: Any, declared: Any) -> Any:
    if isinstance(value, onnx.TensorProto):
        return value
    kind = declared.type.WhichOneof("value")
    maker = {
        "sequence_type": "from_list",
        "optional_type": "from_optional",
        "map_type": "from_dict",
    }
    return getattr(onnx.numpy_helper, maker.get(kind, "from_array"))(value, declared.name)


def write(case: Any, generator: str, folder: Path) -> None:
    about = {"rtol": case.rtol, "atol": case.atol, "generator": generator}
    files = {
        "model.onnx": case.model.SerializeToString(),
        "data.json": json.dumps(about).encode(),
    }
    graph = case.model.graph
    for number, (inputs, outputs) in enumerate(case.data_sets):
        for side, values, names in (
            ("input", inputs, graph.input),
            ("output", outputs, graph.output),
        ):
            for place, pair in enumerate(zip(values, names)):
                path = f"test_data_set_{number}/{side}_{place}.pb"
                files[path] = proto_of(*pair).SerializeToString()
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)


def main(request_path: str, folder: str) -> None:
    request = json.loads(Path(request_path).read_text())
    stand_in_schemas(request["other_versions"])
    package = importlib.import_module(PACKAGE)
    skipped = {}
    # The module that made each of the package's tests.
    generators: list[str] = []
    for module in pkgutil.walk_packages(package.__path__, f"{PACKAGE}."):
        if request["generators"] and module.name not in request["generators"]:
            continue
        try:
            # Importing a module makes its tests.
            importlib.import_module(module.name)
        except Exception as error:
            skipped[module.name.rpartition(".")[2]] = f"{type(error).__name__}: {error}"[:200]
        generators += [module.name] * (len(package._NodeTestCases) - len(generators))
    for case, generator in zip(package._NodeTestCases, generators):
        try:
            write(case, generator, Path(folder, case.name))
        except Exception as error:
            skipped[case.name] = f"{type(error).__name__}: {error}"[:200]
    Path(folder, "skipped.json").write_text(json.dumps(skipped))


if __name__ == "__main__":
    main(*sys.argv[1:])
