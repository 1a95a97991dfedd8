"""One request on ONNX, be it a released wheel or a build of ours."""

import hashlib
import re
import tempfile
from pathlib import Path

from onnx_bisect.build.making import Unbuildable
from onnx_bisect.build.recipe import REGISTRATION, Sources
from onnx_bisect.folders import make_once
from onnx_bisect.repro.calling import HelperFailed, call
from onnx_bisect.repro.repro import Repro
from onnx_bisect.run.actions import RUNTIME_ACTIONS
from onnx_bisect.run.observation import Frame, Observation, Produced, RunRequest, Target
from onnx_bisect.run.reading import MAX_LOG, observe
from onnx_bisect.run.sandbox import BUILD_SCRIPTS
from onnx_bisect.run.stack import symbolize
from onnx_bisect.workspace import Workspace

WHEEL_PROBE = BUILD_SCRIPTS / "onnx_core" / "wheel_probe.py"
OUTPUT, TRACE = "produced.onnx", "trace"
PLACE = re.compile(r"(onnx/[\w/.-]+):(\d+)")


def run_onnx(workspace: Workspace, request: RunRequest) -> Observation:
    """With the option `trace`, a build also lists the functions that it entered."""
    if request.action in RUNTIME_ACTIONS:
        return Observation(outcome="not_applicable", message="ONNX itself runs no model.")
    repro = workspace.repros.get(request.repro)
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        run = _on_wheel if request.target.kind == "wheel" else _on_build
        seen = run(workspace, request, repro, scratch)
        if seen.outcome != "ok":
            return seen
        return seen.model_copy(update={"produced": _summary(workspace, repro, scratch)})


def _on_wheel(
    workspace: Workspace, request: RunRequest, repro: Repro, scratch: Path
) -> Observation:
    wheel = workspace.wheels.get("onnx", request.target.ref)
    finished = workspace.sandbox.run(
        [wheel.python, "-S", WHEEL_PROBE, request.action, repro.loaded_model, scratch / OUTPUT],
        cwd=repro.folder,
        read=[*wheel.read, repro.folder],
        write=[scratch],
        env=wheel.env(BUILD_SCRIPTS),
    )
    return observe(finished, workspace.toolchain)


def _on_build(
    workspace: Workspace, request: RunRequest, repro: Repro, scratch: Path
) -> Observation:
    target = request.target
    if (scope := target.scope) is None:
        return _on_probe(workspace, request, target, repro, scratch)
    builds, targets = workspace.builds, workspace.targets
    if not target.patch and not builds.has(target):
        full = targets.build(target.ref, flavour=target.flavour)
        if builds.has(full):
            seen = _on_probe(workspace, request, full, repro, scratch)
            if seen.outcome != "unbuildable":
                return seen
    seen = _on_probe(workspace, request, target, repro, scratch)
    if scope.operators is None or not _may_be_slicing(workspace, target, seen):
        return seen
    # The file that failed goes first, so that a real error shows again at once.
    failed = tuple(place[0] for place in PLACE.findall(seen.message or "")[:1])
    wider = scope.model_copy(update={"operators": None, "changed": scope.changed + failed})
    target = targets.build(target.ref, wider, target.patch, target.flavour)
    return _on_probe(workspace, request, target, repro, scratch)


def _may_be_slicing(workspace: Workspace, target: Target, seen: Observation) -> bool:
    """Whether leaving operators out, and not the commit, may be what went wrong."""
    if seen.outcome != "unbuildable":
        return seen.outcome == "tool_error"
    if target.patch:
        try:
            workspace.builds.probe(
                workspace.targets.build(target.ref, target.scope, "", target.flavour)
            )
        except Unbuildable:
            return True
        return False
    sliced = workspace.builds.sources(target.ref, "", target.scope).origins
    place = PLACE.search(seen.message or "")
    return (
        not place or place[1] in sliced or REGISTRATION in seen.log or "operator_sets" in place[1]
    )


def _on_probe(
    workspace: Workspace, request: RunRequest, target: Target, repro: Repro, scratch: Path
) -> Observation:
    sources = workspace.builds.sources(target.ref, target.patch, target.scope)
    try:
        probe = workspace.builds.probe(target)
    except Unbuildable as failure:
        message, log = (_whole_file_lines(t, sources) for t in (str(failure), failure.log))
        return Observation(
            outcome="unbuildable", stage="build", message=message, log=log[-MAX_LOG:]
        )
    env = {"PROBE_ABSENT": " ".join(sources.absent_operators)}
    if "trace" in request.options:
        env["PROBE_TRACE"] = str(scratch / TRACE)
    arguments: list[str | Path] = [request.action, repro.loaded_model, scratch / OUTPUT]
    finished = workspace.builds.run(target, arguments, cwd=repro.folder, write=[scratch], env=env)
    seen = observe(finished, workspace.toolchain)
    entered: tuple[Frame, ...] = ()
    if _is_plain_file(scratch / TRACE):
        offsets = (scratch / TRACE).read_text(errors="replace").split()
        listing = "".join(f"@@entered {probe}(+0x{offset})\n" for offset in offsets)
        entered = symbolize(workspace.toolchain, listing, "entered", limit=None)
    stack, executed = (
        tuple(
            frame.model_copy(update={"line": sources.origin(frame.file, frame.line)})
            for frame in frames
        )
        for frames in (seen.stack, dict.fromkeys(entered))
    )
    return seen.model_copy(update={"stack": stack, "executed": executed})


def _whole_file_lines(text: str, sources: Sources) -> str:
    return PLACE.sub(lambda place: f"{place[1]}:{sources.origin(place[1], int(place[2]))}", text)


def _is_plain_file(path: Path) -> bool:
    """The probe wrote it, and a link could point anywhere."""
    return path.is_file() and not path.is_symlink()


def _summary(workspace: Workspace, repro: Repro, scratch: Path) -> Produced:
    """Most versions return the same bytes, so each result is read once."""
    model = scratch / OUTPUT
    if not _is_plain_file(model):
        return Produced(invalid="the action wrote no model")

    def read(folder: Path) -> None:
        request = {"model": model, "folder": repro.folder}
        try:
            answer = call(
                workspace.sandbox, "onnx_bisect.run.summary", request, scratch, [repro.folder]
            )
        except HelperFailed as failure:
            answer = {"invalid": str(failure)}
        (folder / "produced.json").write_text(Produced.model_validate(answer).model_dump_json())

    with model.open("rb") as content:
        name = hashlib.file_digest(content, "sha256").hexdigest()[:24]
    folder = make_once(workspace.settings.home / "results" / f"{repro.id}-{name}", read)
    return Produced.model_validate_json((folder / "produced.json").read_bytes())
