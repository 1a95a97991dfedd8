"""What it costs to name the optimizer and the node, for a real model that some releases refuse.

uv run --with huggingface_hub python -m benchmarks.culprit
"""

import os
import runpy
import statistics
import tempfile
import zipfile
from collections import Counter
from itertools import pairwise
from pathlib import Path

import onnx
from huggingface_hub import hf_hub_download

from benchmarks.measuring import measure
from onnx_bisect.api import complete
from onnx_bisect.core.settings import Settings
from onnx_bisect.find_report import FindReport
from onnx_bisect.investigate.options import FindOptions
from onnx_bisect.investigate.runtimes import culprit, nodes, optimizers
from onnx_bisect.workspace import Workspace

# The sweep is not measured, so two releases do.
GOOD, BAD = "1.22.1", "1.27.0"
CONVERTER = "1.23.0", "onnxruntime/transformers/float16.py"
STEPS = (culprit.STEP, optimizers.LISTING, optimizers.STEP, nodes.STEP, nodes.DRAWING)
SESSION_AND_RUN = """
import sys, time, numpy, onnxruntime
started = time.process_time()
options = onnxruntime.SessionOptions()
options.intra_op_num_threads, options.log_severity_level = 1, 4
session = onnxruntime.InferenceSession(sys.argv[1], options)
session.run(None, {each.name: numpy.ones((2, 8), "int64") for each in session.get_inputs()})
print(time.process_time() - started)
"""


def in_float16(workspace: Workspace, folder: Path) -> Path:
    version, member = CONVERTER
    wheel = next(f for f in workspace.index.files("onnxruntime") if f.version == version)
    with workspace.index.download(wheel) as content, zipfile.ZipFile(content) as archive:
        convert = runpy.run_path(archive.extract(member, folder))["convert_float_to_float16"]
    export = onnx.load(hf_hub_download("Xenova/all-MiniLM-L6-v2", "onnx/model.onnx"))
    onnx.save(convert(export, keep_io_types=True), file := folder / "float16.onnx")
    return file


def main(folder: Path) -> None:
    workspace = Workspace(Settings(home=folder / "home", tools=Settings().tools_dir))
    model = in_float16(workspace, folder)
    wheel = workspace.wheels.get("onnxruntime", GOOD)
    command = [wheel.python, "-S", "-c", SESSION_AND_RUN, model]
    runs = [measure(command, env=wheel.env() | {"OPENBLAS_NUM_THREADS": "1"}) for _ in range(5)]
    process = statistics.median(run.cpu for run in runs)
    calls = statistics.median(float(run.output) for run in runs)
    print(f"one session and run: {process:.2f} CPU-s, {calls:.2f} of them after the imports")

    listed = workspace.wheels.releases
    vars(workspace.wheels)["releases"] = lambda name: (
        listed(name) if name == "onnx" else [GOOD, BAD]
    )
    marks: list[tuple[str, float]] = []
    options = FindOptions(action="ort-run", releases_only=True)
    repro = workspace.repros.add(model)
    report = complete(workspace, "find", repro, options, lambda p: marks.append((p.step, _cpu())))
    assert isinstance(report, FindReport) and report.culprit_optimizers and report.culprit_node
    print(f"{', '.join(report.culprit_optimizers)}; {report.culprit_node.title}")

    spent: Counter[str] = Counter()
    for (step, started), (_, ended) in pairwise([*marks, ("", _cpu())]):
        spent.update({step: ended - started})
    for step, seconds in spent.items():
        print(f"{seconds:6.1f} CPU-s {'*' if step in STEPS else ' '} {step}")
    total = sum(spent[step] for step in STEPS)
    print(f"optimizer and node (*): {total:.1f} CPU-s, {total / process:.1f} times a session and")
    print(f"run, and {total / calls:.1f} times its part after the imports")


def _cpu() -> float:
    return sum(os.times()[:4])


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch))
