"""The action `optimizers`: which ones a wheel or build has, and which of them touch a model."""

import mmap
import re
import tomllib
from collections.abc import Mapping
from pathlib import Path

from onnx_bisect.core.folders import is_plain_file
from onnx_bisect.core.observation import Observation, RunRequest
from onnx_bisect.core.scratch import scratch_folder
from onnx_bisect.core.values import Value
from onnx_bisect.runners.bench import Bench
from onnx_bisect.runners.runtime import Start, start_build, start_wheel
from onnx_bisect.runtime.recipe import LIBRARY_FILE, SCRIPTS
from onnx_bisect.runtime.requests import LEVELS
from onnx_bisect.runtime.targets import PACKAGE
from onnx_bisect.sandbox.reading import observe

ACTION = "optimizers"
KNOWN = tomllib.loads((SCRIPTS / "optimizers.toml").read_text())
FINISHED = re.compile(r"GraphTransformer (\w+) modified: (\d)")
STARTED = re.compile(r"Applying graph transformer (\w+)")
# Starts with a literal, which makes the scan of 30 MB quick.
NAME_ENDING = re.compile(rb"(?:Fusion|Elimination|Rewrite|Transformer|Optimizer)(?:L\d)?\0")
NAME = re.compile(rb"\0([A-Z]\w+)\0$")
LONGEST_NAME = 64
MAX_LOG_BYTES = 32 << 20


class Listing(Value):
    # Those that changed the model or were at work when the session ended, in order.
    suspects: tuple[str, ...] = ()
    # Those that may be rules, and the rest.
    unlogged: tuple[str, ...] = ()
    idle: tuple[str, ...] = ()


def listing_request(failing: RunRequest) -> RunRequest:
    return RunRequest(repro=failing.repro, action=ACTION, target=failing.target)


def list_optimizers(bench: Bench, request: RunRequest) -> Observation:
    repro = bench.repros.get(request.repro)
    with scratch_folder() as scratch:
        file = scratch / "log"
        start, libraries = _program(bench, request, {"log": str(file)})
        seen = observe(start([repro.model, LEVELS[-1]], repro.folder, (), [scratch]), bench.sandbox)
        log = ""
        if is_plain_file(file):
            with file.open(errors="replace") as content:
                log = content.read(MAX_LOG_BYTES)
    listing = read_listing(log, [name for each in libraries for name in _names_in(each)])
    return Observation(outcome="ok", answer=listing.model_dump(), seconds=seen.seconds)


def read_listing(log: str, in_library: list[str]) -> Listing:
    finished = FINISHED.findall(log)
    logged = dict.fromkeys(name for name, _ in finished)
    suspects = [name for name, modified in finished if modified == "1"]
    known: list[str] = KNOWN["transformers"]
    if started := STARTED.findall(log):
        suspects += [name for name in started[-1:] if name not in logged]
    elif finished and finished[-1][0] in known:
        # An older release logs an optimizer only once it is through.
        following = known[known.index(finished[-1][0]) + 1 :]
        suspects += [name for name in following if name not in logged][:1]
    idle = dict.fromkeys([*logged, *known])
    unlogged = dict.fromkeys([*KNOWN["rules"], *sorted(in_library)])
    return Listing(
        suspects=tuple(dict.fromkeys(suspects)),
        unlogged=tuple(name for name in unlogged if name not in idle and name not in suspects),
        idle=tuple(name for name in idle if name not in suspects),
    )


def _program(
    bench: Bench, request: RunRequest, session: Mapping[str, object]
) -> tuple[Start, list[Path]]:
    """How to start the target, and its libraries."""
    if request.target.is_build:
        folder, _ = bench.runtime_builds.make(request.target)
        return start_build(bench, request.target, session), [folder / LIBRARY_FILE]
    folder = bench.wheels.get(PACKAGE, request.target.ref).folder
    libraries = folder.glob("onnxruntime/capi/onnxruntime_pybind11_state*.so")
    return start_wheel(bench, request, session), list(libraries)


def _names_in(library: Path) -> list[str]:
    with library.open("rb") as file, mmap.mmap(file.fileno(), 0, prot=mmap.PROT_READ) as data:
        ends = [found.end() for found in NAME_ENDING.finditer(data)]
        names = (NAME.search(data[max(end - LONGEST_NAME, 0) : end]) for end in ends)
        return [name[1].decode() for name in names if name]
