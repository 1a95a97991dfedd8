"""One request on ONNX Runtime, be it a released wheel or a build of ours."""

import re
import tempfile
from collections.abc import Sequence
from pathlib import Path

from onnx_bisect.build.builds import LOG_FILE
from onnx_bisect.errors import BadInput
from onnx_bisect.repro.repro import MODEL_FILE, Repro
from onnx_bisect.run.actions import RUNTIME_ACTIONS
from onnx_bisect.run.observation import Observation, RunRequest, Target
from onnx_bisect.run.reading import MAX_LOG, observe
from onnx_bisect.run.sandbox import BUILD_SCRIPTS, Finished
from onnx_bisect.runtime.builds import build_runtime, run_probe
from onnx_bisect.runtime.data import Data, data_of
from onnx_bisect.runtime.recipe import SCRIPTS
from onnx_bisect.runtime.requests import BUILD_ACTION, LEVELS
from onnx_bisect.runtime.targets import PACKAGE
from onnx_bisect.runtime.wording import plain
from onnx_bisect.workspace import Workspace

TOO_NEW = re.compile(
    r"Unsupported model IR version|Unknown model file format version"
    r"|only \*guarantees\* support for models stamped with official released onnx opset"
)


def run_runtime(workspace: Workspace, request: RunRequest) -> Observation:
    target = request.target
    if request.action == BUILD_ACTION:
        return observe_build(workspace, target, request.options.get("only", "").split())
    if request.action not in RUNTIME_ACTIONS:
        return Observation(outcome="not_applicable", message="ONNX Runtime has no such action.")
    if target.kind == "runtime-build" and (built := observe_build(workspace, target)).message:
        return built
    repro = workspace.repros.get(request.repro)
    level = request.options.get("optimization", LEVELS[-1])
    if request.action == "ort-load":
        return _probe(workspace, target, repro, [level])
    try:
        data = data_of(workspace, repro)
        return _run(workspace, target, repro, level, data)
    except BadInput as error:
        loaded = _probe(workspace, target, repro, [level])
        unfed = Observation(outcome="not_applicable", stage="run", message=str(error))
        return unfed if loaded.outcome == "ok" else loaded


def observe_build(workspace: Workspace, target: Target, only: Sequence[str] = ()) -> Observation:
    """`ok`, or `unbuildable` with the first error."""
    folder, record = build_runtime(workspace, target, only)
    if record.error is None:
        return Observation(outcome="ok", stage="build")
    log = (folder / LOG_FILE).read_text()[-MAX_LOG:]
    return Observation(outcome="unbuildable", stage="build", message=record.error, log=log)


def _run(workspace: Workspace, target: Target, repro: Repro, level: str, data: Data) -> Observation:
    with tempfile.TemporaryDirectory() as scratch:
        outputs = Path(scratch)
        arguments: list[str | Path] = [level, *data.files(outputs)]
        seen = _probe(workspace, target, repro, arguments, [data.folder], [outputs])
        if seen.outcome == "ok" and (mismatch := data.mismatch(workspace, outputs)):
            wrong = {"outcome": "wrong", "stage": "compare", "message": mismatch}
            seen = seen.model_copy(update=wrong)
    return seen.model_copy(update={"log": "\n".join([*data.about.notes(), seen.log]).strip()})


def _probe(
    workspace: Workspace,
    target: Target,
    repro: Repro,
    arguments: Sequence[str | Path],
    read: Sequence[Path] = (),
    write: Sequence[Path] = (),
) -> Observation:
    arguments = [MODEL_FILE, *arguments]
    finished: Finished
    if target.kind == "runtime-build":
        folder = workspace.builds.folder(target)
        finished = run_probe(workspace, folder, arguments, repro.folder, read, write)
    else:
        wheel = workspace.wheels.get(PACKAGE, target.ref)
        finished = workspace.sandbox.run(
            [wheel.python, "-S", SCRIPTS / "wheel_probe.py", *arguments],
            cwd=repro.folder,
            read=[*wheel.read, repro.folder, *read],
            write=write,
            env=wheel.env(BUILD_SCRIPTS),
        )
    seen = observe(finished, workspace.toolchain)
    if seen.outcome != "error" or not seen.message:
        return seen
    log = f"{seen.log}\n{seen.message}".strip()
    too_new = bool(TOO_NEW.search(seen.message))
    return seen.model_copy(update={"message": plain(seen.message), "log": log, "too_new": too_new})
