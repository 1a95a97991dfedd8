"""Runs in the sandbox: writes models that mean the same as a repro's, and may avoid its failure."""

import shutil
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path
from typing import Any

import onnx
import onnx.inliner
import onnx.version_converter
from onnx import defs, helper

from onnx_bisect.runtime.evaluating import evaluated
from onnx_bisect.runtime.worst_fault import worst_fault
from onnx_bisect.sandbox.forking import CHILDREN, call_in_child
from onnx_bisect.sandbox.helper_side import serve

NEWER_OPSETS, OLDER_OPSETS = 3, 2
STANDARD = ("", "ai.onnx")


def handle(request: dict[str, Any]) -> dict[str, Any]:
    """Writes a folder for each rewriting. Answers their names, each with why it failed, or None."""
    CHILDREN.seconds = request["seconds"] / 2
    path = Path(request["model"])
    model = onnx.load(path)
    rewritings: dict[str, Callable[[], onnx.ModelProto]] = {}
    if limits := request["limits"]:
        rewritings["older"] = partial(_older, model, limits)
    else:
        if model.functions:
            rewritings["inline"] = partial(_inlined, model)
        for opset in _opsets(model, request["operators"]):
            rewritings[f"opset-{opset}"] = partial(_converted, model, opset)

    def evaluate(file: Path) -> list[dict[str, Any]] | None:
        return call_in_child(
            lambda: [evaluated(str(file), each) for each in request["inputs"]]
        ).value

    before, judge = evaluate(path), partial(worst_fault, model)
    answer = {}
    for name, rewrite in rewritings.items():
        ended = call_in_child(partial(_write, rewrite, path, Path(name)))
        answer[name] = None if ended.value else (ended.error or "ONNX crashed or hung")[:200]
        after = before and ended.value and evaluate(Path(name, path.name))
        if before and after and (fault := next(filter(None, map(judge, after, before)), None)):
            answer[name] = f"it changes the outputs. {fault}"
    return {"rewritings": answer, "cut_short": CHILDREN.cut_short}


def _opsets(model: onnx.ModelProto, operators: Iterable[str]) -> list[int]:
    """The nearest opsets in which one of the model's operators has another definition."""
    own = next((each.version for each in model.opset_import if each.domain in STANDARD), None)
    if own is None:
        return []
    names = set(operators)
    schemas = defs.get_all_schemas_with_history()
    changes = sorted({s.since_version for s in schemas if s.name in names and not s.domain})
    newer = [opset for opset in changes if opset > own]
    # ONNX Runtime has no kernels before opset 7.
    older = [opset - 1 for opset in reversed(changes) if 7 < opset <= own]
    return newer[:NEWER_OPSETS] + older[:OLDER_OPSETS]


def _inlined(model: onnx.ModelProto) -> onnx.ModelProto:
    return onnx.inliner.inline_local_functions(model) if model.functions else model


def _converted(model: onnx.ModelProto, opset: int) -> onnx.ModelProto:
    # The converter cannot see into local functions.
    converted = onnx.version_converter.convert_version(_inlined(model), opset)
    needed = helper.find_min_ir_version_for([helper.make_opsetid("", opset)])
    converted.ir_version = max(model.ir_version, needed)
    return converted


def _older(model: onnx.ModelProto, limits: dict[str, str]) -> onnx.ModelProto:
    """For a runtime that takes no newer IR version or opset than these."""
    older = _converted(model, int(limits["opset"])) if "opset" in limits else model
    older.ir_version = int(limits.get("ir", older.ir_version))
    return older


def _write(rewrite: Callable[[], onnx.ModelProto], original: Path, folder: Path) -> bool:
    folder.mkdir()
    onnx.save(rewrite(), folder / original.name)
    for data in original.parent.glob("test_data_set_*"):
        shutil.copytree(data, folder / data.name)
    return True


if __name__ == "__main__":
    serve(handle)
