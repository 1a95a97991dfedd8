"""What `find` says of its patch."""

import pytest

from onnx_bisect.api import complete
from onnx_bisect.find_report import FindReport
from onnx_bisect.investigate.options import FindOptions
from onnx_bisect.patch.warning import PATCH_WARNING
from tests.support.fake import INFER, code


@pytest.mark.parametrize("more", [{}, {"onnx/misc.cc": code("y();")}])
def test_a_patch_is_warned_of_unless_it_is_the_whole_change(repo, fake, more):
    before = repo.commit({INFER: code("crash(all);"), "onnx/misc.cc": code("x();")})
    repo.release("1.1.0", before)
    repo.release("1.2.0", repo.commit({INFER: code(), **more}))
    workspace = fake()
    report = complete(workspace, "find", workspace.store(), FindOptions(action="infer"))
    saved, times = report.files()["fix.patch"], int(bool(more))
    assert report.notes.count(PATCH_WARNING) == times
    assert report.markdown().count(PATCH_WARNING) == saved.count(PATCH_WARNING) == times
    trees = workspace.history.trees
    assert trees.text(trees.patched(before, saved), INFER) == code()


def test_a_patch_that_an_earlier_version_stored_is_warned_of():
    about = {"headline": "", "repro": "r", "model": "m", "history": "published", "action": "infer"}
    report = FindReport(status="range", patch="diff", patch_base="1.17.0", **about)
    assert PATCH_WARNING in report.markdown()
    assert PATCH_WARNING in report.files()["fix.patch"]
