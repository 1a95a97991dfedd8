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
STEP = """
git clean -qxfd
python -m pip wheel -q --no-deps --no-build-isolation -w dist . || exit 255
python -m zipfile -e dist/*.whl dist/site
cd dist/site
python -c 'import onnx' || exit 255
! python -c 'import onnx, sys; onnx.shape_inference.infer_shapes(onnx.load(sys.argv[1]))' {model}
"""


def bisect(repo: Path, made: Made, bug: Bug, ccache: bool) -> tuple[Cost, int]:
    """The cost, and the steps, of a whole search for a crash in shape inference."""
    tools = Toolchain(Settings()).environment("baseline", PACKAGES)
    with tempfile.TemporaryDirectory() as folder:
        clone = Path(folder, "onnx")
        measure(["git", "clone", "--quiet", repo, clone])
        cmake = f"-DCMAKE_PREFIX_PATH={tools} -DONNX_USE_PROTOBUF_SHARED_LIBS=ON"
        env = {
            "PATH": f"{tools}/bin:{os.environ['PATH']}",
            "CMAKE_ARGS": cmake + " -DCMAKE_CXX_COMPILER_LAUNCHER=ccache" * ccache,
            "CCACHE_DIR": f"{folder}/ccache",
        }
        measure(["git", "bisect", "start", made.last, made.first], clone)
        step = STEP.format(model=shlex.quote(str(bug.model)))
        cost = measure(["git", "bisect", "run", "sh", "-c", step], clone, env)
    if f"{bug.fix} is the first bad commit" not in cost.output:
        raise SystemExit(f"The baseline missed the fix:\n{cost.output}")
    return cost, len(re.findall("^running", cost.output, re.M))


def steps_for(repo: Path, made: Made, bug: Bug) -> int:
    """How many commits git would have tried."""
    with tempfile.TemporaryDirectory() as folder:
        measure(["git", "clone", "--quiet", repo, folder])
        measure(["git", "bisect", "start", made.last, made.first], Path(folder))
        knowing = f"! git merge-base --is-ancestor {bug.fix} HEAD"
        said = measure(["git", "bisect", "run", "sh", "-c", knowing], Path(folder)).output
    return len(re.findall("^running", said, re.M))
