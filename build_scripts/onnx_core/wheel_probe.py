"""Do one action through a released wheel's Python API: wheel_probe ACTION MODEL OUTPUT."""

import gc
import importlib
import os
import sys
from pathlib import Path
from typing import Any

import crash_report  # type: ignore[import-not-found]
import deferring  # type: ignore[import-not-found]

# Where it is set, the first try leaves out what deferring.py names.
LEAN = "PROBE_LEAN"
MAX_MESSAGE = 4000
INFERENCE_OPTIONS = {
    "infer": {},
    "infer-strict": {"strict_mode": True, "check_type": True},
    "infer-data-prop": {"strict_mode": True, "data_prop": True},
}


def is_too_new(onnx: Any, model: Any) -> bool:
    known = onnx.defs.C.schema_version_map()
    domains = [(o.domain if o.domain != "ai.onnx" else "", o.version) for o in model.opset_import]
    newer = [
        domain for domain, version in domains if domain in known and version > known[domain][1]
    ]
    return model.ir_version > onnx.IR_VERSION or bool(newer)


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
    if LEAN in os.environ:
        try:
            return run(action, path, output, is_lean=True)
        except (Exception, deferring.Needed):
            del os.environ[LEAN]
            os.execv(sys.executable, [sys.executable, "-S", *sys.argv])
    return run(action, path, output, is_lean=False)


def run(action: str, path: str, output: str, is_lean: bool) -> None:
    if is_lean:
        deferring.begin()
    onnx = importlib.import_module("onnx")
    for name in ("checker", "shape_inference", "version_converter"):
        importlib.import_module(f"onnx.{name}")
    if action == "inline":
        try:
            importlib.import_module("onnx.inliner")
        except ModuleNotFoundError:
            crash_report.result(outcome="not_applicable", message="This ONNX has no inliner.")
            return
    if is_lean:
        deferring.end()
    try:
        crash_report.stage("parse")
        data = Path(path).read_bytes()
        model = onnx.ModelProto.FromString(data)
        crash_report.result(too_new=is_too_new(onnx, model))
        crash_report.stage(action.partition(":")[0])
        produced = act(onnx, action, path, data, model)
        data = data if produced is None else produced.SerializeToString()
    except Exception as error:
        if is_lean and not is_native(error):
            raise
        crash_report.result(outcome="error", message=str(error)[:MAX_MESSAGE] or repr(error))
        return
    # Outside the `try`, since a full disk is no error of ONNX's.
    Path(output).write_bytes(data)
    crash_report.result(outcome="ok")


if __name__ == "__main__":
    main(*sys.argv[1:])
    # Tearing down protobuf and numpy takes longer than most actions.
    os._exit(0)
