"""Which runner takes a request."""

from collections.abc import Callable
from pkgutil import resolve_name

from onnx_bisect.core.actions import PYTHON_ACTIONS, PYTHON_TESTS
from onnx_bisect.core.observation import Observation, RunRequest, TargetKind
from onnx_bisect.runners.bench import Bench
from onnx_bisect.runtime.kernels import KernelsLeftOut
from onnx_bisect.sandbox.helpers import HelperFailed

Runner = Callable[[Bench, RunRequest], Observation]

# Each is imported on first use, since a command needs few.
BY_KIND: dict[TargetKind, str] = {
    "wheel": "onnx:run",
    "build": "onnx_build:run",
    "package": "onnx:run",
    "runtime-wheel": "runtime:on_wheel",
    "runtime-build": "runtime:on_build",
    "helper": "examiner:run_examiner",
}
# These do something other than one run of one model through a probe.
BY_ACTION: dict[str, str] = {
    **dict.fromkeys((*PYTHON_ACTIONS, PYTHON_TESTS), "package:in_python"),
    "reduce": "reducer:run_reducer",
    "rewrite": "rewriter:run_rewriter",
    "compare": "comparer:run_comparer",
    "optimizers": "optimizers:list_optimizers",
    "built-from": "built_from:read_built_from",
    "list-schemas": "node_tests.listing:list_schemas",
    "list-kernels": "node_tests.listing:list_kernels",
    "list-build-errors": "node_tests.listing:list_build_errors",
    "list-tests": "node_tests.suites:list_tests",
    "run-tests": "node_tests.running:run_tests",
    "run-set-back": "node_tests.running:run_set_back",
    "load-nodes": "node_tests.running:load_nodes",
    "export-test": "node_tests.exporting:export_test",
    "hash-archive": "node_tests.archives:hash_archive",
}


def runner_for(action: str, kind: TargetKind) -> Runner:
    runner: Runner = resolve_name(f"{__package__}.{BY_ACTION.get(action) or BY_KIND[kind]}")
    return runner


def run(bench: Bench, request: RunRequest) -> Observation:
    runner = runner_for(request.action, request.target.kind)
    try:
        return runner(bench, request)
    except HelperFailed as failure:
        # It says nothing about the model, and is tried again; see search/reruns.py.
        return Observation(outcome="tool_error", stage=request.action, message=str(failure))
    except KernelsLeftOut as missed:
        return Observation(
            outcome="tool_error", stage="load", message=str(missed), wider_scope=missed.wider
        )
