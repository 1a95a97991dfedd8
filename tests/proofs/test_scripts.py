"""Real bugs that were reported as scripts."""

import json
import shutil

import pytest

from onnx_bisect.core.errors import BadInput
from onnx_bisect.investigate.triage.result import TriageOptions
from onnx_bisect.jobs.reduce.report import ReduceOptions
from tests.support.scripts import INFERS, OMITTED_INPUT, asking, crashing_model

pytestmark = pytest.mark.proof

NAMES = (
    "extract-omitted-names",
    "infer-node-omitted-input",
    "make-tensor-int4-negative",
    "merge-loses-joint-type",
    "printer-drops-initializers",
    "reference-stack-axis",
)


def load(shared, name):
    folder = shared / "cases" / "scripts" / name
    return folder / "repro.py", json.loads((folder / "case.json").read_text())


@pytest.mark.parametrize("name", NAMES)
def test_a_script_gives_its_releases(warm_cli, shared, name):
    script, case = load(shared, name)
    report = warm_cli.answer("find", script, "--releases-only")
    affected = [each for each in report["affected_releases"] if each in case["releases_tried"]]
    assert affected == case["affected_releases"]
    assert (report["first_fixed_release"], report["owner"]) == (case["first_fixed_release"], "onnx")
    assert report["failure"]["message"] == case["failure"]
    outcomes = {each["label"]: each["outcome"] for each in report["releases"]}
    assert all(outcomes[each] == "not_applicable" for each in case.get("cannot_run_on", ()))


SESSION = """\
import numpy as np
import onnx
import onnxruntime as ort

session = ort.InferenceSession(onnx.load("model.onnx").SerializeToString())
got = session.run(None, dict(np.load("inputs.npz")))
options = ort.SessionOptions()
options.graph_optimization_level = ort.GraphOptimizationLevel.ORT_DISABLE_ALL
want = ort.InferenceSession("model.onnx", options).run(None, dict(np.load("inputs.npz")))
np.testing.assert_allclose(got[0], want[0], atol=0.05)
"""


@pytest.mark.parametrize("name", ["pad-into-maxpool", "transpose-cast-matmul-crash"])
def test_a_script_around_a_bug_in_the_runtime_blames_the_runtime(warm_cli, shared, tmp_path, name):
    folder = shutil.copytree(shared / "cases" / "runtime" / name, tmp_path / name)
    case = json.loads((folder / "case.json").read_text())
    (folder / "repro.py").write_text(SESSION)
    report = warm_cli.answer("find", folder / "repro.py", "--releases-only")
    assert (report["owner"], report["depends_on"]) == ("onnxruntime", ["onnxruntime"])
    assert report["affected_runtimes"] == case["affected_releases"]
    assert report["first_fixed_runtime"] == case["first_fixed_release"]
    if "crash" in name:
        assert report["caught"]["action"] == "ort-load"
        assert case["culprit_optimizer"] in report["culprit_optimizers"]


def test_the_model_of_a_crash_is_kept_triaged_and_reduced(workspace, tmp_path, monkeypatch):
    ask = asking(workspace, tmp_path, monkeypatch)
    files = {"crashing.onnx": crashing_model()}
    report = ask(INFERS, files)
    assert (report.caught.action, report.caught.function) == ("infer-strict", "infer_shapes")
    assert workspace.repros.get(report.caught.repro).model.read_bytes() == crashing_model()
    assert any(each.works for each in report.workarounds)
    assert ask(INFERS, files, "triage", TriageOptions()).repro == report.caught.repro
    reduced = ask(INFERS, files, "reduce", ReduceOptions())
    assert (reduced.action, reduced.bad, reduced.good) == ("infer-strict", "1.14.0", "1.17.0")
    with pytest.raises(BadInput, match="needs a model"):
        ask(OMITTED_INPUT, kind="reduce", options=ReduceOptions())
