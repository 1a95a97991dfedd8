"""Pages that renew themselves while someone is using them."""

import pytest
from playwright.sync_api import expect

from tests.support.site import model_of, plant_history


@pytest.fixture
def picks(site, page):
    """Opens Home, and gives its picks from the top."""
    site.open(page, "/")
    ids = [each["id"] for each in site.api.items("/candidates", decision="open")]
    assert len(ids) >= 3
    yield ids
    for each in site.api.items("/candidates", decision="dismissed"):
        site.api.act(f"/candidates/{each['id']}/reopen")


def renew(page):
    """One round of the page's own refresh, without waiting for its timer."""
    page.evaluate("refresh()")


def test_the_focus_stays_on_its_row_and_that_pick_is_dismissed(site, page, picks):
    first, _, mine = picks[:3]
    page.locator(f"#pick-{mine}").get_by_text("Dismiss", exact=True).focus()
    site.api.act(f"/candidates/{first}/dismiss", reason="By someone else.")
    renew(page)
    expect(page.locator(f"#pick-{first}")).to_have_count(0)
    page.keyboard.press("Enter")
    page.keyboard.press("Tab")
    page.keyboard.type("Not for ")
    site.api.act(f"/candidates/{first}/reopen")
    renew(page)
    expect(page.locator(f"#pick-{first}")).to_be_visible()
    page.keyboard.type("this line.")
    with page.expect_navigation():
        page.keyboard.press("Enter")
    dismissed = site.api.items("/candidates", decision="dismissed")
    assert [(each["id"], each["reason"]) for each in dismissed] == [(mine, "Not for this line.")]


def test_a_click_that_spans_a_refresh_is_not_lost(site, page, picks):
    page.locator(f"#pick-{picks[1]} summary").hover()
    page.mouse.down()
    site.api.act(f"/candidates/{picks[0]}/dismiss", reason="By someone else.")
    renew(page)
    page.mouse.up()
    expect(page.locator("details[open]")).to_have_id(f"dismiss-{picks[1]}")


def test_a_refresh_touches_only_what_changed(site, page, picks):
    page.set_viewport_size({"width": 390, "height": 400})
    page.locator("#workers").scroll_into_view_if_needed()
    top = page.locator("#workers").bounding_box()["y"]
    page.evaluate("""() => {
        window.removed = [];
        const note = (all) => removed.push(...all.flatMap((each) => [...each.removedNodes]));
        new MutationObserver(note).observe(document.body, { childList: true, subtree: true });
    }""")
    site.api.act(f"/candidates/{picks[0]}/dismiss", reason="By someone else.")
    renew(page)
    expect(page.locator(f"#pick-{picks[0]}")).to_have_count(0)
    removed = page.evaluate("removed.filter((each) => each.tagName).map((each) => each.id)")
    assert removed == [f"pick-{picks[0]}"]
    assert page.locator("#workers").bounding_box()["y"] == pytest.approx(top, abs=1)


def test_a_patch_stays_scrolled_while_its_page_changes(site, page):
    page.set_viewport_size({"width": 390, "height": 800})
    site.open_job(page, "crash")
    patch = page.locator("#patch pre").first
    assert patch.evaluate("pre => (pre.scrollLeft = 40, pre.scrollLeft)") == 40
    repro = site.api.read(f"/jobs/{site.jobs['crash']}")["repro_id"]
    job = site.api.act("/jobs", kind="run", repro_id=repro, options={"at": "1.17.0"})["id"]
    site.api.ended(job)
    renew(page)
    expect(page.locator(f"#job-{job}")).to_be_visible()
    assert patch.evaluate("pre => pre.scrollLeft") == 40


def test_an_invalid_model_is_called_so_while_the_search_goes_on(repo, serve, page):
    plant_history(repo)
    api = serve(build_seconds=600)
    page.goto(f"{api.url}/jobs/{api.search('invalid', content=model_of('Relu'))}")
    expect(page.locator("#answer")).to_contain_text("invalid")
    expect(page.locator("#triage")).to_contain_text("Caught first. Input 0 has no type.")
    expect(page.locator("#state")).to_contain_text("running")
    page.goto(api.url)
    expect(page.locator("#running")).to_contain_text("invalid;")


def test_retry_then_cancel_keeps_the_report(repo, serve, page):
    fix = plant_history(repo)
    api = serve()
    api.report(job := api.search(content=model_of("Relu")))
    serve.stop()
    api = serve(works=False)
    page.goto(f"{api.url}/jobs/{job}")
    page.get_by_role("button", name="Retry").click()
    page.get_by_role("button", name="Cancel").click()
    expect(page.locator("#answer")).to_contain_text(fix[:9])
    expect(page.get_by_text("this is the report from before it")).to_be_visible()
    with page.expect_download() as download:
        page.get_by_role("link", name="Download the patch").click()
    assert "crash(model)" in download.value.path().read_text()
