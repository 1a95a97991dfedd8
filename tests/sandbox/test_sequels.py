"""A second helper shares the start of the first, and never spoils its answer."""

import os

import pytest

from examples import EXAMPLES
from onnx_bisect.runners.examiner import MODULE, examine_request
from onnx_bisect.runtime.data import data_of
from onnx_bisect.sandbox.helpers import Sequel, answer_in, call
from onnx_bisect.workspace import Workspace

SUMMARY = "onnx_bisect.repro.summary"


@pytest.mark.parametrize(
    ("asked", "answer"), [({"models": []}, {"summaries": []}), ({"models": ["gone"]}, None)]
)
def test_the_first_answer_stands_however_the_sequel_ends(workspace, tmp_path, asked, answer):
    (first := tmp_path / "first").mkdir(), (second := tmp_path / "second").mkdir()
    sequel = Sequel(SUMMARY, asked, second, 30)
    assert call(workspace.sandbox, SUMMARY, {"models": []}, first, then=sequel) == {"summaries": []}
    assert answer_in(second) == answer


def test_the_first_answer_stands_if_the_sequel_stalls(workspace, tmp_path):
    (first := tmp_path / "first").mkdir(), (second := tmp_path / "second").mkdir()
    os.mkfifo(second / "never-written")
    sequel = Sequel(SUMMARY, {"models": [second / "never-written"]}, second, 1)
    assert call(workspace.sandbox, SUMMARY, {"models": []}, first, then=sequel) == {"summaries": []}
    assert answer_in(second) is None


def test_links_that_a_program_left_are_not_followed(workspace, tmp_path):
    (scratch := tmp_path / "scratch").mkdir()
    (private := tmp_path / "private").write_text("{}")
    for name in ("request.json", "answer.json"):
        (scratch / name).symlink_to(private)
    assert answer_in(scratch) is None
    call(workspace.sandbox, SUMMARY, {"models": []}, scratch)
    assert private.read_text() == "{}"


def test_inputs_are_made_and_examined_on_one_start_as_on_two(settings, tmp_path, monkeypatch):
    def examined(home, is_fed):
        workspace = Workspace(settings.model_copy(update={"home": home}))
        repro, started = workspace.repros.add(EXAMPLES[0].path), []
        if is_fed:
            data_of(workspace.sandbox, home, repro)
        real = workspace.sandbox.run_module
        monkeypatch.setattr(
            workspace.sandbox,
            "run_module",
            lambda name, **o: started.append(name) or real(name, **o),
        )
        return workspace.perform(examine_request(repro)).answer, started

    one, started = examined(tmp_path / "one", is_fed=False)
    assert started == ["onnx_bisect.runtime.feeds"] and one["outputs"]
    assert examined(tmp_path / "two", is_fed=True) == (one, [MODULE])
