"""Quick steps with several targets."""

import shutil

from sqlalchemy import select, true

from service.queue import steps
from tests.support.fake import released


def test_a_shared_step_leaves_a_removed_build_to_a_compiling_slot(
    repo, serve, tmp_path, monkeypatch
):
    commits = released(repo, "F|FFFPPPP|")
    monkeypatch.setattr(steps, "IS_BEHIND", select(true()))
    api = serve(slots=["build=3"])
    api.report(api.search("first", patch="false"))
    shutil.rmtree(tmp_path / "home" / "builds")
    job = api.search("second", patch="false")
    assert api.report(job)["fix_commit"] == commits[4]
    done = api.items(f"/jobs/{job}/steps")
    compiled = {step["label"] for step in done if step["queue"] == "build"}
    shared = [step["label"].split(", ") for step in done if ", " in step["label"]]
    assert any(set(labels) <= compiled for labels in shared)
