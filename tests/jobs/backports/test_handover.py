"""What is handed over ends in commits that ONNX accepts: signed off by their authors."""

import shlex

import pytest

from onnx_bisect.api import complete
from onnx_bisect.jobs.backports.report import BackportsOptions
from onnx_bisect.kinds import markdown
from tests.support.fake import INFER, code

MISC = "onnx/misc.cc"
# `Repo.git` commits in this name.
PICKER = "onnx-bisect tests <tests@localhost>"


@pytest.fixture
def only_a_patch_applies(repo):
    repo.release("1.2.0", repo.commit({INFER: code("crash(model);"), MISC: code("x();")}))
    repo.commit({INFER: code("guard(model);", "crash(model);"), MISC: code("y();")})
    repo.commit({MISC: code("z();")}, branch="rel-1.2.0")
    repo.git("config", "user.name", "Zoë O'Neil")
    repo.git("config", "user.email", "zoe@example.org")


def author_and_signers(repo, commands, patch):
    repo.git("reset", "--quiet", "--hard")
    (repo.path / "1.2.patch").write_text(patch)
    for command in commands:
        repo.git(*shlex.split(command)[1:])
    assert "guard" in (repo.path / INFER).read_text()
    shown = "--format=%an <%ae>%n%(trailers:key=Signed-off-by,valueonly)"
    return repo.git("log", "-1", shown).splitlines()


def test_a_patch_is_in_the_users_own_name(repo, only_a_patch_applies, fake):
    workspace = fake()
    report = complete(workspace, "backports", workspace.store(), BackportsOptions(action="infer"))
    (branch,) = report.branches
    names = author_and_signers(repo, branch.commands, branch.patch)
    assert names == ["Zoë O'Neil <zoe@example.org>"] * 2
    for text in (markdown(report), hunks := branch.files()["1.2.onnx.patch"]):
        assert "cmake/vcpkg-ports/onnx/binskim.patch" in text
    repo.git("apply", "--reverse", "--check", stdin=hunks)


def test_the_services_commands_end_in_the_pickers_commit(repo, only_a_patch_applies, serve):
    api = serve(backports_after_find=True)
    api.report(api.search())
    api.idle()
    (job,) = api.items("/jobs", kind="backports")
    (branch,) = api.report(job["id"])["branches"]
    assert "zoe@" not in branch["patch"]
    assert author_and_signers(repo, branch["commands"], branch["patch"]) == [PICKER] * 2
