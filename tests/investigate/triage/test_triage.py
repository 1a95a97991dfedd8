"""Invalid models on real wheels."""

import numpy as np
import onnx
import pytest

from examples import EXAMPLES

NORM = """g (float[1,3,2] x, float[3,1] s, float[3] b) => (float[1,3,2] y)
{ y = BatchNormalization (x, s, b, b, b) }"""
SUM = "g (float[N] x, float[M] z) => (float[N] y) { y = Add (x, z) }"
ON = ("--at", "1.17.0", "--runtime", "1.21.0")


@pytest.fixture
def write(tmp_path):
    def written(opset, graph):
        file = tmp_path / "model.onnxtxt"
        file.write_text(f'<ir_version: 8, opset_import: ["" : {opset}]>\n{graph}')
        return file

    return written


@pytest.mark.parametrize(
    ("opset", "graph", "layer", "gaps"),
    [
        (15, "g (float[2] x) => (float[2] y) { y = Relu <slope = 1> (x) }", "check", []),
        (15, NORM, "check-full", []),
        (9, NORM, "ort-run", ["reaches_provider"]),
    ],
)
def test_the_layer_that_first_catches_an_invalid_model(cli, write, opset, graph, layer, gaps):
    report = cli.answer("triage", write(opset, graph), *ON)
    assert (report["first_caught_by"], report["owner"]) == (layer, "model")
    assert [each["kind"] for each in report["gaps"]] == gaps


@pytest.mark.parametrize(("size", "layer", "owner"), [(3, None, None), (4, "ort-run", "inputs")])
def test_inputs_can_be_at_fault(cli, write, tmp_path, size, layer, owner):
    np.savez(tmp_path / "in.npz", x=np.ones(3, "f"), z=np.ones(size, "f"))
    report = cli.answer("triage", write(15, SUM), "--inputs", tmp_path / "in.npz", *ON)
    assert (report["first_caught_by"], report["owner"]) == (layer, owner)


def test_a_crash_is_always_a_bug(cli):
    assert cli.answer("triage", EXAMPLES[0].path, "--at", "1.14.0")["owner"] == "onnx"


@pytest.mark.proof
def test_find_does_not_bisect_a_model_that_is_merely_wrong(cli, write):
    report = cli.answer("find", write(15, NORM), "--action", "check-full")
    assert (report["owner"], report["builds"]) == ("model", 0)


def test_the_reference_evaluator_is_not_passed_off_as_an_older_releases(cli, write):
    report = cli.answer("triage", write(15, SUM), *ON)
    assert report["reference"]["on"] == f"onnx {onnx.__version__}"
    assert "says nothing about onnx 1.17.0" in " ".join(report["notes"])
