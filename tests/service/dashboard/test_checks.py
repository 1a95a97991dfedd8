"""A check from the dashboard."""

from playwright.sync_api import expect

from tests.support.fake import plant


def test_a_pull_request_is_checked_and_its_builds_are_not_shared(repo, serve, page, tmp_path):
    start = plant(repo, "P")[0]
    repo.branch("proposed", start)
    cause = repo.point("refs/pull/7/head", plant(repo, "F", "proposed")[0])
    api = serve(store_url=str(store := tmp_path / "store"))
    repro = api.upload(kind="none").json()["repro"]["id"]
    api.act("/stored-repros", name="<b>relu</b>", repro=repro, action="infer")
    page.goto(f"{api.url}/checks")
    page.get_by_label("ONNX to check").fill("pull/7")
    page.locator("[name=base]").fill("main")
    page.get_by_role("button", name="Run the repros").click()
    expect(page.locator("#answer")).to_contain_text("1 repro regressed")
    expect(page.locator("#results")).to_contain_text("<b>relu</b>")
    expect(page.locator("#results")).to_contain_text(f"Caused by {cause[:9]}")
    shared = {each.name.partition(".")[0] for each in store.glob("builds/*.zst")}
    builds = api.items("/builds")
    assert {each["label"] for each in builds} == {start[:9], cause[:9]}
    assert {each["label"] for each in builds if each["identity"] in shared} == {start[:9]}

    page.goto(f"{api.url}/checks")
    page.get_by_role("button", name="Remove").click()
    expect(page.locator("#stored")).to_contain_text("Stored repros (0)")
