"""PostgreSQL, Redis and Celery workers as processes, and what happens when each is killed."""

import os
import socket
import subprocess
import sys

import pytest

from tests.support.fake import released
from tests.support.servers import eventually

HISTORY = "P|PFF|FFFFFFFPPPPPP|P"
FIX = 11


@pytest.fixture
def fix(repo, fleet):
    commits = released(repo, HISTORY)
    fleet.fake_builds(repo.save(), seconds=0.8)
    fleet.settings["lease_seconds"] = 4
    return commits[FIX]


@pytest.mark.proof
def test_two_jobs_share_their_builds(fleet, fix):
    fleet.worker(), fleet.worker(), fleet.serve()
    jobs = [fleet.api.search(name) for name in ("first", "second")]
    assert [fleet.api.report(job)["fix_commit"] for job in jobs] == [fix, fix]
    assert len(fleet.ledger) == len(set(fleet.ledger))
    assert len({each["worker"] for each in fleet.api.items("/builds")}) == 2
    assert fleet.run("worker", "--check").returncode == 0
    assert "open-sesame" not in fleet.log


def test_a_worker_that_is_killed_during_a_build(fleet, fix):
    fleet.worker(), fleet.worker(), fleet.serve()
    job = fleet.api.search()
    step = eventually(lambda: fleet.api.building(job))[0]
    fleet.holder(step).kill()
    assert fleet.api.report(job)["fix_commit"] == fix
    assert max(each["attempts"] for each in fleet.api.items(f"/jobs/{job}/steps")) == 2


@pytest.mark.proof
def test_a_step_that_keeps_killing_its_worker_ends_with_a_reason(repo, fleet, fix):
    fleet.fake_builds(repo.path, seconds=3600).settings["step_attempts"] = 2
    fleet.worker(), fleet.worker(), fleet.worker("--slots", "build=0"), fleet.serve()
    job = fleet.api.search()
    for attempt in (1, 2):
        running = lambda: [s for s in fleet.api.building(job) if s["attempts"] == attempt]  # noqa: B023, E731
        fleet.holder(eventually(running)[0]).kill()
    ended = fleet.api.ended(job)
    assert ended["state"] == "failed"
    assert "worker" in ended["error"]


@pytest.mark.proof
def test_redis_and_postgresql_restart_during_a_search(fleet, fix, postgres, redis):
    fleet.worker(), fleet.serve()
    job = fleet.api.search()
    for server in (redis, postgres):
        eventually(lambda: fleet.api.building(job))
        server.stop()
        try:
            assert fleet.api.get(f"{fleet.api.url}/readyz").status_code == 503
        finally:
            server.start()
    assert fleet.api.report(job)["fix_commit"] == fix
    assert len(fleet.ledger) == len(set(fleet.ledger))


@pytest.mark.proof
def test_the_api_is_killed_during_an_upload(fleet, fix):
    fleet.worker()
    server = fleet.serve()
    earlier = fleet.api.search("earlier")
    with socket.create_connection(("127.0.0.1", fleet.port)) as upload:
        upload.sendall(
            b"POST /api/v1/repros HTTP/1.1\r\nHost: localhost\r\nContent-Length: 99000000\r\n"
            b"Content-Type: multipart/form-data; boundary=b\r\n\r\n--b\r\n"
            b'Content-Disposition: form-data; name="model"; filename="model.onnxtxt"\r\n\r\n'
            + b" "
            * 50_000_000
        )
        server.kill(), server.wait()
    fleet.serve()
    assert [each["name"] for each in fleet.api.items("/repros")] == ["earlier.onnxtxt"]
    assert [fleet.api.report(job)["fix_commit"] for job in (earlier, fleet.api.search())] == [
        fix
    ] * 2


def test_a_worker_needs_a_broker_and_the_sandbox(cli, redis, workspace):
    assert "ONNX_BISECT_BROKER_URL" in cli("worker").err
    # The kernel refuses every bwrap inside this one a user namespace, the system's too.
    command = [workspace.sandbox.bwrap, "--dev-bind", "/", "/", "--die-with-parent"]
    command += ["--unshare-user", "--disable-userns", sys.executable, "-m", "onnx_bisect", "worker"]
    env = os.environ | {"ONNX_BISECT_BROKER_URL": redis.url}
    refused = subprocess.run(
        command, env=env, capture_output=True, text=True, timeout=300, check=False
    )
    assert refused.returncode == 3
    assert "This host allows no sandbox (bwrap: " in refused.stderr
