"""A name for our own code that takes part in a run, so that no result outlives that code."""

from functools import cache
from importlib.metadata import version

from onnx_bisect.core.actions import PYTHON_ACTIONS
from onnx_bisect.core.paths import BUILD_SCRIPTS, PACKAGE
from onnx_bisect.core.values import digest

# Patterns within build_scripts/ and the package. The C++ probes are in a build's identity.
ALWAYS = ("crash_report.py", "wheels.toml", "sandbox/forking.py", "repro/walking.py")
ON_ONNX = ("onnx_core/*.py", "repro/summary.py", "sandbox/light_onnx.py")
IN_PYTHON = ("script_probe/*.py", "runners/script_report.py")
IN_PACKAGE = ("builds/packages.py",)
ON_RUNTIME = (
    *("runtime/values.py", "runtime/wheel_probe.py", "runtime/optimizers.toml"),
    *("runtime/data.py", "runtime/feeds.py", "runtime/making_up.py", "runtime/precision.py"),
    *("runtime/comparison.py", "runtime/cuts.py", "runtime/cutter.py", "runtime/drawer.py"),
    *("repro/arrays.py", "repro/reduce/values.py", "runtime/evaluating.py"),
    *("runtime/data_sets.py", "runtime/rounding.py", "runtime/worst_fault.py"),
)
BY_KIND = {
    "wheel": ON_ONNX,
    "build": ON_ONNX,
    "package": IN_PACKAGE,
    "overlay": IN_PACKAGE,
    "runtime-wheel": ON_RUNTIME,
    "runtime-build": ON_RUNTIME,
    "helper": (*ON_RUNTIME, "runners/examination/*.py", "runtime/differences.py"),
}
BY_ACTION = {
    "reduce": ("repro/reduce/*.py", "runtime/differences.py"),
    "rewrite": ("runtime/rewriting.py",),
    "reference": (*IN_PYTHON, *ON_RUNTIME, "onnx_package/*.py", "runners/reference.py"),
    "script": IN_PYTHON,
    "python-tests": (*IN_PYTHON, "pytest_probe/*.py", "runners/python_tests.py"),
    "optimizers": ("runners/optimizers.py",),
}
installed_version = cache(version)


@cache
def probes_for(kind: str, action: str) -> str:
    patterns = (*ALWAYS, *BY_KIND[kind], *BY_ACTION.get(action, ()))
    if kind == "package" and action not in PYTHON_ACTIONS:
        patterns += ON_ONNX
    # Our own onnx checks what an action produced, and evaluates what a runtime should give.
    # Our own numpy draws the inputs that we make up.
    libraries = ["onnx", "numpy"] if BY_KIND[kind] != ON_ONNX else ["onnx"]
    files = (content for pattern in patterns for content in _contents(pattern))
    return digest(*map(installed_version, libraries), *files)


@cache
def _contents(pattern: str) -> list[bytes]:
    found = (sorted(root.glob(pattern)) for root in (BUILD_SCRIPTS, PACKAGE))
    return [file.read_bytes() for files in found for file in files]
