"""A fault of ONNX Runtime, from the form to its cause and cure."""

from playwright.sync_api import expect

from tests.support import in_process
from tests.support.fake import released
from tests.support.fake_commits import Commits, plant, start
from tests.support.fake_runtime import Runtime


def test_a_search_with_a_baseline_shows_both_graphs_and_the_cure(repo, serve, page, monkeypatch):
    released(repo, "P|")
    runtime = type("Padded", (Runtime,), {"letters": "AB", "plain": "AA", "cures": [{"Fuse"}]})
    monkeypatch.setattr(in_process, "FakeWorkspace", runtime)
    api = serve()
    repro = api.report(api.search())["repro"]
    page.goto(f"{api.url}/repros/{repro}")
    page.get_by_text("Search again").click()
    page.get_by_label("Action").fill("ort-run")
    page.get_by_label("Baseline").fill("2.0.0")
    page.get_by_role("button", name="Find the fix").click()

    expect(page.locator("#answer")).to_contain_text("a regression in 2.1.0")
    before, after = page.locator("#cause svg").all()
    expect(before.locator(".failing")).to_contain_text("<b>frame</b>")
    assert "MaxPool" in after.text_content() and "Pad" not in after.text_content()
    expect(page.locator("#workarounds")).to_contain_text("disabled_optimizers=['Fuse']")
    expect(page.locator("#compared")).to_contain_text("the baseline, ORT 2.0.0")
    page.get_by_label("2.1.0: differs from ORT 2.0.0").click()
    expect(page.locator("main")).to_contain_text("wrong result")


def test_a_search_between_commits_shows_the_commit_its_diff_and_its_runs(
    repo, ort, serve, page, monkeypatch
):
    released(repo, "P|")
    commits = [start(ort), *plant(ort, "O")]
    monkeypatch.setattr(in_process, "FakeWorkspace", Commits)
    api = serve(runtime_src=str(ort.save()))
    report = api.report(api.search(action="ort-run", baseline=commits[0], runtime="main"))
    assert report["runtime_commit"] == commits[1]
    page.goto(f"{api.url}/repros/{report['repro']}")

    card = page.locator("#runtime-cause")
    expect(card).to_contain_text(f"Brought into ORT by {commits[1][:9]} Change <b>1</b>")
    expect(card.locator("details")).to_contain_text("misfuse();")
    expect(page.locator("#range")).to_have_count(0)
    card.get_by_label(f"{commits[1][:9]}: wrong result").click()
    expect(page.locator("main")).to_contain_text("This commit: wrong result")
