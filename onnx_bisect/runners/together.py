"""Runs of one small model on many of ONNX's wheels, which share a sandbox and a Python.

It is only a short cut. A run that does not end plainly here is made again by itself.
"""

import math
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain
from pathlib import Path

from onnx_bisect.builds.wheels import Wheel
from onnx_bisect.core.actions import BARE_FAMILIES, family
from onnx_bisect.core.folders import is_plain_file
from onnx_bisect.core.observation import Observation, RunRequest
from onnx_bisect.core.scratch import scratch_folder
from onnx_bisect.core.versions import is_wheel_file
from onnx_bisect.repro.repro import Repro
from onnx_bisect.runners.bench import Bench
from onnx_bisect.runners.onnx import AS_A_USER, PROBE_FILES, as_bare
from onnx_bisect.runners.produced import summaries
from onnx_bisect.sandbox.reading import observe
from onnx_bisect.sandbox.sandbox import KEPT_OUTPUT_BYTES, Finished, signal_name
from onnx_bisect.search.reruns import Run

# A start costs as much as a run or two, so fewer wheels than this are not dealt out.
FEWEST_WHEELS = 3
# With a larger model a start is little of a run, and all results would be on disk at once.
MAX_MODEL_BYTES = 4 << 20
SECONDS_EACH = 5
ENDED = re.compile(r"^(\d+) (-?\d+) ([\d.]+)$", re.M)
FATAL = ("SIGSEGV", "SIGABRT", "SIGBUS", "SIGFPE", "SIGILL")


def groups(requests: Sequence[RunRequest], count: int) -> list[list[RunRequest]]:
    """All the requests. Those that may share a start make up to `count` groups for each model."""
    by_model: dict[tuple[str, int], dict[str, list[RunRequest]]] = defaultdict(
        lambda: defaultdict(list)
    )
    for request in filter(_may_share, requests):
        by_model[request.repro, request.attempt][request.target.ref].append(request)
    shared = []
    for wheels in by_model.values():
        # Neighbours stay together, since they need the same Python.
        runs, size = list(wheels.values()), max(math.ceil(len(wheels) / count), FEWEST_WHEELS)
        shared += [[*chain(*runs[start : start + size])] for start in range(0, len(runs), size)]
    return [*shared, *([request] for request in requests if not _may_share(request))]


def run(bench: Bench, group: Sequence[RunRequest]) -> list[Run]:
    """The runs of one of `groups` that need not be made again."""
    repro = bench.repros.get(group[0].repro)
    if repro.external_data or repro.loaded_model.stat().st_size > MAX_MODEL_BYTES:
        return []
    is_bare = group[0].attempt != AS_A_USER
    by_start: dict[Path, dict[Wheel, list[RunRequest]]] = defaultdict(lambda: defaultdict(list))
    for request in group:
        wheel = (bench.wheels.bare if is_bare else bench.wheels.get)("onnx", request.target.ref)
        by_start[wheel.python if is_bare else wheel.dependencies][wheel].append(request)
    ended: dict[Path, Run] = {}
    with scratch_folder() as scratch:
        for index, wheels in enumerate(by_start.values()):
            (folder := scratch / str(index)).mkdir()
            ended.update(_on_one_start(bench, repro, wheels, folder))
        results = [result for result, (_, seen) in ended.items() if seen.outcome == "ok"]
        produced = dict(zip(results, summaries(bench, group[0], results), strict=True))
    return [
        (request, seen.model_copy(update={"produced": produced.get(result)}))
        for result, (request, seen) in ended.items()
    ]


def _may_share(request: RunRequest) -> bool:
    """Forks share their addresses, on which a flaky failure may depend. So the runs of one start
    are of one attempt, and the later repeats, which are all of one wheel, stay alone.
    """
    return (
        request.target.kind == "wheel"
        and family(request.action) in BARE_FAMILIES
        and not is_wheel_file(request.target.ref)
        and request.attempt <= AS_A_USER
        and not (request.limits or request.rerun or request.options)
    )


def _on_one_start(
    bench: Bench, repro: Repro, wheels: dict[Wheel, list[RunRequest]], folder: Path
) -> Iterator[tuple[Path, Run]]:
    """Each run that ended plainly, after the file of its result."""
    requests = [request for runs in wheels.values() for request in runs]
    first, limits = next(iter(wheels)), bench.sandbox.run_limits
    python = first.python
    is_bare = requests[0].attempt != AS_A_USER
    env = as_bare(repro) if is_bare else {"PYTHONPATH": str(first.dependencies)}
    folders = dict.fromkeys([*(wheel.folder for wheel in wheels), first.dependencies])
    probe, seconds = bench.wheels.compiled(python, PROBE_FILES), min(SECONDS_EACH, limits.seconds)
    pairs = [(wheel.folder, ",".join(r.action for r in runs)) for wheel, runs in wheels.items()]
    arguments = [
        repro.loaded_model,
        folder,
        str(seconds),
        *(word for pair in pairs for word in pair),
    ]
    finished = bench.sandbox.run(
        [python, "-S", probe / "together.pyc", *arguments],
        cwd=repro.folder,
        read=[python.parent.parent, *folders, probe, repro.folder],
        write=[folder],
        env={"PYTHONNOUSERSITE": "1", **env},
        limits=replace(limits, seconds=seconds * (len(requests) + 1)),
    )
    ends = {
        int(n): (int(status), float(took)) for n, status, took in ENDED.findall(finished.output)
    }
    for number, request in enumerate(requests):
        end = ends.get(number)
        if end and (seen := _plain_end(bench, folder / f"{number}.log", *end)):
            yield folder / f"{number}.onnx", (request, seen)


def _plain_end(bench: Bench, log: Path, status: int, seconds: float) -> Observation | None:
    signal = signal_name(status)
    if (status and signal not in FATAL) or not is_plain_file(log):
        return None
    if log.stat().st_size > KEPT_OUTPUT_BYTES:
        return None
    output = log.read_text("utf-8", errors="replace").replace("\0", "")
    seen = observe(Finished(status, signal, False, False, output, seconds), bench.sandbox)
    return None if seen.outcome == "tool_error" else seen
