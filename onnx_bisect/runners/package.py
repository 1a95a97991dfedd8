"""One request that needs ONNX's Python, on a wheel, on a package of ours or on an overlay."""

from onnx_bisect.builds.making import Unbuildable
from onnx_bisect.builds.wheels import Wheel
from onnx_bisect.core.actions import REFERENCE
from onnx_bisect.core.observation import Observation, RunRequest, Target
from onnx_bisect.runners.bench import Bench
from onnx_bisect.runners.reference import run_reference
from onnx_bisect.runners.script import run_script
from onnx_bisect.sandbox.reading import MAX_LOG


def in_python(bench: Bench, request: RunRequest) -> Observation:
    is_reference = request.action == REFERENCE
    if not is_reference:
        # Before a build of some minutes is spent on a script that would be refused.
        bench.sandbox.admit_scripts()
    try:
        package = _importable(bench, request.target)
    except Unbuildable as failure:
        log = failure.log[-MAX_LOG:]
        return Observation(outcome="unbuildable", stage="build", message=str(failure), log=log)
    return (run_reference if is_reference else run_script)(bench, request, package)


def _importable(bench: Bench, target: Target) -> Wheel:
    if target.kind == "wheel":
        return bench.wheels.get("onnx", target.ref, whole=True)
    if target.kind == "overlay":
        return bench.packages.overlay(target)
    return bench.packages.built(target)
