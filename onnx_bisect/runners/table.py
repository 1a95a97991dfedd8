"""Which runner takes a request."""

from collections.abc import Callable

from onnx_bisect.core.actions import PYTHON_ACTIONS, PYTHON_TESTS
from onnx_bisect.core.observation import Observation, RunRequest, TargetKind
from onnx_bisect.runners import onnx, runtime
from onnx_bisect.runners.bench import Bench
from onnx_bisect.runners.built_from import read_built_from
from onnx_bisect.runners.comparer import run_comparer
from onnx_bisect.runners.examiner import run_examiner
from onnx_bisect.runners.node_tests import archives, exporting, listing, running, suites
from onnx_bisect.runners.optimizers import list_optimizers
from onnx_bisect.runners.package import in_python
from onnx_bisect.runners.reducer import run_reducer
from onnx_bisect.runners.rewriter import run_rewriter
from onnx_bisect.runtime.kernels import KernelsLeftOut
from onnx_bisect.sandbox.helpers import HelperFailed

Runner = Callable[[Bench, RunRequest], Observation]

BY_KIND: dict[TargetKind, Runner] = {
    "wheel": onnx.run,
    "build": onnx.run,
    "package": onnx.run,
    "runtime-wheel": runtime.on_wheel,
    "runtime-build": runtime.on_build,
    "helper": run_examiner,
}
# These do something other than one run of one model through a probe.
BY_ACTION: dict[str, Runner] = {
    **dict.fromkeys((*PYTHON_ACTIONS, PYTHON_TESTS), in_python),
    "reduce": run_reducer,
    "rewrite": run_rewriter,
    "compare": run_comparer,
    "optimizers": list_optimizers,
    "built-from": read_built_from,
    "list-schemas": listing.list_schemas,
    "list-kernels": listing.list_kernels,
    "list-build-errors": listing.list_build_errors,
    "list-tests": suites.list_tests,
    "run-tests": running.run_tests,
    "run-set-back": running.run_set_back,
    "load-nodes": running.load_nodes,
    "export-test": exporting.export_test,
    "hash-archive": archives.hash_archive,
}


def run(bench: Bench, request: RunRequest) -> Observation:
    runner = BY_ACTION.get(request.action) or BY_KIND[request.target.kind]
    try:
        return runner(bench, request)
    except HelperFailed as failure:
        # It says nothing about the model, and is tried again; see search/reruns.py.
        return Observation(outcome="tool_error", stage=request.action, message=str(failure))
    except KernelsLeftOut as missed:
        return Observation(
            outcome="tool_error", stage="load", message=str(missed), wider_scope=missed.wider
        )
