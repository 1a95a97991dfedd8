"""Do one action through a released wheel's Python API: wheel_probe ACTION MODEL OUTPUT.

It imports little, since json, pathlib and typing would double the time of a bare run.
"""

from __future__ import annotations

import gc
import os
import sys

import bare  # type: ignore[import-not-found]
import crash_report  # type: ignore[import-not-found]

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# The model's `IR DOMAIN=OPSET...`. Where it is set, the run is made as bare.py says.
BARE = "PROBE_BARE"
MAX_MESSAGE = 4000
WRAPPERS = {
    "check": "checker",
    "infer": "shape_inference",
    "convert": "version_converter",
    "inline": "inliner",
}
INFERENCE_OPTIONS = {
    "infer": {},
    "infer-strict": {"strict_mode": True, "check_type": True},
    "infer-data-prop": {"strict_mode": True, "data_prop": True},
}


def is_too_new(onnx: Any, ir_version: int, opsets: list[tuple[str, int]]) -> bool:
    known = onnx.defs.C.schema_version_map()
    named = [(domain if domain != "ai.onnx" else "", version) for domain, version in opsets]
    newer = [domain for domain, version in named if domain in known and version > known[domain][1]]
    return ir_version > onnx.IR_VERSION or bool(newer)


def act(onnx: Any, action: str, path: str, data: bytes, model: Any) -> Any:
    if action.startswith("check"):
        given = path if "PROBE_BY_PATH" in os.environ else data
        return onnx.checker.check_model(given, full_check=action == "check-full")
    if action.startswith("infer"):
        return onnx.shape_inference.infer_shapes(data, **INFERENCE_OPTIONS[action])
    if action == "inline":
        return onnx.inliner.inline_local_functions(model)
    return onnx.version_converter.convert_version(model, int(action.partition(":")[2]))


def is_native(error: Exception) -> bool:
    return type(error) is RuntimeError or "onnx_cpp2py_export" in type(error).__module__


def main(action: str, path: str, output: str) -> None:
    # Imports are most of a run, and collecting during them frees nothing.
    gc.disable()
    crash_report.install()
    if BARE in os.environ:
        try:
            return run(action, path, output, os.environ[BARE].split())
        except (Exception, bare.Needed):
            os._exit(os.EX_TEMPFAIL)
    return run(action, path, output, None)


def run(action: str, path: str, output: str, versions: list[str] | None) -> None:
    stage = action.partition(":")[0]
    wrapper = WRAPPERS[stage.partition("-")[0]]
    try:
        onnx = bare.load(wrapper) if versions else __import__(f"onnx.{wrapper}")
    except ModuleNotFoundError as error:
        if error.name != "onnx.inliner":
            raise
        crash_report.result(outcome="not_applicable", message="This ONNX has no inliner.")
        return
    try:
        crash_report.stage("parse")
        with open(path, "rb") as file:
            data = file.read()
        if versions:
            model, pairs = bare.ModelProto(data), [each.split("=") for each in versions[1:]]
            too_new = is_too_new(onnx, int(versions[0]), [(d, int(v)) for d, v in pairs])
        else:
            model = onnx.ModelProto.FromString(data)
            opsets = [(each.domain, each.version) for each in model.opset_import]
            too_new = is_too_new(onnx, model.ir_version, opsets)
        crash_report.result(too_new=too_new)
        crash_report.stage(stage)
        produced = act(onnx, action, path, data, model)
        data = data if produced is None else produced.SerializeToString()
    except Exception as error:
        if versions and not is_native(error):
            raise
        crash_report.result(outcome="error", message=str(error)[:MAX_MESSAGE] or repr(error))
        return
    # Outside the `try`, since a full disk is no error of ONNX's.
    with open(output, "wb") as result:
        result.write(data)
    crash_report.result(outcome="ok")


if __name__ == "__main__":
    main(*sys.argv[1:])
    # Tearing down protobuf and numpy takes longer than most actions.
    os._exit(0)
