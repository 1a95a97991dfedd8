"""PostgreSQL, Redis and Celery workers as processes, and what happens when each is killed."""

import socket

import pytest

from tests.support.fake import released
from tests.support.servers import eventually

HISTORY = "P|PFF|FFFFFFFPPPPPP|P"
FIX = 11


@pytest.fixture
def fix(repo, stack, postgres, redis):
    commits = released(repo, HISTORY)
    stack.fake_builds(repo.save(), seconds=1.5).fleet(postgres.new_database(), redis.url)
    stack.settings["lease_seconds"] = 4
    return commits[FIX]


def test_two_jobs_share_their_builds(stack, fix):
    stack.worker(), stack.worker(), stack.serve()
    jobs = [stack.api.search(name) for name in ("first", "second")]
    assert [stack.api.report(job)["fix_commit"] for job in jobs] == [fix, fix]
    assert len(stack.ledger) == len(set(stack.ledger))
    assert len({each["worker"] for each in stack.api.items("/builds")}) == 2
    assert stack.run("worker", "--check").returncode == 0
    assert "open-sesame" not in stack.log


def test_a_worker_that_is_killed_during_a_build(stack, fix):
    stack.worker(), stack.worker(), stack.serve()
    job = stack.api.search()
    step = eventually(lambda: stack.api.building(job))[0]
    stack.holder(step).kill()
    assert stack.api.report(job)["fix_commit"] == fix
    assert max(each["attempts"] for each in stack.api.items(f"/jobs/{job}/steps")) == 2


def test_a_step_that_keeps_killing_its_worker_ends_with_a_reason(repo, stack, fix):
    stack.fake_builds(repo.path, seconds=3600).settings["step_attempts"] = 2
    stack.worker(), stack.worker(), stack.worker("--slots", "build=0"), stack.serve()
    job = stack.api.search()
    for attempt in (1, 2):
        running = lambda: [s for s in stack.api.building(job) if s["attempts"] == attempt]  # noqa: B023, E731
        stack.holder(eventually(running)[0]).kill()
    ended = stack.api.ended(job)
    assert ended["state"] == "failed"
    assert "worker" in ended["error"]


def test_redis_and_postgresql_restart_during_a_search(stack, fix, postgres, redis):
    stack.worker(), stack.serve()
    job = stack.api.search()
    for server in (redis, postgres):
        eventually(lambda: stack.api.building(job))
        server.stop()
        try:
            assert stack.api.get(f"{stack.api.url}/readyz").status_code == 503
        finally:
            server.start()
    assert stack.api.report(job)["fix_commit"] == fix
    assert len(stack.ledger) == len(set(stack.ledger))


def test_the_api_is_killed_during_an_upload(stack, fix):
    stack.worker()
    server = stack.serve()
    earlier = stack.api.search("earlier")
    with socket.create_connection(("127.0.0.1", stack.port)) as upload:
        upload.sendall(
            b"POST /api/v1/repros HTTP/1.1\r\nHost: localhost\r\nContent-Length: 99000000\r\n"
            b"Content-Type: multipart/form-data; boundary=b\r\n\r\n--b\r\n"
            b'Content-Disposition: form-data; name="model"; filename="model.onnxtxt"\r\n\r\n'
            + b" "
            * 50_000_000
        )
        server.kill(), server.wait()
    stack.serve()
    assert [each["name"] for each in stack.api.items("/repros")] == ["earlier.onnxtxt"]
    assert [stack.api.report(job)["fix_commit"] for job in (earlier, stack.api.search())] == [
        fix
    ] * 2


def test_a_ring_that_comes_again_does_no_harm(stack, fix, redis):
    stack.serve()
    job = stack.api.search()
    (queue,) = [key for key in redis.client.keys() if redis.client.type(key) == b"list"]  # noqa: SIM118
    redis.client.lpush(queue, *redis.client.lrange(queue, 0, -1) * 20)
    stack.worker()
    assert stack.api.report(job)["fix_commit"] == fix
    assert {each["attempts"] for each in stack.api.items(f"/jobs/{job}/steps")} == {1}


def test_a_worker_needs_a_broker_and_the_sandbox(cli, redis, tmp_path):
    assert "ONNX_BISECT_BROKER_URL" in cli("worker").err
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PATH", str(tmp_path))
        refused = cli("worker", broker_url=redis.url, toolchain="host")
    assert refused.status == 3
    assert "sandbox" in refused.err.lower()
