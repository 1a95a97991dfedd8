"""What becomes of the jobs, corrections and picks that 603a638 stored."""

import pytest
from sqlalchemy import MetaData, create_engine

from onnx_bisect.investigate.findings import Finding
from tests.compatibility.test_stored import RELEASES, Unpacked, restore
from tests.support.in_process import running
from tests.support.servers import eventually


@pytest.fixture(params=["sqlite", "postgresql"])
def database(request, tmp_path):
    (release,) = (each for each in RELEASES if each.name == "603a638")
    return restore(Unpacked(release, tmp_path), request.param, request)


def end_the_queued_jobs(database):
    with running(works=False, **database.settings) as api:
        for job in api.items("/jobs", state="active"):
            api.act(f"/jobs/{job['id']}/cancel")


def test_an_old_answer_shows_until_it_is_asked_for_again_and_corrections_have_a_history(database):
    rows = database.rows()
    job = next(each for each in rows["jobs"] if (each["kind"], each["state"]) == ("find", "done"))
    wrong = next(each for each in rows["findings"] if each["retracted_because"])
    end_the_queued_jobs(database)
    with running(**database.settings) as api:
        path = f"/jobs/{job['id']}"
        assert api.read(path)["report"]["headline"] == job["headline"]
        steps = len(api.items(f"{path}/steps"))
        asked = {name: job[name] for name in ("kind", "repro_id", "options")}
        assert api.act("/jobs", **asked)["id"] == job["id"]
        assert api.report(job["id"])["fix_commit"] == job["report"]["fix_commit"]
        assert len(api.items(f"{path}/steps")) > steps

        for path, reason in (
            (f"/observations/{rows['retractions'][0]['key']}", "The machine was broken."),
            (f"/findings/{wrong['id']}", "Not this commit."),
        ):
            api.act(f"{path}/restore", reason="Undone.")
            assert [each["reason"] for each in api.read(path)["corrections"]] == [reason, "Undone."]
        assert api.report(wrong["job_id"])["fix_commit"] == wrong["fix_commit"]


def test_the_watch_checks_standing_findings_and_tells_no_old_news(database, slack, monkeypatch):
    # As when this version words a failure's signature otherwise.
    topic = Finding.topic.fget
    monkeypatch.setattr(Finding, "topic", property(lambda finding: f"new-{topic(finding)}"))
    rows = database.rows()
    standing = {each["job_id"]: each for each in rows["findings"] if each["current"]}
    end_the_queued_jobs(database)
    on = {"watch_seconds": 3600, "backports_after_find": True, "slack_webhook_url": slack.url}
    with running(**database.settings, **on) as api:
        api.post("/watch")
        eventually(
            lambda: not any(j["outdated"] for j in database.rows()["jobs"] if j["id"] in standing)
        )
        api.idle()
        now = {each["job_id"]: each["after_fix"] for each in api.items("/findings")}
        assert now == {job: each["after_fix"] for job, each in standing.items()}
        assert {each["id"] for each in api.items("/notices")} == {n["id"] for n in rows["notices"]}
        decisions = {each["id"]: each["decision"] for each in api.items("/candidates")}
        assert decisions.items() >= {(c["id"], c["decision"]) for c in rows["candidates"]}
    assert slack.messages == []
    new_steps = database.rows()["steps"][len(rows["steps"]) :]
    assert {each["job_id"] for each in new_steps} >= standing.keys()
    assert {each["priority"] for each in new_steps} == {2}


def test_the_picks_of_one_line_are_merged(database):
    model = database.rows()["candidates"][0]
    names = {
        "revived": [("1.17", "dismissed"), ("1.17.0", "open"), ("v1.17.0", "open")],
        "dismissed elsewhere": [("1.17", "open"), ("v1.17.0", "dismissed")],
        "mended since": [("1.17.0", "open"), ("rel-1.17.1", "closed"), ("1.17.1rc1", "open")],
        "apart": [("1.1", "open"), ("1.17", "open"), ("main", "clear"), ("v1.17-x", "open")],
    }
    picks = [(topic, *pick) for topic in names for pick in names[topic]]
    engine, schema = create_engine(database.url), MetaData()
    with engine.begin() as connection:
        schema.reflect(connection)
        for number, (topic, branch, decision) in enumerate(picks, 1000):
            own = {"id": number, "topic": topic, "branch": branch, "decision": decision}
            connection.execute(schema.tables["candidates"].insert().values({**model, **own}))
    engine.dispose()
    end_the_queued_jobs(database)
    merged = {topic: [] for topic in names}
    for pick in database.rows()["candidates"]:
        merged.get(pick["topic"], []).append((pick["branch"], pick["decision"]))
    assert merged == {
        "revived": [("1.17", "dismissed")],
        "dismissed elsewhere": [("1.17", "dismissed")],
        "mended since": [("1.17", "closed")],
        "apart": names["apart"],
    }
