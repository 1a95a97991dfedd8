"""Real bugs of ONNX Runtime, and sound models, on every wheel."""

import json

import pytest

pytestmark = pytest.mark.proof

# The operators of each faulty pattern.
PATTERNS = {
    "averagepool-ceil-divisor": {"AveragePool"},
    "averagepool19-end-pad": {"AveragePool"},
    "cast-round-trip-dropped": {"Cast"},
    "int8-matmul-drift": {"DequantizeLinear", "MatMul"},
    "pad-into-maxpool": {"Pad", "MaxPool"},
    "transpose-cast-matmul-crash": {"Transpose", "Cast", "MatMul"},
}
HEALTHY = ("healthy-float16-inside", "healthy-svm-probabilities")


@pytest.fixture(params=["given", "made-up"])
def find(request, warm_cli, shared):
    def found(name):
        folder = shared / "cases" / "runtime" / name
        case = json.loads((folder / "case.json").read_text())
        words = ["--inputs", folder / "inputs.npz"] if request.param == "given" else []
        words += ["--baseline", case["baseline"]] if "baseline" in case else []
        report = warm_cli.answer("find", folder / "model.onnx", "--releases-only", *words)
        assert report["inputs_made_up"] == (request.param == "made-up")
        return case, report

    return found


@pytest.mark.parametrize("name", PATTERNS)
def test_a_case_gives_its_releases_its_optimizer_and_its_node(find, name):
    case, report = find(name)
    assert report["affected_runtimes"] == case["affected_releases"]
    assert report["first_fixed_runtime"] == case["first_fixed_release"]
    assert report["owner"] == "onnxruntime"
    assert sorted(report["culprit_optimizers"]) == sorted(case["cured_by_disabling"])
    assert next(iter(report["culprit_optimizers"]), None) == case["culprit_optimizer"]
    assert report["culprit_node"]["op_type"] in PATTERNS[name]


@pytest.mark.parametrize("name", HEALTHY)
def test_a_sound_model_is_no_bug(find, name):
    _, report = find(name)
    assert (report["status"], report["owner"]) == ("not_reproduced", None)
    assert report["compared_with"]
