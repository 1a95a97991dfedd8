"""The REST API with its embedded worker and the fake builder."""

import json
from concurrent.futures import ThreadPoolExecutor

import pytest

from onnx_bisect.patch.warning import with_warning
from tests.support.fake import released
from tests.support.servers import eventually
from tests.support.stack import tiny_model

HISTORY = "P|PFF|FFFPPP|P"
FIX = 7


def problem(response, status):
    assert response.status_code == status, response.text
    assert response.headers["content-type"] == "application/problem+json"
    assert response.json()["status"] == status
    return response.json()["detail"]


def test_a_search_from_upload_to_patch(repo, serve, database_url):
    commits = released(repo, HISTORY)
    api = serve(database_url=database_url)
    submitted = api.upload(action="infer")
    assert (submitted.status_code, submitted.headers["location"]) == (201, "/api/v1/jobs/1")
    report = api.report(1)
    assert (report["fix_commit"], report["affected_releases"]) == (commits[FIX], ["1.2.0"])
    assert api.get("/jobs/1/files/fix.patch").text == with_warning(report["patch"])
    assert report["headline"] in api.get("/jobs/1/report.md").text
    assert [each["fix_commit"] for each in api.items("/findings")] == [commits[FIX]]
    assert len(api.items("/findings", commit=commits[FIX][:8], operator="relu")) == 1
    assert api.items("/findings", operator="Conv") == api.items("/findings", signature="%") == []
    assert len(api.items("/builds")) == report["builds"]
    crashed = next(o for o in api.items("/jobs/1/observations") if o["outcome"] == "crash")
    assert api.read(f"/observations/{crashed['key']}")["observation"]["signal"] == "SIGSEGV"
    (upload,) = api.read(f"/repros/{report['repro']}")["uploads"]
    assert api.get(f"/uploads/{upload['id']}").content == tiny_model("model")
    assert 'state="done"' in api.get(f"{api.url}/metrics").text
    assert api.get(f"{api.url}/readyz").status_code == 200


def test_the_same_submission_is_one_job_even_at_once(repo, serve, database_url):
    released(repo, HISTORY)
    api = serve(database_url=database_url)
    with ThreadPoolExecutor(4) as pool:
        answers = list(pool.map(lambda _: api.upload(action="infer"), range(4)))
    assert sorted(each.status_code for each in answers) == [200, 200, 200, 201]
    assert len({each.json()["job"]["id"] for each in answers}) == 1
    assert api.upload(action="infer", introduced="true").status_code == 201


def test_events_can_be_followed_and_resumed(repo, serve):
    released(repo, HISTORY)
    api = serve()
    path = f"/jobs/{api.search()}/events"
    blocks = api.get(path).text.strip().split("\n\n")
    events = [dict(line.split(": ", 1) for line in block.splitlines()) for block in blocks]
    assert {each["event"] for each in events} == {"state", "progress", "step", "end"}
    assert json.loads(events[-1]["data"]) == {"state": "done"}
    rest = api.get(path, headers={"Last-Event-ID": events[-3]["id"]}).text
    assert rest.strip().split("\n\n") == blocks[-2:]


def test_pages_hold_every_job_once(repo, serve, database_url):
    released(repo, HISTORY)
    api = serve(database_url=database_url, works=False)
    repro = api.upload(kind="none").json()["repro"]["id"]
    made = [
        api.act("/jobs", kind="find", repro_id=repro, options={"bad": f"1.{n}.0"})["id"]
        for n in range(5)
    ]
    api.act(f"/jobs/{made[1]}/cancel")
    first = api.read("/jobs", limit=3)
    second = api.read("/jobs", limit=3, before=first["next"])
    assert [job["id"] for job in first["items"] + second["items"]] == made[::-1]
    assert second["next"] is None
    assert [job["id"] for job in api.items("/jobs", state="cancelled")] == [made[1]]


def test_cancel_stops_the_build_and_retry_goes_on(repo, serve, database_url):
    released(repo, HISTORY)
    api = serve(database_url=database_url, build_seconds=3600)
    job = api.search()
    first = eventually(lambda: api.building(job))
    assert "has not ended" in problem(api.post(f"/jobs/{job}/retry"), 409)
    assert api.act(f"/jobs/{job}/cancel")["state"] == "cancelled"
    assert "no report" in problem(api.get(f"/jobs/{job}/report.md"), 409)
    api.act(f"/jobs/{job}/retry")
    # There is one slot, so this build starts only if the first was stopped.
    assert eventually(lambda: api.building(job))[0]["id"] != first[0]["id"]


def test_wheel_runs_do_not_wait_behind_a_build(repo, serve):
    released(repo, HISTORY)
    api = serve(build_seconds=3600)
    slow = api.search()
    eventually(lambda: api.building(slow))
    assert api.report(api.search("other", releases_only="true"))["affected_releases"] == ["1.2.0"]
    assert api.building(slow)


@pytest.mark.parametrize("what", ["observation", "finding"])
def test_what_is_marked_wrong_is_done_without(repo, serve, database_url, what):
    commits = released(repo, HISTORY)
    api = serve(database_url=database_url)
    job = api.search()
    report = api.report(job)
    # A run that is marked as wrong is made once more. Only when its repeat is too is it left out.
    for _ in range(2 if what == "observation" else 1):
        assert report["status"] == "fixed"
        run = next(p["run"] for p in report["searched"] if p["label"] == commits[FIX][:9])
        path = f"/observations/{run}" if what == "observation" else "/findings/1"
        (again,) = api.act(f"{path}/retract", reason="The machine was broken.")["jobs"]
        report = api.report(again)
    assert (report["status"], report["candidates"]) == ("range", commits[FIX : FIX + 2])
    assert [each["status"] for each in api.items("/findings")] == ["range"]


def test_bad_requests_are_problems(repo, serve):
    released(repo, HISTORY)
    api = serve(works=False, max_upload="100kB", max_active_jobs=1)
    assert "no job 7" in problem(api.get("/jobs/7"), 404)
    problem(api.get(f"/jobs/{10**30}"), 404)
    problem(api.get("/jobs", params={"limit": 0}), 422)
    problem(api.post("/jobs", json={"kind": "find"}), 422)
    problem(api.upload(action="explode"), 422)
    problem(api.upload(repo="/tmp"), 422)
    assert "empty" in problem(api.upload(content=b""), 422)
    assert "100,000" in problem(api.upload(content=b"x" * 200_000), 413)
    assert api.items("/repros") == []
    api.search()
    full = api.upload("second")
    assert "queue is full" in problem(full, 429)
    assert full.headers["retry-after"]


@pytest.mark.parametrize("ref", ["--upload-pack=x", "/tmp/onnx", "file:///tmp/onnx", "../onnx"])
def test_a_request_names_only_refs_of_the_configured_repository(repo, serve, ref):
    released(repo, HISTORY)
    api = serve()
    response = api.upload(action="infer", bad=ref)
    if response.is_success:
        assert api.ended(response.json()["job"]["id"])["exit_status"] == 2
    else:
        problem(response, 422)
    assert api.items("/builds") == []


def test_other_hosts_and_origins_are_refused(repo, serve):
    api = serve(works=False)
    problem(api.get("/jobs", headers={"Host": "elsewhere.invalid"}), 400)
    problem(api.post("/jobs/1/cancel", headers={"Origin": "http://elsewhere.invalid"}), 403)
    assert api.get("/jobs", headers={"Origin": api.url}).status_code == 200


def test_tokens_have_scopes_and_are_stored_hashed(repo, serve, cli, tmp_path):
    api = serve(works=False, require_tokens=True)
    problem(api.get("/jobs"), 401)
    reader = cli("tokens", "create", "reader", "--scope", "read").out.strip()
    writer = cli("tokens", "create", "writer", "--scope", "write").out.strip()
    api.headers["Authorization"] = f"Bearer {reader}"
    assert api.items("/jobs") == []
    problem(api.upload(), 403)
    api.headers["Authorization"] = f"Bearer {writer}"
    assert api.upload().status_code == 201
    stored = b"".join(f.read_bytes() for f in (tmp_path / "home/service").glob("*.*"))
    assert b"writer" in stored and writer.encode() not in stored
    assert cli("tokens", "revoke", "writer").status == 0
    problem(api.get("/jobs"), 401)


def test_submit_waits_and_exits_by_the_outcome(repo, serve, cli, tmp_path):
    commits = released(repo, HISTORY)
    api = serve()
    model = tmp_path / "model.onnxtxt"
    model.write_bytes(tiny_model("model"))
    asked = ("submit", model, "--server", api.url, "--wait", "--action", "infer")
    assert cli.answer(*asked)["fix_commit"] == commits[FIX]
    assert cli(*asked, "--fail-on", "fixed").status == 1
    assert cli(*asked, "--bad", "no-such-ref").status == 2


def test_a_bump_starts_on_a_service_that_holds_models(repo, serve):
    released(repo, "F|P|")
    api = serve(slots=["quick=0", "runtime=0"])
    api.upload(kind="none")
    job = api.act("/jobs", kind="bump", options={"from_ref": "1.1.0", "to_ref": "1.2.0"})["id"]
    eventually(lambda: api.items(f"/jobs/{job}/steps")[-1]["state"] not in ("queued", "running"))
    assert api.read(f"/jobs/{job}")["error"] is None
