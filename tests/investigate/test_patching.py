"""What `find` says of its patch."""

from dataclasses import replace

import pytest

from onnx_bisect.api import complete
from onnx_bisect.core.observation import Observation
from onnx_bisect.find_report import FindReport
from onnx_bisect.investigate.options import FindOptions
from onnx_bisect.patch.warning import PATCH_WARNING
from tests.support.fake import INFER, FakeBuilds, code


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


@pytest.mark.parametrize(("headers", "is_minimal"), [("a", True), ("ab", False)])
def test_includes_that_only_the_proof_needs_are_added_and_told(
    repo, fake, monkeypatch, headers, is_minimal
):
    gather = FakeBuilds._gather

    def apart(builds, tree, scope):
        return replace(gather(builds, tree, scope), alone=scope.changed if scope else ())

    monkeypatch.setattr(FakeBuilds, "_gather", apart)
    includes = "".join(f"#include <{name}.h>\n" for name in headers)
    repo.release("1.1.0", repo.commit({INFER: code("crash(all);")}))
    repo.release("1.2.0", repo.commit({INFER: includes + code()}))
    workspace = fake()
    in_a_batch = workspace.on_commit

    def on_commit(request, commit):
        target = request.target
        if target.scope and target.scope.changed and "a.h" not in target.patch:
            return Observation(outcome="unbuildable", stage="build", message="error: no a.h")
        return in_a_batch(request, commit)

    workspace.on_commit = on_commit
    report = complete(workspace, "find", workspace.store(), FindOptions(action="infer"))
    assert report.patch.count("+#include") == len(headers)
    assert report.patch_is_minimal == is_minimal
    assert ("Fewer may do" in " ".join(report.notes)) != is_minimal
