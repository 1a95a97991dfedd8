"""`git bisect run`, with `pip wheel` at every step, by the host's g++."""

import os
import re
import shlex
import tempfile
from pathlib import Path

from benchmarks.history import Bug, Made
from benchmarks.measuring import Cost, measure
from onnx_bisect.builds.toolchain import Toolchain
from onnx_bisect.core.settings import Settings

PACKAGES = (
    *("python=3.11", "pip", "setuptools<70", "wheel", "pytest-runner", "typing_extensions"),
    *("numpy<2", "protobuf=4.21.12", "libprotobuf=3.21.12", "pybind11<3", "cmake=3.31", "make"),
    "ccache=4.14",
)
BUILD = """
git clean -qxfd
python -m pip wheel -q --no-deps --no-build-isolation -w dist . || exit 255
python -m zipfile -e dist/*.whl dist/site
cd dist/site
python -c 'import onnx' || exit 255
"""
INFER = "import onnx, sys; onnx.shape_inference.infer_shapes(onnx.load(sys.argv[1]))"


def bisect(repo: Path, made: Made, bug: Bug, ccache: bool) -> tuple[Cost, int]:
    """The cost, and the steps, of a whole search for a crash in shape inference."""
    with tempfile.TemporaryDirectory() as folder:
        clone = Path(folder, "onnx")
        measure(["git", "clone", "--quiet", repo, clone])
        env = _environment(folder, ccache)
        measure(["git", "bisect", "start", made.last, made.first], clone)
        step = BUILD + "! " + shlex.join(["python", "-c", INFER, str(bug.model)])
        cost = measure(["git", "bisect", "run", "sh", "-c", step], clone, env)
    if f"{bug.fix} is the first bad commit" not in cost.output:
        raise SystemExit(f"The baseline missed the fix:\n{cost.output}")
    return cost, len(re.findall("^running", cost.output, re.M))


def one_step(repo: Path, bug: Bug) -> Cost:
    """One step for a script, on its fix. Each step starts from a clean tree, so all cost alike."""
    with tempfile.TemporaryDirectory() as folder:
        measure(["git", "clone", "--quiet", repo, clone := Path(folder, "onnx")])
        measure(["git", "checkout", "--quiet", bug.fix], clone)
        step = BUILD + "PYTHONPATH=. " + shlex.join(["python", str(bug.model)])
        return measure(["sh", "-c", step], clone, _environment(folder, ccache=False))


def one_wheel(repo: Path) -> Cost:
    """The wheel of what is checked out, with no repro run on it."""
    with tempfile.TemporaryDirectory() as folder:
        measure(["git", "clone", "--quiet", repo, clone := Path(folder, "onnx")])
        return measure(["sh", "-c", BUILD], clone, _environment(folder, ccache=False))


def _environment(folder: str, ccache: bool) -> dict[str, str]:
    tools = Toolchain(Settings()).environment("baseline", PACKAGES)
    cmake = f"-DCMAKE_PREFIX_PATH={tools} -DONNX_USE_PROTOBUF_SHARED_LIBS=ON"
    return {
        "PATH": f"{tools}/bin:{os.environ['PATH']}",
        "CMAKE_ARGS": cmake + " -DCMAKE_CXX_COMPILER_LAUNCHER=ccache" * ccache,
        "CCACHE_DIR": f"{folder}/ccache",
    }


def steps_for(repo: Path, made: Made, bug: Bug) -> int:
    """How many commits git would have tried."""
    with tempfile.TemporaryDirectory() as folder:
        measure(["git", "clone", "--quiet", repo, folder])
        measure(["git", "bisect", "start", made.last, made.first], Path(folder))
        knowing = f"! git merge-base --is-ancestor {bug.fix} HEAD"
        said = measure(["git", "bisect", "run", "sh", "-c", knowing], Path(folder)).output
    return len(re.findall("^running", said, re.M))
