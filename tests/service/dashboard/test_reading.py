"""Finding an answer, and following it to its evidence."""

import re
from urllib.parse import urlsplit

from playwright.sync_api import expect

PHONE = {"width": 390, "height": 800}


def found(site, page, text):
    page.get_by_role("searchbox").fill(text)
    with page.expect_navigation():
        page.keyboard.press("Enter")
    links = page.locator("tbody th a:not(.cell)").all()
    jobs = {int(link.get_attribute("href").rpartition("=")[2]) for link in links}
    assert jobs == {each["job_id"] for each in site.api.items("/findings", q=text)}
    return {name for name, job in site.jobs.items() if job in jobs}


def test_crashes_are_searched_by_release_line_words_prefix_and_name(site, page):
    site.open(page, "/crashes")
    for text, names in {
        "1.17.0": {"crash", "twin", "wrong", "invalid"},
        "1.18.0": {"invalid"},
        "1.1": {"invalid"},
        "ort 1.17": set(),
        "ONNX v1.17, sigsegv": {"crash", "twin"},
        "sig rel 1.17.x": {"twin"},
        "SKEW": {"wrong"},
        "model #1": {"crash"},
        site.fix[:7]: {"crash", "twin"},
        "%": set(),
    }.items():
        assert found(site, page, text) == names, text


def test_a_wrong_result_opens_a_run_that_says_why(site, page):
    for path in (f"/jobs/{site.jobs['wrong']}", "/crashes?q=skewed"):
        site.open(page, path)
        page.get_by_role("link", name="1.17.0: wrong result").first.click()
        expect(page.locator("#state .badge")).to_contain_text("wrong result")
        expect(page.locator("#why")).to_contain_text("expected float[2] y, got float[3]")


def test_a_row_of_triage_opens_a_run_that_agrees_with_it(site, page):
    site.open_job(page, "invalid")
    page.locator("#triage tr", has_text="Caught first").get_by_role("link").click()
    expect(page.locator("#state .badge")).to_contain_text("error")
    expect(page.locator("#why")).to_contain_text("Neg has no attribute named 'slope'")


def test_a_run_is_marked_as_wrong_and_that_is_undone(site, page):
    site.open_job(page, "wrong")
    page.get_by_role("link", name="1.1.0: passes").click()
    for opener, reason, button in (
        ("This is wrong", "A bad disk.", "Mark it as wrong"),
        ("Undo", "The disk was fine.", "Let it count again"),
    ):
        page.get_by_text(opener).click()
        page.get_by_label("Why?").fill(reason)
        page.get_by_role("button", name=button).click()
    expect(page.locator("#corrections li")).to_contain_text(["A bad disk.", "The disk was fine."])
    expect(page.locator(".caution")).to_have_count(0)
    site.api.idle()


def test_the_graph_marks_the_node_that_the_message_names(site, page):
    site.open_job(page, "invalid")
    expect(page.locator("#failure")).to_contain_text("OpType: Neg")
    expect(page.locator("#graph .failing")).to_contain_text("Neg")


def test_models_picks_and_downloads_have_names_that_tell_them_apart(site, page):
    site.open(page, "/")
    for names in (page.locator("#models li"), page.locator("#picks li > .row > a")):
        texts = names.all_inner_texts()
        assert len(set(texts)) == len(texts) >= 3
    expect(page.locator("#models")).to_contain_text("model.onnxtxt #2 Relu, Sigmoid")
    saved = []
    for name in ("crash", "twin"):
        site.open_job(page, name)
        for link in ("Download the model", "Download the patch"):
            with page.expect_download() as download:
                page.get_by_role("link", name=link).click()
            saved.append(download.value.suggested_filename)
    assert saved[::2] == ["model-1.onnx", "model-2.onnx"]
    assert len(set(saved)) == 4


def test_the_examples_stay_within_reach(site, page):
    for path in ("/", "/submit"):
        site.open(page, path)
        expect(page.get_by_role("button", name="Solve it")).to_have_count(3)


def test_the_api_is_documented_with_nothing_from_another_host(site, page):
    hosts = set()
    page.on("request", lambda request: hosts.add(urlsplit(request.url).netloc))
    site.open(page, "/")
    page.get_by_role("link", name="REST API").click()
    page.get_by_text("List Repros").click()
    page.get_by_role("button", name="Try it out").click()
    page.get_by_role("button", name="Execute").click()
    expect(page.locator(".live-responses-table")).to_contain_text("skewed.onnxtxt")
    assert hosts - {""} == {urlsplit(site.api.url).netloc}


def test_a_phone_shows_the_reason_of_triage_and_the_failing_releases(site, page):
    page.set_viewport_size(PHONE)
    site.open_job(page, "invalid")
    assert page.locator("#triage td", has_text="Caught first").bounding_box()["width"] > 300
    site.open(page, "/crashes?q=sigsegv")
    cells = page.locator("tbody a.cell:visible")
    expect(cells).to_have_text([re.compile("✕ 1.17.0"), re.compile("✓ 1.18.0")])
    expect(cells.first).to_be_in_viewport(ratio=1)


def test_no_page_is_wider_than_a_phone(site, page):
    page.set_viewport_size(PHONE)
    for path in ("/", "/jobs/1", "/crashes", "/readiness", "/bumps", "/submit"):
        site.open(page, path)
        assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"], path
