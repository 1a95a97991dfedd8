"""Both histories and ORT's source, under the defaults that git has announced for version 3."""

import io
import os
import tarfile

import pytest

from onnx_bisect.api import complete
from onnx_bisect.core.settings import Settings
from onnx_bisect.history.index import PackageIndex
from onnx_bisect.history.published import Published
from onnx_bisect.jobs.backports.report import BackportsOptions
from onnx_bisect.runtime.source import open_source
from tests.support.fake import FakeWorkspace, released
from tests.support.repository import Repo
from tests.support.servers import installed

DEFAULTS = """
[init]
defaultObjectFormat = sha256
defaultRefFormat = reftable
[safe]
bareRepository = explicit
"""


@pytest.fixture
def git_3(tmp_path, monkeypatch):
    (config := tmp_path / "gitconfig").write_text(DEFAULTS)
    (programs := tmp_path / "bin").mkdir()
    (programs / "git").symlink_to(installed("git", "2.56") / "git")
    monkeypatch.setenv("PATH", f"{programs}:{os.environ['PATH']}")
    monkeypatch.setenv("GIT_CONFIG_GLOBAL", str(config))
    # Variables reach even the commands that read no configuration, as built-in defaults will.
    monkeypatch.setenv("GIT_DEFAULT_HASH", "sha256")
    monkeypatch.setenv("GIT_DEFAULT_REF_FORMAT", "reftable")
    monkeypatch.setenv("GIT_CONFIG_PARAMETERS", "'safe.bareRepository=explicit'")


@pytest.mark.parametrize("how", ["url", "path", "bare path", "new format"])
def test_a_fix_is_found_and_picked(repo, git_3, tmp_path, how):
    if how == "new format":
        repo = Repo(tmp_path / "new")
    fix = released(repo, "F|P")[1]
    repo.close() if how == "new format" else repo.save()
    source = {"url": f"file://{repo.path}", "bare path": tmp_path / "bare"}.get(how, repo.path)
    repo.git("clone", "--quiet", "--bare", repo.path, tmp_path / "bare")
    workspace = FakeWorkspace(Settings(home=tmp_path / "home", repo=str(source)))
    report = complete(workspace, "backports", workspace.store(), BackportsOptions(action="infer"))
    assert len(fix) == (64 if how == "new format" else 40)
    assert [branch.picks[0].id for branch in report.branches] == [fix]


def test_a_package_is_imported_and_again_if_its_ref_is_damaged(git_3, index, tmp_path):
    (file := tmp_path / "VERSION_NUMBER").write_text("1.17.0")
    with tarfile.open(fileobj=(content := io.BytesIO()), mode="w:gz") as archive:
        archive.add(file, "onnx/VERSION_NUMBER")
    index.files["onnx-1.17.0.tar.gz"] = content.getvalue()
    packages = PackageIndex(Settings(tools=tmp_path / "tools", index_url=index.url))
    history = Published(packages, tmp_path / "published.git")
    revision = history.revision("1.17.0")
    assert history.trees.text(revision, "VERSION_NUMBER") == "1.17.0"
    (tmp_path / "published.git/refs/tags/v1.17.0").write_text("")
    assert history.revision("1.17.0") == revision


def test_the_runtimes_source_is_fetched(repo, git_3, tmp_path):
    repo.commit({"VERSION_NUMBER": "1.21.0", "cmake/deps.txt": ""})
    settings = Settings(home=tmp_path / "home", runtime_src=f"file://{repo.save()}@main")
    assert open_source(settings).version == "1.21.0"
