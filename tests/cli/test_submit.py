"""`submit` against a service with the fake builder."""

import json
from pathlib import Path

import httpx
import numpy

from onnx_bisect.patch.warning import with_warning
from tests.support.fake import released
from tests.support.terminal import MARKDOWN


def test_it_prints_the_jobs_url_and_gives_the_dashboards(repo, serve, shell):
    released(repo, "P|F|P|")
    api = serve(works=False)
    assert shell(f"submit model.onnxtxt --server {api.url}").raw == f"{api.url}/api/v1/jobs/1\n"
    assert f"{api.url}/jobs/1" in shell.err
    job = json.loads(shell(f"submit model.onnxtxt --server {api.url} --json").raw)
    assert job["url"] == f"{api.url}/api/v1/jobs/1"
    page = httpx.get(job["dashboard_url"], follow_redirects=True, trust_env=False)
    assert page.status_code == 200 and "model.onnxtxt" in page.text


def test_it_takes_every_kind_of_job_with_that_commands_options(repo, serve, shell):
    released(repo, "P|F|P|")
    api = serve(works=False)
    Path("fix.patch").write_text("--- a/f\n@@ -1 +1 @@\n")
    asked = {
        "model.onnxtxt --no-patch": ("find", {"patch": False}),
        "model.onnxtxt --kind=triage --at main": ("triage", {"at": "main"}),
        "run model.onnxtxt --build": ("run", {"build": True}),
        "model.onnxtxt --kind reduce --anonymize": ("reduce", {"anonymize": True}),
        "backports model.onnxtxt --branch 1.1": ("backports", {"branches": ["1.1"]}),
        "--from 1.1.0 --to main --kind bump": ("bump", {"from_ref": "1.1.0", "to_ref": "main"}),
        "build --patch fix.patch": ("build", {"patch": "--- a/f\n@@ -1 +1 @@\n"}),
        "warm 1.1.0..main": ("warm", {"start": "1.1.0", "end": "main"}),
    }
    for words, expected in asked.items():
        job = json.loads(shell(f"submit {words} --server {api.url} --json").raw)
        assert (job["kind"], job["options"]) == expected
    for words in ("--kind audition", "run model.onnxtxt --introduced", "model.onnxtxt -o out"):
        assert shell(f"submit {words} --server {api.url}").status == 2


def test_waiting_draws_the_report_and_the_next_command_goes_to_the_service(repo, serve, shell):
    released(repo, "P|FF|PP|")
    api = serve()
    numpy.savez("in.npz", x=numpy.ones(2, "float32"))
    sent = f"model.onnxtxt --inputs in.npz --action infer --server {api.url} --wait"
    screen = shell(f"submit run {sent} --at 1.2.0 --fail-on crash")
    assert screen.status == 1 and f"{api.url}/jobs/1" in screen.text
    screen = shell(f"{screen.next} -o out")
    assert "Fixed by" in screen.text and not MARKDOWN.search(screen.text)
    assert Path("out/fix.patch").read_text() == with_warning(api.report(2)["patch"])
    assert "find model.onnxtxt --inputs in.npz --action infer" in Path("out/report.md").read_text()
