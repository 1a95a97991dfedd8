"""One request on ONNX, be it a released wheel or a build of ours."""

import re
import shutil
from pathlib import Path

from onnx_bisect.builds.making import Unbuildable
from onnx_bisect.builds.recipe import REGISTRATION, Sources
from onnx_bisect.builds.wheels import Wheel
from onnx_bisect.core.actions import RUNTIME_ACTIONS, family
from onnx_bisect.core.folders import is_plain_file
from onnx_bisect.core.observation import AS_SLIM, Frame, Observation, RunRequest, Scope, Target
from onnx_bisect.core.paths import BUILD_SCRIPTS
from onnx_bisect.core.scratch import scratch_folder
from onnx_bisect.core.versions import is_wheel_file
from onnx_bisect.repro.repro import Repro
from onnx_bisect.runners.bench import Bench
from onnx_bisect.runners.produced import summaries
from onnx_bisect.sandbox.reading import MAX_LOG, observe
from onnx_bisect.sandbox.sandbox import Finished
from onnx_bisect.sandbox.stack import symbolize

WHEEL_PROBE = BUILD_SCRIPTS / "onnx_core" / "wheel_probe.py"
PROBE_FILES = (
    WHEEL_PROBE,
    *map(WHEEL_PROBE.with_name, ("bare.py", "together.py")),
    BUILD_SCRIPTS / "crash_report.py",
)
OUTPUT, TRACE = "produced.onnx", "trace"
# This repeat goes through the real `import onnx`. The bad end gets it, and so do its edges.
AS_A_USER = 1
# The status with which the probe gives up a bare run.
NEEDS_IMPORT = 75
OWN_DOMAIN = re.compile(r"(ai\.onnx[a-z.]{0,40})?")
PLACE = re.compile(r"(onnx/[\w/.-]+):(\d+)")


def run(bench: Bench, request: RunRequest) -> Observation:
    """With the option `trace`, it also lists the functions that a build entered."""
    if request.action in RUNTIME_ACTIONS:
        return Observation(outcome="not_applicable", message="ONNX itself runs no model.")
    repro = bench.repros.get(request.repro)
    start = _on_build if request.target.kind == "build" else _on_wheel
    with scratch_folder() as scratch:
        seen = start(bench, request, repro, scratch)
        if seen.outcome != "ok":
            return seen
        if request.action == "check" and repro.external_data:
            # A check returns nothing, so its result is the model as the other actions get it.
            (scratch / OUTPUT).unlink(missing_ok=True)
            shutil.copyfile(repro.loaded_model, scratch / OUTPUT)
        (produced,) = summaries(bench, request, [scratch / OUTPUT])
        return seen.model_copy(update={"produced": produced})


def as_bare(repro: Repro) -> dict[str, str]:
    """The environment of a bare run, which cannot read the model's versions itself."""
    opsets = (f"{d}={v}" for d, v in repro.facts.opsets.items() if OWN_DOMAIN.fullmatch(d))
    return {"PROBE_BARE": " ".join([str(repro.facts.ir_version), *opsets])}


def _on_wheel(bench: Bench, request: RunRequest, repro: Repro, scratch: Path) -> Observation:
    """A package of ours is run as a wheel is, so that one build serves models and scripts."""
    target, is_ours = request.target, request.target.kind == "package"

    def start(wheel: Wheel, **more: str) -> Finished:
        arguments, env = _call(request.action, repro, scratch)
        probe = bench.wheels.compiled(wheel.python, PROBE_FILES)
        return bench.sandbox.run(
            [wheel.python, "-S", probe / f"{WHEEL_PROBE.stem}.pyc", *arguments],
            cwd=repro.folder,
            read=[*dict.fromkeys(wheel.read), probe, repro.folder],
            write=[scratch],
            env=wheel.env() | env | more,
        )

    # The fault of a commit, or of someone's wheel file, may be that a module cannot be imported.
    if not (is_ours or is_wheel_file(target.ref) or request.attempt == AS_A_USER):
        finished = start(bench.wheels.bare("onnx", target.ref), **as_bare(repro))
        if finished.status != NEEDS_IMPORT:
            return observe(finished, bench.sandbox)
    try:
        wheel = bench.packages.built(target) if is_ours else bench.wheels.get("onnx", target.ref)
    except Unbuildable as failure:
        log = failure.log[-MAX_LOG:]
        return Observation(outcome="unbuildable", stage="build", message=str(failure), log=log)
    return observe(start(wheel), bench.sandbox)


def _on_build(bench: Bench, request: RunRequest, repro: Repro, scratch: Path) -> Observation:
    if slim := request.options.get(AS_SLIM):
        seen = _on_probe(bench, request, repro, scratch, Scope.model_validate_json(slim))
        if seen.outcome != "tool_error":
            return seen
    seen, scope = _on_probe(bench, request, repro, scratch), request.target.scope
    if not scope or scope.operators is None or not _may_be_slicing(bench, request.target, seen):
        return seen
    # The file that failed goes first, so that a real error shows again at once.
    failed = tuple(place[0] for place in PLACE.findall(seen.message or "")[:1])
    wider = scope.model_copy(update={"operators": None, "changed": scope.changed + failed})
    return seen.model_copy(update={"wider_scope": wider})


def _call(action: str, repro: Repro, scratch: Path) -> tuple[list[str | Path], dict[str, str]]:
    """A probe's arguments and environment, such that it calls ONNX as a user would."""
    model, data = repro.loaded_model, repro.external_data
    # The checker finds external data only when it is given the model's path.
    by_path = family(action) == "check" and bool(data)
    if by_path and action == "check":
        model = repro.model
    elif by_path:
        # Some releases write the inferred model back to that path, and newer ones refuse links.
        for file in (model, *data):
            (copy := scratch / "model" / file.relative_to(repro.folder)).parent.mkdir(
                parents=True, exist_ok=True
            )
            shutil.copyfile(file, copy)
        model = scratch / "model" / model.name
    return [action, model, scratch / OUTPUT], {"PROBE_BY_PATH": "1"} if by_path else {}


def _may_be_slicing(bench: Bench, target: Target, seen: Observation) -> bool:
    """Whether leaving operators out, and not the commit, may be what went wrong."""
    if seen.outcome != "unbuildable":
        return seen.outcome == "tool_error"
    if target.patch:
        try:
            bench.builds.probe(bench.targets.build(target.ref, target.scope, "", target.flavour))
        except Unbuildable:
            return True
        return False
    sliced = bench.builds.sources(target.ref, "", target.scope).origins
    place = PLACE.search(seen.message or "")
    return (
        not place or place[1] in sliced or REGISTRATION in seen.log or "operator_sets" in place[1]
    )


def _on_probe(
    bench: Bench, request: RunRequest, repro: Repro, scratch: Path, like: Scope | None = None
) -> Observation:
    """With `like`, a whole build registers only the operators that this slim one would have."""
    target = request.target
    sources = bench.builds.sources(target.ref, target.patch, target.scope)
    try:
        probe = bench.builds.probe(target)
    except Unbuildable as failure:
        message, log = (_whole_file_lines(t, sources) for t in (str(failure), failure.log))
        return Observation(
            outcome="unbuildable", stage="build", message=message, log=log[-MAX_LOG:]
        )
    if fault := bench.builds.self_test(target):
        message = f"It compiles, but a known-good model fails on it: {fault}"
        return Observation(outcome="tool_error", stage="self-test", message=message)
    arguments, env = _call(request.action, repro, scratch)
    slim = bench.builds.sources(target.ref, target.patch, like) if like else sources
    env["PROBE_ABSENT"] = " ".join(slim.absent_operators)
    if "trace" in request.options:
        env["PROBE_TRACE"] = str(scratch / TRACE)
    finished = bench.builds.run(target, arguments, cwd=repro.folder, write=[scratch], env=env)
    seen = observe(finished, bench.sandbox)
    entered: tuple[Frame, ...] = ()
    if is_plain_file(scratch / TRACE):
        offsets = (scratch / TRACE).read_text(errors="replace").split()
        listing = "".join(f"@@entered {probe}(+0x{offset})\n" for offset in offsets)
        entered = symbolize(bench.sandbox, listing, "entered", limit=None)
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
