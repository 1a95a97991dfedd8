"""The watch and the outbox, with the fake builder and a local stand-in for Slack."""

import pytest

from service.slack.messages import escaped
from tests.support import in_process
from tests.support.fake import INFER, code, plant, released
from tests.support.fake_runtime import Runtime
from tests.support.servers import eventually


@pytest.fixture
def watched(serve, slack):
    on = {"watch_seconds": 1, "backports_after_find": True, "slack_webhook_url": slack.url}
    return lambda **settings: serve(**on, **settings)


def decisions(api) -> dict[str, str]:
    return {each["branch"]: each["decision"] for each in api.items("/candidates")}


def test_a_finding_is_told_once_and_its_text_pings_nobody(repo, watched, slack, database_url):
    released(repo, "P|PFF|FF")
    repo.release("1.3.0", fix := repo.commit({INFER: code()}))
    api = watched(database_url=database_url)
    job = api.search("<!channel> & co")
    eventually(lambda: api.items("/notices", state="sent"))
    api.act(f"/jobs/{job}/retry")
    api.idle()
    assert len(api.items("/notices")) == 1
    (message,) = map(str, slack.messages)
    assert "<!channel>" not in message
    for part in ("&lt;!channel&gt; &amp; co", "SIGSEGV", f"cherry-pick -x -s {fix}", api.url):
        assert part in message


def test_an_answer_that_is_only_a_range_is_not_told(repo, watched):
    released(repo, "F|FUUP|")
    api = watched()
    assert api.report(api.search())["status"] == "range"
    api.idle()
    assert api.items("/notices") == []


def test_a_permanent_refusal_is_not_tried_again_until_asked(repo, watched, slack):
    released(repo, "F|FP|")
    slack.refusals.append((410, "channel_is_archived", {}))
    api = watched()
    api.search()
    (notice,) = eventually(lambda: api.items("/notices", state="failed"))
    assert (notice["attempts"], "channel_is_archived" in notice["error"]) == (1, True)
    api.act(f"/notices/{notice['id']}/retry")
    eventually(lambda: slack.messages)


def test_a_candidate_closes_when_its_branch_passes_and_opens_on_a_revert(repo, watched, slack):
    released(repo, "F|FF|FP|")
    api = watched()
    api.search()
    eventually(lambda: decisions(api).get("1.2") == "open")
    first = api.items("/candidates", branch="1.1")[0]["id"]
    assert api.act(f"/candidates/{first}/dismiss", reason="Too old.")["decision"] == "dismissed"
    for statement, decision in (("", "closed"), ("crash(all);", "open")):
        repo.commit({INFER: code(statement)}, branch="rel-1.2.0")
        repo.save()
        eventually(lambda: decisions(api)["1.2"] == decision)  # noqa: B023
    assert decisions(api)["1.1"] == "dismissed"
    eventually(lambda: "1.2 lacks the fix" in str(slack.messages))


def test_a_fix_that_is_undone_on_main_is_caught(repo, watched, slack):
    released(repo, "F|FP|")
    api = watched()
    api.search()
    eventually(lambda: slack.messages)
    plant(repo, "F")
    repo.save()
    eventually(lambda: "main lacks the fix" in str(slack.messages))


@pytest.mark.parametrize(
    ("history", "asked"),
    [("P|FF|F", {}), ("P|FF|F", {"bad": "main"}), ("P|PP|PF", {})],
    ids=["in releases", "on a named branch", "on main alone"],
)
def test_an_open_repro_is_bisected_when_it_starts_to_pass(repo, watched, history, asked):
    released(repo, history)
    api = watched()
    assert api.report(api.search(**asked))["status"] == "still_failing"
    commits = plant(repo, "FFPP")
    repo.save()
    (finding,) = eventually(lambda: api.items("/findings", status="fixed"))
    assert finding["fix_commit"] == commits[2]


def test_idle_workers_build_new_commits(repo, watched):
    released(repo, "P|P")
    api = watched(warm_new_commits=True)
    eventually(lambda: api.items("/builds"))
    plant(repo, "PdP")
    repo.save()
    eventually(lambda: len(api.items("/builds")) == 3)


@pytest.mark.parametrize("text", ["<" * 5000, "a&" * 5000, "x" * 146 + "&&"])
def test_long_text_is_cut_between_entities(text):
    cut = escaped(text, 150)
    assert len(cut) <= 150
    assert cut.count("&") == cut.count(";")


def test_notify_checks_the_webhook(cli, slack):
    assert cli("notify", "--test").status == 2
    assert cli("notify", "--test", slack_webhook_url=slack.url).status == 0
    assert len(slack.messages) == 1
    slack.refusals.append((404, "no_service", {}))
    refused = cli("notify", "--test", slack_webhook_url=slack.url)
    assert refused.status != 0
    assert "no_service" in refused.err and "webhook-secret" not in refused.err


def test_a_fault_of_the_runtime_is_told_with_its_cause_and_cure(repo, watched, slack, monkeypatch):
    released(repo, "P|")
    runtime = type("Padded", (Runtime,), {"letters": "AB", "plain": "AA", "cures": [{"Fuse"}]})
    monkeypatch.setattr(in_process, "FakeWorkspace", runtime)
    api = watched()
    report = api.report(api.search(action="ort-run", baseline="2.0.0", atol="0.5"))
    assert (report["first_bad_runtime"], report["compared_with"]) == ("2.1.0", "baseline")
    assert (report["culprit_optimizers"], report["culprit_node"]["op_type"]) == (["Fuse"], "Pad")
    (message,) = map(str, eventually(lambda: slack.messages))
    for part in ("regression in 2.1.0", "&lt;b&gt;frame", "v2.0.0...v2.1.0", "onnxruntime==2.0.0"):
        assert part in message
