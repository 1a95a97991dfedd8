"""Runs and findings that are marked as wrong, and the undoing of that."""

import pytest

from tests.support.fake import released
from tests.support.servers import eventually

HISTORY = "F|FF|FFPP|"
FIX = 5


def history_of(api, path):
    return [(each["kind"], each["reason"]) for each in api.read(path)["corrections"]]


def open_picks(api):
    return sorted(each["branch"] for each in api.items("/candidates", decision="open"))


def backports(api, **options):
    repro = api.upload(kind="none").json()["repro"]["id"]
    return api.act("/jobs", kind="backports", repro_id=repro, options=options)["id"]


def test_a_retracted_run_can_count_again(repo, serve, database_url):
    commits = released(repo, HISTORY)
    api = serve(database_url=database_url)
    earlier = api.report(job := api.search())
    run = next(p["run"] for p in earlier["searched"] if p["label"] == commits[FIX][:9])
    path = f"/observations/{run}"
    assert api.post(f"{path}/restore", json={"reason": "Early."}).status_code == 409
    api.act(f"{path}/retract", reason="A bad disk.")
    api.idle()
    assert api.act(f"{path}/restore", reason="The disk was fine.")["jobs"] == [job]
    assert api.report(job)["searched"] == earlier["searched"]
    assert api.read(path)["retraction"] is None
    assert not api.read(path)["observation"]["retracted"]
    api.act(f"{path}/retract", reason="It was not.")
    assert history_of(api, path) == [
        ("retracted", "A bad disk."),
        ("restored", "The disk was fine."),
        ("retracted", "It was not."),
    ]


def test_no_job_follows_a_retracted_finding_until_that_is_undone(repo, serve, database_url):
    fix = released(repo, HISTORY)[FIX]
    api = serve(database_url=database_url, backports_after_find=True)
    by_hand = backports(api, action="infer")
    api.idle()
    searches = [api.search(), api.search(patch="false")]
    api.idle()
    follow_up = next(job["id"] for job in api.items("/jobs") if job["origin"] == "follow-up")
    assert open_picks(api) == ["1.1", "1.2"]
    path = f"/findings/{api.items('/findings')[0]['id']}"

    assert api.act(f"{path}/retract", reason="Not that one.")["jobs"] == [by_hand, *searches]
    later = backports(api)
    api.idle()
    assert open_picks(api) == []
    assert [api.report(job)["fix"] for job in (by_hand, later)] == [None, None]
    assert [api.report(job)["fix_commit"] for job in searches] == [None, None]
    assert api.read(f"/jobs/{follow_up}")["files"] == []
    refusal = api.post(f"/jobs/{follow_up}/retry")
    assert (refusal.status_code, "Not that one." in refusal.text) == (409, True)

    api.act(f"{path}/restore", reason="It was that one.")
    api.idle()
    assert open_picks(api) == ["1.1", "1.2"]
    assert {api.report(job)["fix"]["id"] for job in (by_hand, later, follow_up)} == {fix}
    assert [each["fix_commit"] for each in api.items("/findings")] == [fix]
    assert history_of(api, path) == [
        ("retracted", "Not that one."),
        ("restored", "It was that one."),
    ]
    assert api.post(f"{path}/restore", json={"reason": "Again."}).status_code == 409


@pytest.mark.parametrize("follows_up", [True, False])
def test_slack_hears_each_change_of_mind_once(repo, serve, slack, monkeypatch, follows_up):
    monkeypatch.setattr("service.slack.outbox.BETWEEN_MESSAGES_SECONDS", 0)
    monkeypatch.setattr("workers.schedule.TICK_SECONDS", 0.1)
    released(repo, HISTORY)
    api = serve(backports_after_find=follows_up, slack_webhook_url=slack.url)
    api.search()
    for action in ("retract", "restore", "retract", None):
        api.idle()
        eventually(lambda: not api.items("/notices", state="pending"))
        if action:
            api.act(f"/findings/1/{action}", reason="Because.")
    told = [message["text"].partition(":")[0] for message in slack.messages]
    assert told == ["Solved", "Withdrawn", "Stands again", "Withdrawn"]
