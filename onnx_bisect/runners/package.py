"""One request that needs ONNX's Python, on a wheel, on a package of ours or on an overlay."""

from onnx_bisect.builds.record import Unbuildable
from onnx_bisect.builds.wheels import Wheel
from onnx_bisect.core.actions import PYTHON_TESTS, REFERENCE, SCRIPT
from onnx_bisect.core.errors import BadInput
from onnx_bisect.core.observation import Observation, RunRequest, Target
from onnx_bisect.repro.known import admit
from onnx_bisect.runners.bench import Bench
from onnx_bisect.runners.python_tests import run_python_tests, why_not_run
from onnx_bisect.runners.reference import run_reference
from onnx_bisect.runners.script import run_script
from onnx_bisect.sandbox.reading import MAX_LOG

RUNNERS = {REFERENCE: run_reference, SCRIPT: run_script, PYTHON_TESTS: run_python_tests}


def in_python(bench: Bench, request: RunRequest) -> Observation:
    # Before a build of some minutes is spent on code that would be refused.
    if request.action == SCRIPT:
        admit(bench.sandbox, bench.repros.get(request.repro))
    elif request.action == PYTHON_TESTS and (why := why_not_run(bench.sandbox)):
        raise BadInput(why)
    try:
        package = _importable(bench, request.target)
    except Unbuildable as failure:
        log = failure.log[-MAX_LOG:]
        return Observation(outcome="unbuildable", stage="build", message=str(failure), log=log)
    return RUNNERS[request.action](bench, request, package)


def _importable(bench: Bench, target: Target) -> Wheel:
    if target.kind == "wheel":
        return bench.wheels.get("onnx", target.ref, whole=True)
    if target.kind == "overlay":
        return bench.packages.overlay(target)
    return bench.packages.built(target)
