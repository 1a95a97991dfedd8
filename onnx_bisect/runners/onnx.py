"""One request on ONNX, through the Python of a released wheel or of a package of ours."""

import re
import shutil
from collections.abc import Callable
from pathlib import Path

from onnx_bisect.builds.record import Unbuildable
from onnx_bisect.builds.wheels import Wheel
from onnx_bisect.core.actions import RUNTIME_ACTIONS, family
from onnx_bisect.core.observation import Observation, RunRequest
from onnx_bisect.core.paths import BUILD_SCRIPTS
from onnx_bisect.core.scratch import scratch_folder
from onnx_bisect.core.versions import is_wheel_file
from onnx_bisect.repro.repro import Repro
from onnx_bisect.runners.bench import Bench
from onnx_bisect.runners.produced import summaries
from onnx_bisect.sandbox.reading import MAX_LOG, observe
from onnx_bisect.sandbox.sandbox import Finished

WHEEL_PROBE = BUILD_SCRIPTS / "onnx_core" / "wheel_probe.py"
PROBE_FILES = (
    WHEEL_PROBE,
    *map(WHEEL_PROBE.with_name, ("bare.py", "together.py")),
    BUILD_SCRIPTS / "crash_report.py",
)
OUTPUT = "produced.onnx"
# This repeat goes through the real `import onnx`. The bad end gets it, and so do its edges.
AS_A_USER = 1
# The status with which the probe gives up a bare run.
NEEDS_IMPORT = 75
OWN_DOMAIN = re.compile(r"(ai\.onnx[a-z.]{0,40})?")


Start = Callable[[Bench, RunRequest, Repro, Path], Observation]


def run(bench: Bench, request: RunRequest) -> Observation:
    return with_result(bench, request, _on_wheel)


def with_result(bench: Bench, request: RunRequest, start: Start) -> Observation:
    """What `start` saw, given a scratch folder, and what the action wrote there."""
    if request.action in RUNTIME_ACTIONS:
        return Observation(outcome="not_applicable", message="ONNX itself runs no model.")
    repro = bench.repros.get(request.repro)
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
        arguments, env = call_of(request.action, repro, scratch)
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


def call_of(action: str, repro: Repro, scratch: Path) -> tuple[list[str | Path], dict[str, str]]:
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
