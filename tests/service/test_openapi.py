"""Schemathesis sends what the OpenAPI document allows, and much that it forbids."""

import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.fake import released

CHECKS = (
    "not_a_server_error",
    "status_code_conformance",
    "content_type_conformance",
    "response_schema_conformance",
)


@pytest.mark.proof
def test_the_api_keeps_to_its_document(repo, fleet, tmp_path):
    released(repo, "F|FPP|")
    fleet.fake_builds(repo.save())
    fleet.settings["backports_after_find"] = True
    worker = fleet.worker()
    fleet.serve()
    fleet.api.report(fleet.api.search())
    fleet.api.idle()
    worker.terminate()
    command = [Path(sys.executable).with_name("schemathesis"), "run"]
    command += [f"{fleet.api.url}/openapi.json", "--checks", ",".join(CHECKS)]
    command += ["--phases", "coverage,fuzzing", "--max-examples", "15", "--seed", "1"]
    # The events of a job that no worker takes never end.
    command += ["--exclude-path-regex", "/events$", "--suppress-health-check", "all"]
    ran = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert ran.returncode == 0, ran.stdout[-12000:]
