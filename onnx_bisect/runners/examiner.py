"""What our own ONNX finds in a model and its inputs, beyond what the layers report."""

from importlib.metadata import version

from onnx_bisect.core.errors import BadInput
from onnx_bisect.core.observation import Observation, RunRequest, Target
from onnx_bisect.core.scratch import scratch_folder
from onnx_bisect.repro.repro import Repro
from onnx_bisect.runners.bench import Bench
from onnx_bisect.runners.examination.results import Examination
from onnx_bisect.runtime.data import data_of
from onnx_bisect.sandbox.helpers import call
from onnx_bisect.sandbox.sandbox import Limits

# Change it when the examiner would now answer otherwise.
EXAMINER_VERSION = "1"


def examine_request(repro: Repro) -> RunRequest:
    onnx = version("onnx")
    identity = f"examiner-{EXAMINER_VERSION}-onnx-{onnx}"
    target = Target(kind="helper", identity=identity, ref=onnx, label=f"onnx {onnx}")
    return RunRequest(repro=repro.id, action="examine", target=target)


def run_examiner(bench: Bench, request: RunRequest) -> Observation:
    repro = bench.repros.get(request.repro)
    asked: dict[str, object] = {"model": repro.model, "loaded": repro.loaded_model, "sets": []}
    read = [repro.folder]
    try:
        data = data_of(bench.sandbox, bench.settings.home, repro)
    except BadInput as error:
        asked["unfed"] = str(error)
    else:
        read.append(data.folder)
        asked["generated"] = data.about.generated
        asked["sets"] = [
            (
                data.folder / f"inputs_{n}",
                data.folder / f"expected_{n}" if each == "given" else None,
            )
            for n, each in enumerate(data.about.sources)
        ]
    # The reference evaluator alone may take as long as a run.
    limits = Limits(3 * bench.settings.run_seconds, bench.settings.run_memory)
    with scratch_folder() as scratch:
        try:
            module = "onnx_bisect.runners.examination.examine"
            answer = call(bench.sandbox, module, asked, scratch, read, limits)
        except BadInput as error:
            return Observation(outcome="tool_error", stage="examine", message=str(error))
    return Observation(outcome="ok", answer=Examination(**answer).model_dump(mode="json"))
