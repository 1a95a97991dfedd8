"""A fault of ONNX Runtime, from the form to its cause and cure."""

from playwright.sync_api import expect

from tests.support import in_process
from tests.support.fake import released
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
