"""The action `built-from`: the commit that a wheel of ONNX Runtime says it was built from."""

import mmap
import re

from onnx_bisect.core.observation import Observation, RunRequest, Target
from onnx_bisect.runners.bench import Bench
from onnx_bisect.runtime.targets import PACKAGE

ACTION = "built-from"
# Part of what `onnxruntime.get_build_info()` returns. Some wheels leave it empty.
COMMIT = re.compile(rb"git-commit-id=([0-9a-f]{7,40})\b")


def built_from_request(wheel: Target) -> RunRequest:
    return RunRequest(repro="", action=ACTION, target=wheel)


def read_built_from(bench: Bench, request: RunRequest) -> Observation:
    folder = bench.wheels.get(PACKAGE, request.target.ref).folder
    for library in folder.glob("onnxruntime/capi/onnxruntime_pybind11_state*.so"):
        with library.open("rb") as file, mmap.mmap(file.fileno(), 0, prot=mmap.PROT_READ) as data:
            if named := COMMIT.search(data):
                return Observation(outcome="ok", answer={"commit": named[1].decode()})
    return Observation(outcome="ok")
