"""The same request again is the same job, answered for the history as it is now."""

import shutil
import threading

import pytest

from onnx_bisect.kinds import KINDS
from tests.support.fake import INFER, FakeWorkspace, code, plant, released
from tests.support.servers import eventually
from workers import planning
from workers.refs import moving_refs


def ask(api, kind, **options):
    repro = api.upload(kind="none").json()["repro"]["id"] if KINDS[kind].needs_repro else None
    return api.post("/jobs", json={"kind": kind, "repro_id": repro, "options": options})


def crash_main(repo):
    plant(repo, "F")


def release_a_crash(repo):
    repo.release("1.9.0", plant(repo, "F")[0])


def mend_the_branch(repo):
    repo.commit({INFER: code()}, branch="rel-1.1.0")


def states(report):
    return [each["state"] for each in report["branches"]]


MOVES = {
    "find, bad": ("P|P", "find", {"bad": "main"}, crash_main, "status", "still_failing"),
    "find, main": ("P|P", "find", {}, crash_main, "status", "still_failing"),
    "run, at": ("P|P", "run", {"at": "main"}, crash_main, "outcome", "crash"),
    "run, the newest release": ("P|", "run", {}, release_a_crash, "outcome", "crash"),
    "backports, a line": (
        *("F|FP|", "backports", {"branches": ["1.1"]}, mend_the_branch),
        *(states, ["already_fixed"]),
    ),
    "backports, the maintained lines": (
        *("F|FP|", "backports", {}, mend_the_branch),
        *(states, ["already_fixed", "already_fixed"]),
    ),
}


@pytest.mark.parametrize("case", MOVES)
def test_a_request_after_a_commit_has_landed_gets_the_new_answer(repo, serve, case):
    history, kind, options, move, key, expected = MOVES[case]
    options = {"action": "infer", **options}
    read = key if callable(key) else lambda report: report[key]
    released(repo, history)
    api = serve()
    job = ask(api, kind, **options).json()["id"]
    earlier = api.report(job)
    assert read(earlier) != expected
    move(repo)
    repo.save()
    again = ask(api, kind, **options)
    assert (again.status_code, again.json()["id"]) == (200, job)
    assert again.json()["headline"] != earlier["headline"]
    assert read(api.report(job)) == expected
    assert earlier["headline"] not in api.get(f"/jobs/{job}/events").text


def test_with_nothing_moved_the_answer_comes_at_once_and_nothing_runs(repo, serve, database_url):
    released(repo, "P|PF")
    api = serve(database_url=database_url)
    earlier = api.report(api.search(bad="main"))
    runs = api.items("/jobs/1/observations")
    again = api.upload(action="infer", bad="main").json()
    assert (again["created"], again["job"]["id"]) == (False, 1)
    assert api.report(1) == earlier
    assert api.items("/jobs/1/observations") == runs
    assert len(api.items("/jobs")) == len(api.items("/findings")) == 1
    assert eventually(lambda: api.upload(action="infer", bad="main").json()["job"]["headline"])


def test_a_commit_that_lands_during_the_last_plan_is_not_missed(repo, serve, monkeypatch):
    released(repo, "P|P")
    replay, answered, asked = planning._replay, threading.Event(), threading.Event()

    def slow_to_conclude(*arguments):
        outcome = replay(*arguments)
        if not isinstance(outcome, Exception):
            answered.set()
            assert asked.wait(60)
        return outcome

    monkeypatch.setattr(planning, "_replay", slow_to_conclude)
    monkeypatch.setattr("service.api.repeating.PATIENCE_SECONDS", 0)
    api = serve()
    ask(api, "run", action="infer", at="main")
    assert answered.wait(60)
    crash_main(repo)
    repo.save()
    ask(api, "run", action="infer", at="main")
    asked.set()
    assert api.report(1)["outcome"] == "crash"


def test_whoever_asks_again_has_the_index_listed_again(repo, serve, monkeypatch):
    released(repo, "P|")
    listed = []
    monkeypatch.setattr(FakeWorkspace.wheels_class, "refresh", lambda _: listed.append(1))
    api = serve()
    api.report(ask(api, "run", action="infer").json()["id"])
    assert not listed
    api.report(ask(api, "run", action="infer").json()["id"])
    assert listed


def test_a_branch_that_cannot_be_fetched_is_not_taken_to_stand_still(repo, serve):
    released(repo, "P|P")
    api = serve(step_attempts=1, slots=["plan=1"])
    for at in ("main", "1.1.0"):
        api.report(ask(api, "run", action="infer", at=at).json()["id"])
    shutil.move(repo.path, repo.path.with_name("away"))
    failed = api.ended(ask(api, "run", action="infer", at="main").json()["id"])
    assert (failed["state"], failed["exit_status"]) == ("failed", 3)
    assert "not known where main is now" in failed["error"]
    assert api.report(ask(api, "run", action="infer", at="1.1.0").json()["id"])["outcome"] == "ok"


def test_cancelling_a_retry_keeps_the_report(repo, serve):
    released(repo, "P|P")
    earlier = (api := serve()).report(ask(api, "run", action="infer", at="main").json()["id"])
    serve.stop()
    api = serve(works=False)
    api.act("/jobs/1/retry")
    assert (api.read("/jobs/1")["report"], api.read("/jobs/1")["headline"]) == (None, "")
    assert api.act("/jobs/1/cancel")["headline"] == earlier["headline"]
    assert api.read("/jobs/1")["report"] == earlier


@pytest.mark.parametrize(
    ("kind", "options", "moving"),
    [
        ("find", {"bad": "main", "good": "v1.2.0", "skip": ["abc1234", "x"]}, ["main", "x"]),
        ("backports", {"action": "infer", "branches": ["1.17", "1.17.0"]}, ["1.17"]),
        ("bump", {"from_ref": "HEAD~1", "to_ref": "1.17.0", "operators": ["Add"]}, ["HEAD~1"]),
    ],
)
def test_the_options_that_can_move(kind, options, moving):
    assert moving_refs(KINDS[kind].options.model_validate(options)) == moving
