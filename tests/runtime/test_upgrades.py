"""Real bugs of ONNX Runtime, on three of its wheels. tests/proofs has them on all."""

import subprocess
import sys
from zipfile import ZipFile

import pytest

from onnx_bisect.api import complete
from onnx_bisect.cli.saving import LocalRepros, save
from onnx_bisect.core.settings import Settings
from onnx_bisect.kinds import KINDS
from onnx_bisect.workspace import Workspace

OLD, MIDDLE, NEW = WHEELS = ("1.16.3", "1.24.4", "1.32.0")
# The Pad is fused into the MaxPool, which then ignores its zeros. The rest is for cuts to drop.
PADDED = """<ir_version: 8, opset_import: ["" : 17]>
g (float[1,1,4,4] x) => (float[1,1,4,4] y) <int64[8] margin = {0, 0, 1, 1, 0, 0, 1, 1}> {
  bent = Tanh (x)
  framed = Pad (bent, margin)
  pooled = MaxPool <kernel_shape = [3, 3]> (framed)
  y = Exp (pooled)
}"""
CAST_BACK = """<ir_version: 8, opset_import: ["" : 17]>
g (double[4] x) => (double[4] y) {
  narrow = Cast <to = 1> (x)
  wide = Cast <to = 11> (narrow)
  y = Sub (x, wide)
}"""
AVERAGED = """<ir_version: 9, opset_import: ["" : 19]>
g (float[1,1,4,4] x) => (float[1,1,4,2] y) {
  y = AveragePool <kernel_shape = [3, 3], pads = [1, 0, 1, 0], count_include_pad = 1> (x)
}"""
TOO_NEW = """<ir_version: 10, opset_import: ["" : 21]>
g (float[2] x) => (float[2] y) { y = Relu (x) }"""
LOWERED = """<ir_version: 8, opset_import: ["" : 17]>
g (string[2] x) => (string[2] y) {
  y = StringNormalizer <case_change_action = "LOWER", locale = "xx_XX.UTF-8"> (x)
}"""
UNFED = """<ir_version: 8, opset_import: ["" : 17]>
g (float[N] x) => (float[7,11] y) <int64[2] shape = {7, 11}> { y = Reshape (x, shape) }"""


@pytest.fixture(scope="module")
def ask(tmp_path_factory):
    folder = tmp_path_factory.mktemp("upgrades")
    workspace = Workspace(Settings(home=folder / "home"))
    listed = workspace.wheels.releases
    workspace.wheels.releases = lambda name: list(WHEELS) if "runtime" in name else listed(name)

    def asked(kind, text, inputs=None, **options):
        (file := folder / "model.onnxtxt").write_text(text)
        if kind == "find":
            options |= {"action": "ort-run", "releases_only": True}
        repro = workspace.repros.add(file, inputs)
        return complete(workspace, kind, repro, KINDS[kind].options(**options))

    asked.repros = LocalRepros(workspace.repros)
    return asked


def test_a_rule_that_no_log_names_is_found_with_its_node(ask, tmp_path):
    report = ask("find", PADDED)
    assert (report.owner, report.affected_runtimes) == ("onnxruntime", (MIDDLE,))
    assert report.culprit_optimizers == ("Pad_Fusion", "Level1_RuleBasedTransformer")
    assert (report.culprit_node.op_type, report.inputs_made_up) == ("Pad", True)
    assert [node.op_type for node in report.culprit.after] == ["Tanh", "MaxPool"]
    working = [each.name for each in report.workarounds if each.works]
    assert working == ["upgrade", "pin", "disabled_optimizers", "optimization"]

    save("find", report, tmp_path, ask.repros)
    saved = tmp_path / "made-up-inputs.zip"
    assert len(ZipFile(saved).namelist()) == 3
    again = ask("run", PADDED, saved, runtime=MIDDLE, baseline=OLD)
    assert (again.outcome, again.inputs_made_up) == ("wrong", False)
    assert ask("run", PADDED, saved, runtime=MIDDLE, baseline=OLD, atol=1).outcome == "ok"


@pytest.mark.proof
def test_a_rewrite_that_cannot_be_disabled_is_not_called_a_kernel(ask):
    report = ask("find", CAST_BACK)
    assert (report.affected_runtimes, report.culprit_optimizers) == ((OLD,), ())
    assert (report.culprit.place, report.culprit_node.op_type) == ("rewrite", "Cast")
    assert "kernel" not in report.markdown()


@pytest.mark.proof
def test_a_kernel_is_named_where_the_graph_is_as_written(ask):
    report = ask("find", AVERAGED)
    assert (report.affected_runtimes, report.culprit.place) == ((MIDDLE,), "kernel")
    assert ask("run", AVERAGED, runtime=MIDDLE).outcome == "wrong"


def test_a_model_that_is_too_new_is_mended(ask):
    report = ask("find", TOO_NEW, runtime=OLD)
    assert (report.status, report.first_fixed_runtime, report.owner) == ("range", MIDDLE, None)
    older = report.workarounds[-1]
    assert older.works and older.repro and "ir_version to 9" in older.description


def test_inputs_that_we_made_up_are_blamed_on_nobody(ask):
    triage = ask("triage", UNFED)
    assert (triage.owner, triage.first_caught_by, triage.inputs_made_up) == (None, None, True)
    assert ask("triage", UNFED, dim=["N=77"]).compared_with == "reference"


def test_a_missing_locale_is_not_the_runtimes_fault(ask):
    report = ask("run", LOWERED, runtime=OLD)
    assert report.outcome == "ok", report.message


@pytest.mark.proof
def test_a_reduction_is_judged_by_the_baseline_and_gives_a_script(ask, tmp_path):
    report = ask("reduce", PADDED, runtime=MIDDLE, baseline=OLD)
    assert (report.nodes_after, report.good, report.failure.outcome) == (2, f"ORT {OLD}", "wrong")
    (script := tmp_path / "issue.py").write_text(report.script)
    workspace = Workspace(Settings(home=tmp_path / "home"))
    for version, status in ((MIDDLE, 1), (NEW, 0)):
        env = {"PYTHONPATH": str(workspace.wheels.get("onnxruntime", version).folder)}
        done = subprocess.run([sys.executable, script], env=env, capture_output=True, text=True)
        assert (done.returncode, done.stdout.split()[1]) == (status, version), done.stderr
        assert ("Mismatched elements" in done.stderr) == bool(status)
