"""The command line, with real wheels, the real compiler and the sandbox."""

from contextlib import closing

import pytest

from examples import EXAMPLES
from onnx_bisect.builds.record import TESTED_FILE
from onnx_bisect.core.observation import AS_SLIM, RunRequest
from onnx_bisect.core.settings import Settings
from onnx_bisect.runners.targets import scope_for
from onnx_bisect.workspace import Workspace
from tests.support.cases import changed_files, changed_lines
from tests.support.packages import INFERENCE, from_two_packages, sources
from tests.support.repository import Repo
from tests.support.servers import eventually

SEGFAULT = EXAMPLES[0]


@pytest.fixture(scope="module")
def history(tmp_path_factory):
    with closing(Repo(tmp_path_factory.mktemp("real") / "onnx")) as repo:
        yield repo, from_two_packages(repo)


def test_the_demo_solves_the_segfault(warm_cli):
    report = warm_cli.answer("demo")
    assert (report["affected_releases"], report["first_fixed_release"]) == (["1.14.0"], "1.14.1")
    assert (report["status"], report["fix_commit"]) == ("range", None)
    assert changed_files(report["patch"]) <= set(INFERENCE)
    assert 0 < changed_lines(report["patch"]) <= 20


@pytest.mark.parametrize("scheme", ["", "file://"])
def test_it_names_the_planted_commits(warm_cli, history, scheme):
    repo, planted = history
    assert int(repo.git("rev-list", "--count", "main")) >= 30
    report = warm_cli.answer(
        "find", SEGFAULT.path, "--introduced", "--repo", f"{scheme}{repo.path}"
    )
    assert (report["fix_commit"], report["introduced_commit"]) == (planted.fix, planted.introduced)
    repo.git("checkout", "--quiet", "--force", "--detach", report["patch_base"])
    repo.git("apply", "--check", stdin=report["patch"])


def test_a_crash_on_a_build_has_file_and_line(warm_cli, history):
    repo, planted = history
    asked = ("run", SEGFAULT.path, "--action", "infer")
    built = warm_cli.answer(*asked, "--at", planted.introduced, "--repo", repo.path)
    assert (built["outcome"], built["signal"], built["stage"]) == ("crash", "SIGSEGV", "infer")
    assert any(f["file"] == INFERENCE[0] and f["line"] for f in built["stack"])


@pytest.mark.proof
def test_a_whole_build_in_place_of_a_slim_one_registers_no_more_than_that(warm_home, history):
    repo, planted = history
    workspace = Workspace(Settings(home=warm_home, repo=str(repo.path)))
    repro = workspace.repros.add(SEGFAULT.path)
    scope = scope_for(workspace.settings, "infer", repro)
    too_slim = scope.model_copy(update={"operators": ()})

    def ran(commit, like=None):
        options = {AS_SLIM: like.model_dump_json()} if like else {}
        target = workspace.targets.build(commit)
        request = RunRequest(repro=repro.id, action="infer", target=target, options=options)
        return workspace.perform(request).model_dump(exclude={"seconds", "log"})

    for commit, outcome in (planted.introduced, "crash"), (planted.fix, "ok"):
        assert ran(commit)["outcome"] == outcome
        assert ran(commit, scope) == ran(commit, too_slim) == ran(commit)

    def without(absent):
        whole = workspace.targets.build(planted.fix)
        env = {"PROBE_ABSENT": absent}
        return workspace.builds.run(
            whole, ["infer", repro.model, "/tmp/out"], cwd=repro.folder, env=env
        )

    assert "operator left out" in without(" ".join(repro.facts.operators)).output
    assert "operator left out" not in without("Conv").output


@pytest.mark.proof
def test_builds_move_to_another_home_and_run_only_in_the_sandbox(warm_cli, cli, history, tmp_path):
    repo, planted = history
    run = ("run", SEGFAULT.path, "--action", "infer", "--at", planted.introduced)
    here, file = {"repo": repo.path}, tmp_path / "builds.zst"
    crash = warm_cli.answer(*run, **here)["signature"]
    exported = warm_cli.answer("cache", "export", f"{planted.introduced}..main", file, **here)
    assert len(cli.answer("cache", "import", file, **here)["added"]) == exported["builds"]
    refused = cli(*run, sandbox="off", **here)
    assert refused.status == 2 and "only in the sandbox" in refused.err
    assert cli.answer(*run, **here)["signature"] == crash
    assert not (cli.home / "ccache").exists()


def test_a_commit_that_does_not_compile_is_unbuildable(warm_cli, history):
    repo, planted = history
    at = ("--at", planted.unbuildable[0], "--repo", repo.path)
    ran = warm_cli("run", SEGFAULT.path, "--action", "infer", *at, "--json")
    assert (ran.status, ran.json["outcome"]) == (3, "unbuildable")
    assert "checker.cc" in ran.json["message"]


def test_a_self_test_that_stalls_is_not_held_against_the_build(warm_home, history):
    repo, planted = history
    workspace = Workspace(Settings(home=warm_home, repo=str(repo.path)))
    repro = workspace.repros.add(SEGFAULT.path)
    scope = scope_for(workspace.settings, "infer", repro)
    target = workspace.targets.build(planted.fix, scope)
    request = RunRequest(repro=repro.id, action="infer", target=target)
    (workspace.builds.probe(target).parent / TESTED_FILE).unlink(missing_ok=True)

    hurried = Workspace(Settings(home=warm_home, repo=str(repo.path), run_seconds=0.001))
    stalled = hurried.perform(request)
    assert (stalled.outcome, stalled.stage) == ("tool_error", "self-test")
    assert stalled.limits == hurried.limits
    assert workspace.perform(request).outcome == "ok"


@pytest.mark.proof
def test_a_fix_that_lands_is_told_to_slack_once(fleet, slack, repo, warm_home):
    """Nobody asks again, Slack refuses twice, and the worker is killed in between."""
    old, new = sources("1.14.0"), sources("1.14.1")
    repo.release("1.14.0", repo.commit(old, "Import the sources"))
    slack.refusals += [(429, "rate_limited", {"Retry-After": "3"}), (500, "server_error", {})]
    fleet.settings |= {
        "repo": repo.save(),
        "watch_seconds": 2,
        "lease_seconds": 10,
        "backports_after_find": True,
        "slack_webhook_url": slack.url,
        "public_url": fleet.api.url,
    }
    worker = fleet.worker(home=warm_home)
    fleet.serve()
    job = fleet.curl(SEGFAULT.path, action="infer", bad="main")
    assert fleet.api.report(job, 900)["status"] == "still_failing"

    repo.commit({"docs/Notes.md": "A note\n"})
    fix = repo.commit({path: new[path] for path in INFERENCE}, "Rework inference of calls")
    repo.save()
    eventually(lambda: slack.calls, 400)
    eventually(lambda: fleet.api.items("/notices")[0]["error"])
    worker.kill()
    fleet.worker(home=warm_home)
    eventually(lambda: fleet.api.items("/notices", state="sent"))
    fleet.api.idle()

    assert [status for _, status in slack.calls] == [429, 500, 200]
    assert slack.calls[1][0] - slack.calls[0][0] >= 3
    (message,) = map(str, slack.messages)
    for part in (fix[:9], "SIGSEGV", "1.14", f"git cherry-pick -x -s {fix}", fleet.api.url):
        assert part in message
    assert len(fleet.api.items("/notices")) == 1
    assert "webhook-secret" not in fleet.log
