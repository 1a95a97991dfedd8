"""The watch's audits, their candidates and their news, with the fake builder."""

import pytest

from tests.support.fake_suite import commit_feature, commit_fix, library_file, suite_file
from tests.support.servers import eventually

BUGS = "crash(dies);", "crash(aborts);", "wrong(errs);", "wrong(slips);", "accept(lax);"
BRANCH = "rel-1.2.0"


@pytest.fixture
def lines(repo):
    """1.1 and 1.2 both have every bug."""
    repo.release("1.1.0", repo.commit(library_file("bugs", *BUGS) | suite_file("old")))
    repo.release("1.2.0", repo.commit({"docs/notes.md": "Notes"}))
    return repo


@pytest.fixture
def watched(lines, serve, slack):
    on = {"watch_seconds": 3600, "watch_audits": True, "slack_webhook_url": slack.url}
    return lambda **settings: serve(**{**on, "branches": "1.2", **settings})


def look(api, repo):
    """Let the watch see the repository as it is now, and wait for what that starts."""
    repo.save()
    first = min(api.items("/jobs"), key=lambda job: job["id"])
    api.post("/watch")
    eventually(lambda: api.read(f"/jobs/{first['id']}")["finished_at"] != first["finished_at"])
    api.idle()


def audit(api, **options):
    job = api.act("/jobs", kind="audit", options={"branch": "1.2", "list_only": True, **options})
    return api.report(job["id"])


def decisions(api) -> dict[str, str]:
    details = (api.read(f"/candidates/{each['id']}") for each in api.items("/candidates"))
    return {each["detail"]["fix"]["tests"][0]: each["decision"] for each in details}


def told(api) -> list[str]:
    return [str(each["payload"]) for each in reversed(api.items("/notices"))]


def test_first_audits_are_one_message_and_their_picks_are_proven(lines, watched, slack):
    crash = commit_fix(lines, "dies", "Mend <!channel> & co")
    commit_fix(lines, "errs"), commit_feature(lines, "shiny")
    api = watched(branches="1.1 1.2")
    eventually(lambda: len(api.items("/candidates", state="needs_pick")) == 4)
    api.idle()
    picks = api.items("/candidates", decision="open")
    assert sorted((each["branch"], each["kind"], each["repro_id"]) for each in picks) == [
        (line, kind, "") for line in ("1.1", "1.2") for kind in ("crash", "wrong_result")
    ]
    (pick,) = api.items("/candidates", kind="crash", branch="1.2")
    assert crash in str(api.read(f"/candidates/{pick['id']}")["detail"]["fix"]["commands"])
    (message,) = map(str, eventually(lambda: slack.messages))
    assert len(told(api)) == 1
    assert "<!channel>" not in message
    assert "shiny" not in message
    for part in ("1 crash, 1 wrong result", "&lt;!channel&gt; &amp; co", "readiness?branch=1.1"):
        assert part in message


def test_a_crash_is_told_at_once_and_the_rest_waits_for_the_digest(lines, watched, serve):
    commit_fix(lines, "dies")
    api = watched()
    eventually(lambda: told(api))
    api.idle()
    for name in ("errs", "aborts", "lax", "slips"):
        commit_fix(lines, name)
    look(api, lines)
    _, crash = told(api)
    assert "1.2 lacks the fix for a crash" in crash
    assert "test_aborts" in crash
    assert "test_errs" not in crash
    api.act(
        f"/candidates/{api.items('/candidates', kind='missing_check')[0]['id']}/dismiss",
        reason="No.",
    )

    serve.stop()
    api = watched(digest_seconds=0)
    digest = eventually(lambda: told(api)[2:])
    assert [
        name for name in ("errs", "slips", "lax", "aborts") if f"test_{name}" in str(digest)
    ] == [
        "errs",
        "slips",
    ]
    assert len(digest) == 1


def test_a_candidate_closes_only_when_its_tests_pass(lines, serve, database_url):
    commit_fix(lines, "dies"), commit_fix(lines, "errs"), commit_fix(lines, "lax")
    api = serve(database_url=database_url)
    audit(api)
    (lax,) = api.items("/candidates", kind="missing_check")
    api.act(f"/candidates/{lax['id']}/dismiss", reason="Too strict for a patch release.")

    def after(changes, branch=BRANCH, **options):
        lines.commit(changes, branch=branch)
        lines.save()
        audit(api, **options)
        return [decisions(api)[f"test_{name}"] for name in ("dies", "errs", "lax")]

    assert after(library_file("picked", "guard(dies);")) == ["closed", "open", "dismissed"]
    # The release itself lacks the fix for good.
    audit(api, branch="1.2.0")
    assert decisions(api)["test_dies"] == "closed"
    assert after(library_file("picked", "#error")) == ["closed", "open", "dismissed"]
    assert after(library_file("picked"), since="main~1") == ["closed", "open", "dismissed"]
    assert after({"docs/notes.md": "More"}) == ["open", "open", "dismissed"]
    undone = dict.fromkeys(library_file("errs_guard") | suite_file("errs"))
    assert after(undone, "main") == ["open", "clear", "dismissed"]
    assert "undone" in api.items("/candidates", decision="clear")[0]["reason"]
