"""Run a batch of models on a runtime, with a crash pinned on the model that caused it.

The option `items` is a JSON list, and the answer has a result for each of them.
"""

import json
import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from onnx_bisect.core.errors import MachineError
from onnx_bisect.core.observation import Observation, RunRequest
from onnx_bisect.core.scratch import scratch_folder
from onnx_bisect.runners.bench import Bench
from onnx_bisect.runners.node_tests import scripts
from onnx_bisect.runners.node_tests.suites import SuiteSource, open_suite
from onnx_bisect.runtime.recipe import LIBRARY_FILE
from onnx_bisect.runtime.targets import PACKAGE
from onnx_bisect.sandbox.reading import observe
from onnx_bisect.sandbox.sandbox import Finished


def run_tests(bench: Bench, request: RunRequest) -> Observation:
    """Each item names a node test of the option `suite`."""
    folder, suite = open_suite(bench, SuiteSource.model_validate_json(request.options["suite"]))
    cases = {test["name"]: folder / test["case"] for test in suite["tests"]}
    return _run(bench, request, [cases[name] for name in json.loads(request.options["items"])])


def run_set_back(bench: Bench, request: RunRequest) -> Observation:
    """Each item is, in JSON, a test of the option `suite`, a domain, and an older opset of that."""
    suite_folder, suite = open_suite(
        bench, SuiteSource.model_validate_json(request.options["suite"])
    )
    cases = {test["name"]: test["case"] for test in suite["tests"]}
    items = [json.loads(each) for each in json.loads(request.options["items"])]
    with scratch_folder() as folder:
        asked = scripts.request_file(
            folder, [(str(suite_folder / cases[name]), *rest) for name, *rest in items]
        )
        done = scripts.start(bench, "set_back", asked, folder, folder=folder, read=[suite_folder])
        scripts.ensure(done, "write the tests again under an older opset")
        return _run(bench, request, [folder / f"{cases[name]}-{to}" for name, _, to in items])


def load_nodes(bench: Bench, request: RunRequest) -> Observation:
    """Each item describes a one-node model to load. One that cannot be written has no result."""
    nodes = [json.loads(each) for each in json.loads(request.options["items"])]
    with scratch_folder() as folder:
        asked = scripts.request_file(folder, nodes)
        packed = scripts.start(bench, "pack_loads", asked, folder, folder=folder)
        scripts.ensure(packed, "write the models that ask for kernels")
        files = json.loads((folder / "loads.json").read_text())
        return _run(bench, request, [folder / file if file else None for file in files])


def _run(bench: Bench, request: RunRequest, cases: Sequence[Path | None]) -> Observation:
    distinct = [case for case in dict.fromkeys(cases) if case]
    results: list[Any] = []
    while rest := distinct[len(results) :]:
        done, finished = _start(bench, request, rest)
        # An earlier case may have spoilt the process, so only the first in one is ever blamed.
        results += done or [_result_of_death(bench, request, finished)]
    by_case: dict[Path | None, Any] = dict(zip(distinct, results, strict=True))
    return Observation(outcome="ok", answer={"results": [by_case.get(case) for case in cases]})


def _start(bench: Bench, request: RunRequest, cases: Sequence[Path]) -> tuple[list[Any], Finished]:
    """Run cases in one process. Returns the results that it wrote before it ended."""
    target, seconds = request.target, bench.settings.run_seconds
    wheel, library, read = None, None, [cases[0].parent]
    if target.is_build:
        built, _ = bench.runtime_builds.make(target)
        library = built / LIBRARY_FILE
        read += [built, *bench.runtime_builds.libraries(built)]
    else:
        wheel = bench.wheels.get(PACKAGE, target.ref)
    asked = {
        "library": library and str(library),
        "seconds": seconds,
        "cases": [(str(case), float(request.options.get("rtol", 0))) for case in cases],
    }
    with scratch_folder() as folder:
        written = folder / "results"
        written.touch()
        finished = scripts.start(
            bench,
            "run_cases",
            scripts.request_file(written.parent, asked),
            written,
            folder=written.parent,
            wheel=wheel,
            read=read,
            seconds=seconds * len(cases) + scripts.SUITE_SECONDS,
        )
        return [json.loads(line) for line in re.findall(r".*\n", written.read_text())], finished


def _result_of_death(bench: Bench, request: RunRequest, finished: Finished) -> dict[str, str]:
    seen, seconds = observe(finished, bench.sandbox), bench.settings.run_seconds
    if seen.outcome == "timeout" or seen.signal == "SIGALRM":
        return {"outcome": "timeout", "message": f"It did not finish in {seconds:g} s."}
    if seen.outcome != "crash":
        raise MachineError(f"Could not run tests on {request.target.label}. {seen.message}")
    words = [seen.signal, seen.stack and f"in {seen.stack[0]}", seen.message]
    return {"outcome": "crash", "message": " ".join(str(word) for word in words if word)}
