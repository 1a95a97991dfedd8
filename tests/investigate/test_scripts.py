"""Scripts as strangers write them, swept over a few real releases."""

import pytest

from onnx_bisect.core.errors import BadInput
from onnx_bisect.core.observation import Frame, Observation
from onnx_bisect.investigate.caught import fails_alike
from onnx_bisect.investigate.options import FindOptions
from tests.support.scripts import OMITTED_INPUT, asking


@pytest.fixture
def ask(workspace, tmp_path, monkeypatch):
    return asking(workspace, tmp_path, monkeypatch)


def test_a_bug_in_python_gives_its_releases_and_no_runtime(ask):
    report = ask(OMITTED_INPUT)
    assert report.headline == (
        "A bug in ONNX: the script fails (KeyError) in ONNX 1.14.0; fixed in ONNX 1.17.0."
    )
    assert (report.action, report.owner, report.first_fixed_runtime) == ("script", "onnx", None)
    assert "Runtime" not in report.markdown()


@pytest.mark.parametrize(
    ("code", "told"),
    [
        ("import onnx\nonnx.load(pth)", "its own, at repro.py:2: NameError: name 'pth' is not"),
        ("import onnx\nonnx.helper.make_nod()", "cannot run on any release, at repro.py:2"),
        ("import torch", "'torch'. Name its package with --with"),
    ],
)
def test_a_script_that_is_broken_is_told_so_and_blames_nobody(ask, code, told):
    report = ask(code, onnx=["1.17.0"])
    assert told in report.headline == report.script_fault
    assert (report.status, report.owner, report.affected_releases) == ("not_reproduced", None, ())
    assert report.finding() is None


def test_an_api_that_came_later_is_no_fix(ask):
    report = ask("import onnx\nonnx.TensorProto.INT4")
    assert report.status == "not_reproduced"
    assert "It cannot run on 1.14.0: AttributeError: INT4." in report.notes


def test_a_failure_on_every_release_has_no_owner(ask):
    report = ask("import onnx\nassert onnx.IR_VERSION < 0")
    assert (report.status, report.owner) == ("still_failing", None)
    assert any("expects the wrong thing" in note for note in report.notes)


def test_an_opset_that_came_later_is_no_fix(ask):
    code = """\
        import onnx
        from onnx import helper
        graph = helper.make_graph([], "g", [], [])
        model = helper.make_model(graph, opset_imports=[helper.make_opsetid("", 21)])
        assert onnx.defs.get_schema("Cast", 21).since_version == 21
    """
    report = ask(code)
    assert [each.outcome for each in report.releases] == ["not_applicable", "ok"]
    assert report.status == "not_reproduced"


def test_a_difference_in_numpy_is_not_laid_to_onnx(ask):
    report = ask("import onnx, numpy\nassert numpy.__version__ > '2'", onnx=["1.17.0", "1.18.0"])
    assert (report.first_fixed_release, report.owner) == ("1.18.0", None)
    assert any("1.18.0 fails too" in note for note in report.notes)


def test_a_model_that_fails_otherwise_does_not_stand_for_its_script():
    frames = (Frame(function="infer_shapes"), Frame(function="<module>", file="a.py", line=3))
    said = "[ShapeInferenceError] (op_type:Slice): axis is out of range"
    script = Observation(
        outcome="error", exception="Error", message=f"Error: {said}", traceback=frames
    )
    assert fails_alike(script, Observation(outcome="error", stage="infer", message=said))
    assert not fails_alike(script, Observation(outcome="error", message="Field 'name' is empty"))
    assert not fails_alike(script, Observation(outcome="ok"))


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"action": "infer"}, "one action"),
        ({"expect": ["valid"]}, "assert in it"),
        ({"runtime": "1.21.0"}, "does not import onnxruntime"),
    ],
)
def test_a_models_options_are_refused(ask, options, cause):
    with pytest.raises(BadInput, match=cause):
        ask(OMITTED_INPUT, options=FindOptions(**options))
