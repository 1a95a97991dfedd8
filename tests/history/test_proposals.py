"""Working trees and pull requests as commits, and the caches that their builds may write."""

import pytest

from onnx_bisect.builds.objects import object_caches
from onnx_bisect.core.errors import BadInput, BisectError
from onnx_bisect.core.settings import Settings
from onnx_bisect.workspace import Workspace

FILES = {"onnx/a.cc": "a\nb\n", "onnx/b.cc": "b\n", ".gitignore": "onnx/made.cc\n", "docs/x": ""}


@pytest.fixture
def history(repo, fake):
    repo.commit(FILES)
    opened = fake().history
    repo.git("reset", "--quiet", "--hard")
    return opened


def test_changed_new_and_removed_files_count_and_the_clone_is_left_alone(repo, history):
    for name in ("onnx/a.cc", "onnx/new.py", "onnx/made.cc", "docs/x"):
        (repo.path / name).write_text("changed\n")
    (repo.path / "onnx/b.cc").unlink()
    before = repo.git("status", "--porcelain"), repo.git("count-objects")
    commit = history.add_working_tree(repo.path)
    assert history.describe([commit])[0].paths == ("onnx/a.cc", "onnx/b.cc", "onnx/new.py")
    assert history.label(commit) == f"{repo.tips['main'][:9]}+uncommitted"
    assert history.proposal_of(commit) == str(repo.path)
    assert history.add_working_tree(repo.path) == commit
    assert (repo.git("status", "--porcelain"), repo.git("count-objects")) == before


def test_windows_line_ends_are_no_change(repo, history):
    (repo.path / "onnx/a.cc").write_bytes(b"a\r\nb\r\n")
    assert history.add_working_tree(repo.path) == repo.tips["main"]
    assert history.proposal_of(repo.tips["main"]) is None


def test_a_folder_without_sources_is_refused(history, tmp_path):
    (tmp_path / "empty" / "onnx").mkdir(parents=True)
    with pytest.raises(BadInput, match="holds no sources of ONNX"):
        history.add_working_tree(tmp_path / "empty")


def test_a_pull_request_is_fetched_anew_and_is_a_proposal_until_main_has_it(repo, tmp_path):
    start = repo.commit(FILES)
    first, second = (repo.commit({"onnx/a.cc": each}, branch="x", parent=start) for each in "12")
    repo.point("refs/pull/7/head", first)
    repo.save()
    repo.git("branch", "-D", "x")
    history = Workspace(Settings(home=tmp_path / "home", repo=repo.path.as_uri())).history
    assert history.resolve("pull/7") == first
    repo.git("update-ref", "refs/pull/7/head", second)
    history.refresh()
    assert history.resolve("pull/7") == second
    assert [history.proposal_of(each) for each in (start, first, second)] == [None, *["pull/7"] * 2]
    repo.git("update-ref", "refs/heads/main", second)
    history.refresh()
    assert history.proposal_of(second) is None
    with pytest.raises(BisectError, match="pull/8"):
        history.resolve("pull/8")


def test_a_proposal_reads_the_common_objects_and_writes_only_its_own(tmp_path):
    settings = Settings(home=tmp_path / "home", ccache_remote=str(tmp_path / "shared"))
    common = object_caches(settings, None).write
    for folder in common:
        folder.mkdir(parents=True)
    one, other = object_caches(settings, "pull/1"), object_caches(settings, "pull/2")
    assert len(common) == 2 and set(one.read) == set(common)
    assert not set(one.write) & {*common, *other.write}
