"""Clones as people have them: stale, forked, shallow and partial."""

import shlex
import subprocess

import pytest

from onnx_bisect.api import complete
from onnx_bisect.core.errors import BadInput
from onnx_bisect.core.settings import Settings
from onnx_bisect.history.repository import Repository
from onnx_bisect.investigate.options import FindOptions
from onnx_bisect.jobs.run.report import RunOptions
from onnx_bisect.kinds import markdown
from tests.support.fake import FakeWorkspace, plant, released


class Clone:
    def __init__(self, repo, tmp_path, *options):
        self._repo, self._home, self.path = repo, tmp_path / "home", tmp_path / "my clone"
        repo.git("config", "uploadpack.allowFilter", "true")
        repo.git("clone", "--quiet", *options, f"file://{repo.save()}", self.path)

    def git(self, *arguments):
        self._repo.save()
        return self._repo.git("-C", self.path, *arguments)

    def commit(self):
        self.git("commit", "--quiet", "--allow-empty", "-m", "My own")
        return self.git("rev-parse", "HEAD")

    def history(self, path=None):
        return Repository(str(path or self.path), self._home / "mirrors")

    def workspace(self):
        return FakeWorkspace(Settings(home=self._home, repo=str(self.path)))


def find(workspace, **options):
    return complete(workspace, "find", workspace.store(), FindOptions(action="infer", **options))


@pytest.mark.parametrize("remote", ["origin", "upstream"])
def test_a_stale_main_hides_no_fix_and_reports_say_so(repo, tmp_path, remote):
    released(repo, "F|FF")
    clone = Clone(repo, tmp_path)
    fix, tip = plant(repo, "Pd")
    if remote == "upstream":
        clone.git("remote", "add", remote, repo.path)
    clone.git("fetch", "--quiet", remote)
    note = f"main means {remote}/main ({tip[:9]}): the local main is 2 commits behind it."
    workspace = clone.workspace()
    report = find(workspace)
    assert (report.status, report.fix_commit) == ("fixed", fix)
    assert report.notes.count(note) == markdown(report).count(note) == 1
    ran = complete(workspace, "run", workspace.store(), RunOptions(action="infer", at="main"))
    assert (ran.outcome, ran.notes, markdown(ran).count(note)) == ("ok", (note,), 1)


def test_steps_count_from_the_chosen_ref_and_the_local_one_can_be_named(repo, tmp_path):
    (stale,) = plant(repo, "F")
    clone = Clone(repo, tmp_path)
    first, tip = plant(repo, "PF")
    clone.git("fetch", "--quiet")
    names = {"main": tip, "main~1": first, "origin/main^": first, "origin": tip, tip[:8]: tip}
    names |= dict.fromkeys(("HEAD", "heads/main", "refs/heads/main"), stale)
    history = clone.history()
    assert {name: history.resolve(name) for name in names} == names


def test_own_commits_are_kept(repo, tmp_path):
    plant(repo, "F")
    clone = Clone(repo, tmp_path)
    assert clone.history().notes() == []
    own = clone.commit()
    note = f"main means the local main ({own[:9]}): it has 1 commit that origin/main lacks"
    assert (clone.history().main(), clone.history().notes()) == (own, [f"{note}."])
    plant(repo, "PF")
    clone.git("fetch", "--quiet")
    assert clone.history().main() == own
    assert clone.history().notes() == [f"{note}; it lacks 2 commits of origin/main."]


def test_a_colleagues_fork_is_no_upstream_but_onnx_is_under_any_name(repo, tmp_path):
    (ours,) = plant(repo, "F")
    clone = Clone(repo, tmp_path)
    (theirs,) = plant(repo, "P")
    clone.git("remote", "add", "other", repo.path)
    clone.git("fetch", "--quiet", "other")
    assert clone.history().main() == ours
    clone.git("remote", "set-url", "other", tmp_path / "onnx/onnx.git")
    assert clone.history().main() == theirs


def test_a_stale_release_branch_yields_to_its_tag(repo, tmp_path):
    (start,) = plant(repo, "F")
    tagged = repo.release("1.17.0", start)
    clone = Clone(repo, tmp_path, "--origin=github")
    assert clone.history().resolve("rel-1.17.0") == tagged
    clone.git("branch", "rel-1.17.0", start)
    clone.git("update-ref", "-d", "refs/remotes/github/rel-1.17.0")
    history = clone.history()
    assert history.release_branches() == {"1.17": tagged}
    assert history.resolve("rel-1.17.0") == history.resolve("1.17") == tagged
    assert history.notes() == [
        f"rel-1.17.0 means the tag v1.17.0 ({tagged[:9]}): "
        "the local rel-1.17.0 is 1 commit behind it."
    ]


def test_objects_are_borrowed_from_a_clone_or_its_worktree(repo, tmp_path):
    tip = repo.commit({"a": "one\n"})
    clone = Clone(repo, tmp_path)
    clone.git("worktree", "add", "--quiet", tmp_path / "second")
    before = clone.git("count-objects", "-v")
    for path in (clone.path, clone.path / ".git", tmp_path / "second"):
        trees = clone.history(path).trees
        assert not [*trees.folder.glob("objects/??/*"), *trees.folder.glob("objects/pack/*")]
        assert trees.text(trees.with_files(tip, {"b": "two\n"}), "a") == "one\n"
    assert clone.git("count-objects", "-v") == before


def test_a_bundle_and_a_url_are_fetched(repo, tmp_path):
    (tip,) = plant(repo, "F")
    url = f"file://{repo.save()}"
    repo.git("bundle", "create", "--quiet", tmp_path / "onnx.bundle", "--all")
    for source in (url, str(tmp_path / "onnx.bundle")):
        assert Repository(source, tmp_path / "mirrors").main() == tip


def test_a_shallow_clone_says_so_until_it_is_deepened(repo, tmp_path):
    commits = released(repo, "F|FFPP|")
    clone = Clone(repo, tmp_path, "--depth=1", "--no-single-branch")
    report = find(clone.workspace())
    assert report.fix_commit is None
    assert "is a shallow clone" in report.notes[0]
    history = clone.history()
    assert len(history.lineage(history.main())) == 1
    with pytest.raises(BadInput, match="--unshallow"):
        history.resolve(commits[1])
    clone.git("fetch", "--quiet", "--unshallow", "--tags")
    history.refresh()
    assert (history.notes(), history.lineage(history.main())) == ([], commits)


@pytest.mark.parametrize("filter", ["blob:none", "tree:0"])
def test_a_partial_clone_is_refused_before_any_run_with_a_cure_that_works(repo, tmp_path, filter):
    commits = released(repo, "F|FPP|")
    clone = Clone(repo, tmp_path, f"--filter={filter}", "--no-checkout")
    workspace = clone.workspace()
    with pytest.raises(BadInput, match="is a partial clone") as refusal:
        find(workspace)
    assert workspace.performed == []
    subprocess.run(shlex.split(str(refusal.value).split("`")[1]), check=True)
    assert find(clone.workspace()).fix_commit == commits[2]


def test_what_is_no_repository(repo, tmp_path):
    causes = {repo.save(): "no commits", tmp_path: "not the top", tmp_path / "gone": "no folder"}
    for path, cause in causes.items():
        with pytest.raises(BadInput, match=cause):
            Repository(str(path), tmp_path / "mirrors")


def test_a_sweep_and_a_run_on_a_wheel_open_no_repository(repo, fake):
    released(repo, "F|FP|")
    workspace = fake()
    # The fake wheels read their releases from the repository, so only the job is watched.
    workspace.history.notes = pytest.fail
    assert find(workspace, releases_only=True).first_fixed_release
    at = workspace.wheels.releases("onnx")[0]
    options = RunOptions(action="infer", at=at)
    assert complete(workspace, "run", workspace.store(), options).outcome == "crash"


def test_the_service_reports_which_ref_it_used(repo, serve):
    commits = released(repo, "F|FPP")
    repo.point("refs/remotes/origin/main", commits[-1])
    repo.branch("main", commits[1])
    api = serve()
    report = api.report(api.search())
    assert report["fix_commit"] == commits[2]
    assert report["notes"][0].startswith("main means origin/main")
