"""Store one node test as a repro, with its inputs and its expected outputs."""

from zipfile import ZipFile

from onnx_bisect.core.errors import BadInput
from onnx_bisect.core.observation import Observation, RunRequest
from onnx_bisect.runners.bench import Bench
from onnx_bisect.runners.node_tests.suites import ORIGINALS, SuiteSource, open_suite
from onnx_bisect.sandbox.helpers import HelperFailed


def export_test(bench: Bench, request: RunRequest) -> Observation:
    """The option `test` names one of the option `suite`. Answers with `repro`, or `why_none`."""
    folder, _ = open_suite(bench, SuiteSource.model_validate_json(request.options["suite"]))
    name = request.options["test"]
    with bench.repros.scratch() as scratch, ZipFile(folder / ORIGINALS) as archive:
        archive.extractall(scratch, [n for n in archive.namelist() if n.startswith(f"{name}/")])
        try:
            repro = bench.repros.add(scratch / name, name=name)
        except HelperFailed:
            raise
        except BadInput as error:
            return Observation(outcome="ok", answer={"why_none": str(error)})
    bench.repros.publish(repro)
    return Observation(outcome="ok", answer={"repro": repro.id})
