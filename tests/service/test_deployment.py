import json
import os
import subprocess
from contextlib import closing

from tests.support.fake import released
from tests.support.servers import S3, installed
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
    with closing(S3()) as s3:
        for name, value in s3.environment.items():
            monkeypatch.setenv(name, value)
        fleet.fake_builds(repo.save()).settings["store_url"] = "s3://bucket/shared"
        fleet.worker("--slots", "build=0"), fleet.worker("--slots", "plan=0,quick=0"), fleet.serve()
        assert fleet.api.report(fleet.api.search())["fix_commit"] == commits[3]
        assert len(fleet.ledger) == len(set(fleet.ledger))
        assert len(list(s3.folder.glob("bucket/shared/builds/*.zst"))) == len(fleet.ledger)
