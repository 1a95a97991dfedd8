"""List an ONNX's schemas, a runtime's kernels, and what stood in the way of a runtime's build."""

import json
from pathlib import Path

from onnx_bisect.builds.record import LOG_FILE, Unbuildable
from onnx_bisect.core.observation import Observation, RunRequest
from onnx_bisect.core.scratch import scratch_folder
from onnx_bisect.runners.bench import Bench
from onnx_bisect.runners.node_tests import scripts
from onnx_bisect.runtime.targets import PACKAGE
from onnx_bisect.runtime.tree import COMPILER_ERROR

# It defines the IR versions and the data types.
PROTO_FILE = "onnx/onnx.in.proto"


def list_schemas(bench: Bench, request: RunRequest) -> Observation:
    target = request.target
    what = f"list the schemas of ONNX {target.label}"
    if not target.is_build:
        wheel = bench.wheels.get("onnx", target.ref, test_data=True)
        schemas = scripts.output_of(bench, "list_schemas", wheel, what)
        proto = (wheel.folder / PROTO_FILE).read_text("utf-8")
        return Observation(outcome="ok", answer={"schemas": schemas, "proto": proto})
    try:
        probe = bench.builds.probe(target)
    except Unbuildable as error:
        message = f"ONNX does not compile at {target.label}: {error}"
        return Observation(outcome="unbuildable", stage="build", message=message)
    with scratch_folder() as folder:
        # Through a file: the sandbox keeps only the two ends of a long output.
        command: list[str | Path] = ["/bin/sh", "-c", '"$0" schemas > all', probe]
        finished = bench.sandbox.run(command, cwd=folder, read=[probe.parent], write=[folder])
        scripts.ensure(finished, what)
        lines = (folder / "all").read_text().splitlines()
    listed = (json.loads(line) for line in lines if line.startswith("{"))
    schemas = [{**each, "constraints": each["types"]} for each in listed]
    return Observation(outcome="ok", answer={"schemas": schemas})


def list_kernels(bench: Bench, request: RunRequest) -> Observation:
    wheel = bench.wheels.get(PACKAGE, request.target.ref)
    what = f"list the kernels of {request.target.label}"
    kernels = scripts.output_of(bench, "list_kernels", wheel, what)
    return Observation(outcome="ok", answer={"kernels": kernels})


def list_build_errors(bench: Bench, request: RunRequest) -> Observation:
    """Build the runtime. Answers with the compiler's errors and the fate of onnx.patch's hunks."""
    folder, record = bench.runtime_builds.make(request.target)
    errors = COMPILER_ERROR.findall((folder / LOG_FILE).read_text())
    return Observation(
        outcome="unbuildable" if record.error else "ok",
        stage="build",
        message=record.error,
        answer={"errors": errors, **record.model_dump(mode="json", include={"error", "hunks"})},
    )
