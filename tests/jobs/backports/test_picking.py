"""A branch gets as much of the fix as applies, and anything less than all comes with a warning."""

from dataclasses import replace

import pytest

from onnx_bisect.api import complete
from onnx_bisect.investigate.options import FindOptions
from onnx_bisect.jobs.backports import fix as fixes
from onnx_bisect.jobs.backports.report import BackportsOptions
from onnx_bisect.kinds import markdown
from onnx_bisect.patch.warning import PATCH_WARNING
from service.settings import ServiceSettings
from service.slack import messages
from tests.support.fake import INFER, code

BRANCH = "rel-1.2.0"
MISC, HELPERS, NOTES = "onnx/misc.cc", "onnx/helpers.cc", "docs/notes.md"
BROKEN = code("a();", "crash(model);", "b();")
MENDED = code("a();", "guard(model);", "crash(model);", "b();")


@pytest.fixture(autouse=True)
def _two_releases(repo):
    files = {INFER: code("a();", "b();"), MISC: code("x();", name="misc"), NOTES: "Old\n"}
    repo.release("1.1.0", repo.commit(files))
    repo.release("1.2.0", repo.commit({INFER: BROKEN}))


def judged(workspace, fix=None):
    options = BackportsOptions(action="infer", branches=["1.2"], fix=fix)
    return complete(workspace, "backports", workspace.store(), options)


def found(workspace):
    return complete(workspace, "find", workspace.store(), FindOptions(action="infer"))


def everything_shown(workspace, report):
    (branch,) = report.branches
    notice = messages.lacking(ServiceSettings(), found(workspace).result, branch)
    return [branch.reason, markdown(report), str(notice), *branch.files().values()]


@pytest.mark.parametrize("is_named", [False, True])
def test_the_whole_commit_is_handed_over_although_a_smaller_patch_is_known(repo, fake, is_named):
    fix = repo.commit({INFER: MENDED, MISC: code("y();", name="misc")})
    workspace = fake()
    assert MISC not in found(workspace).patch
    report = judged(workspace, fix if is_named else None)
    assert report.branches[0].method == "commit"
    assert MISC in report.branches[0].patch
    assert not any(PATCH_WARNING in text for text in everything_shown(workspace, report))


def test_a_commit_that_applies_gets_what_it_needs_to_build_and_is_not_cut_down(repo, fake):
    helper = repo.commit({HELPERS: code("define(tidy);", name="helpers")})
    fix = repo.commit({INFER: MENDED, MISC: code("use(tidy);", name="misc")})
    (branch,) = judged(fake(), fix).branches
    assert [each.id for each in branch.picks] == [helper, fix]


@pytest.mark.parametrize(("conflict", "method"), [(NOTES, "core_only"), (MISC, "minimal_patch")])
def test_a_part_of_a_commit_is_warned_of_everywhere(repo, fake, conflict, method):
    fix = repo.commit({INFER: MENDED, MISC: code("y();", name="misc"), NOTES: "Fixed\n"})
    repo.commit({conflict: code("z();", name="misc")}, branch=BRANCH)
    report = judged(workspace := fake(), fix)
    (branch,) = report.branches
    assert (branch.method, MISC in branch.patch) == (method, method == "core_only")
    assert all(PATCH_WARNING in text for text in everything_shown(workspace, report))
    repo.git("checkout", "--quiet", "--force", BRANCH)
    repo.git("apply", "--check", stdin=branch.files()["1.2.onnx.patch"])
    repo.git("am", stdin=branch.patch)
    assert PATCH_WARNING in repo.git("log", "-1", "--format=%B")


def test_the_dashboard_warns_beside_the_patch_and_the_follow_up(repo, serve):
    repo.commit({INFER: MENDED, MISC: code("y();", name="misc")})
    repo.commit({MISC: code("z();", name="misc")}, branch=BRANCH)
    api = serve(backports_after_find=True, branches="1.2")
    api.upload(action="infer")
    repro = api.report(1)["repro"]
    assert api.report(2)["branches"][0]["method"] == "minimal_patch"
    page = api.get(f"{api.url}/repros/{repro}").text
    for name in ("patch", "branches"):
        section = page.partition(f'id="{name}"')[2].partition("</section>")[0]
        assert section.count(PATCH_WARNING) == 1


def test_a_stored_patch_of_half_a_move_is_made_again(repo, fake, monkeypatch):
    """An earlier version stored the deletion alone."""
    moved = code("a();", "b();", "c();", "guard(model); crash(model);")
    before = repo.commit({INFER: code("a();", "crash(model);", "b();", "c();")})
    fix = repo.commit({INFER: moved, MISC: code("y();", name="misc")})
    half = repo.commit({INFER: code("a();", "b();", "c();"), MISC: code("x();", name="misc")})
    repo.commit({INFER: code("a();", "crash(model);", "b();", "c();")}, branch=BRANCH)
    repo.commit({MISC: code("z();", name="misc")}, branch=BRANCH)
    workspace = fake()
    stored, between = workspace.history.trees.diff(before, half), fixes._between
    monkeypatch.setattr(fixes, "_between", lambda *a: replace(between(*a), known_patch=stored))
    (branch,) = judged(workspace, fix).branches
    assert branch.method == "minimal_patch"
    assert "+  guard(model); crash(model);" in branch.patch
