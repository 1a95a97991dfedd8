"""The gate on real wheels and real builds."""

import re

import pytest

from tests.support.packages import INFERENCE, sources
from tests.support.stack import ROOT
from tests.support.workflows import Runner

pytestmark = pytest.mark.proof

UNDONE = "function-missing-optional-input"


def test_the_known_bugs_tell_1_14_0_from_1_14_1_in_an_empty_home(cli):
    ran = cli("check", "--known", "--base", "1.14.1", "--at", "1.14.0", "--json")
    regressed = [each["name"] for each in ran.json["results"] if each["verdict"] == "regressed"]
    assert (ran.status, ran.json["ran"]) == (1, 18)
    assert UNDONE in regressed


def test_the_workflow_fails_on_a_working_tree_with_a_fix_undone(repo, tmp_path, warm_home):
    repo.commit(sources("1.14.1"))
    repo.commit({"docs/Notes.md": "Notes"})
    repo.save()
    repo.git("reset", "--quiet", "--hard")
    warm_home.mkdir(exist_ok=True)
    (tmp_path / "onnx-bisect").symlink_to(warm_home)
    sound = Runner(repo.path, ROOT, tmp_path, "push").workflow("pull-request.yml")
    assert (sound.status, sound.saved_cache) == (0, True), sound.log

    def common_objects():
        return set((warm_home / "ccache").glob("?/?/*"))

    objects, old = common_objects(), sources("1.14.0")
    for path in INFERENCE:
        (repo.path / path).write_bytes(old[path])
    undone = Runner(repo.path, ROOT, tmp_path, "pull_request").workflow("pull-request.yml")
    print(undone.log)
    assert (undone.status, undone.saved_cache) == (1, False)
    annotation = re.search(rf"file=(\S+),line=\d+,title={UNDONE}%3A regressed", undone.log)
    assert annotation[1] == "onnx/shape_inference/implementation.cc"
    assert f"`{UNDONE}`, ok → crash" in undone.summary
    assert objects and common_objects() == objects
