import json
import os
import subprocess
from contextlib import closing

import httpx
from moto.server import ThreadedMotoServer

from tests.support.fake import released
from tests.support.servers import installed
from tests.support.stack import ROOT


def test_the_compose_file_is_valid_and_its_commands_exist(cli):
    (program,) = installed("docker-compose", "5").parent.rglob("docker-compose")
    env = os.environ | {"POSTGRES_PASSWORD": "x"}
    config = json.loads(
        subprocess.check_output([program, "config", "--format=json"], cwd=ROOT, env=env)
    )
    assert all("healthcheck" in each for each in config["services"].values())
    ours = [each["command"] for each in config["services"].values() if "build" in each]
    assert [cli(*command, "--help").status for command in ours] == [0, 0, 0]


def test_machines_share_models_and_builds_through_s3(repo, fleet, monkeypatch):
    commits = released(repo, "F|FFPP|")
    s3 = ThreadedMotoServer("127.0.0.1", 0, verbose=False)
    s3.start()
    s3.close = s3.stop
    url = "http://{}:{}".format(*s3.get_host_and_port())
    for name in ("ACCESS_KEY_ID", "SECRET_ACCESS_KEY"):
        monkeypatch.setenv(f"AWS_{name}", "test")
    monkeypatch.setenv("AWS_ENDPOINT_URL", url)
    monkeypatch.setenv("AWS_EC2_METADATA_DISABLED", "true")
    with closing(s3), httpx.Client(base_url=url, trust_env=False) as bucket:
        bucket.put("/bisect")
        fleet.fake_builds(repo.save()).settings["store_url"] = "s3://bisect/shared"
        fleet.worker("--slots", "build=0"), fleet.worker("--slots", "plan=0,quick=0"), fleet.serve()
        assert fleet.api.report(fleet.api.search())["fix_commit"] == commits[3]
        assert len(fleet.ledger) == len(set(fleet.ledger))
        assert "shared/builds/" in bucket.get("/bisect").text
