"""What a browser is shown when the answer is no."""

import httpx
import pytest
from playwright.sync_api import expect

from onnx_bisect.cli.serve import open_service
from service.api import tokens
from tests.support.in_process import running
from tests.support.site import model_of


def file(name, content):
    return {"name": name, "mimeType": "application/octet-stream", "buffer": content}


def send(page):
    page.get_by_role("button", name="Find the fix").click()


@pytest.fixture(scope="module")
def locked(site):
    """The same service behind tokens, and a token of each scope."""
    service = open_service(**site.settings)
    secrets = {scope: tokens.create(service, scope, scope) for scope in ("read", "write")}
    service.engine.dispose()
    with running(works=False, require_tokens=True, max_upload=1000, **site.settings) as api:
        yield api.url, secrets


def post(page, url, **form):
    cookies = {each["name"]: each["value"] for each in page.context.cookies()}
    return httpx.post(url, data=form, cookies=cookies, trust_env=False, timeout=120)


def sign_in(page, token):
    page.get_by_label("API token").fill(token)
    with page.expect_navigation():
        page.keyboard.press("Enter")


def test_each_fault_of_a_submission_is_beside_its_field_and_the_files_stay(site, page):
    site.open(page, "/submit")
    page.locator("#model").set_input_files(file("m.npy", b"\x93NUMPY\x01\x00"))
    page.get_by_text("Options").click()
    page.get_by_label("Action").fill("explode")
    send(page)
    expect(page.locator("#action-note.fault")).to_contain_text("'explode' is not an action")
    expect(page.get_by_label("Action")).to_be_focused()
    page.get_by_label("Action").fill("infer")
    send(page)
    expect(page.locator("#model-note.fault")).to_contain_text("Give it with the field “Inputs”")
    page.locator("#model").set_input_files(file("model.txt", model_of("Abs")))
    page.locator("#inputs").set_input_files(file("feed.npz", b"junk"))
    send(page)
    expect(page.locator("#inputs-note.fault")).to_contain_text("feed.npz")
    expect(page.locator(".fault")).to_have_count(1)
    page.locator("#inputs").set_input_files([])
    page.get_by_label("Only try the releases").check()
    send(page)
    expect(page.locator("#answer")).to_contain_text("fixed in ONNX 1.18.0")


def test_without_javascript_the_typed_text_is_kept(site, browser):
    broken = model_of("Relu").decode().replace("Relu(x)", "Relu(x")
    with browser.new_context(java_script_enabled=False) as context:
        site.open(page := context.new_page(), "/submit")
        page.get_by_label("Or paste ONNX text").fill(broken)
        send(page)
        expect(page.locator("#text-note.fault")).to_contain_text("line")
        expect(page.get_by_label("Or paste ONNX text")).to_have_value(broken)


def test_an_option_that_the_search_refuses_comes_back_in_its_field(site, page):
    site.open_job(page, "crash")
    page.get_by_text("Search again").click()
    page.get_by_label("Fails at").fill("1.17.9")
    send(page)
    expect(page.locator("#bad-note.fault")).to_contain_text("1.17.0")
    expect(page.get_by_label("Fails at")).to_have_value("1.17.9")
    page.get_by_label("Fails at").fill("1.17.0")
    page.get_by_label("Ignore").fill("1.17.0")
    send(page)
    expect(page.locator("#bad-note.fault")).to_contain_text("both “Fails at” and “Ignore”")
    assert "--" not in page.inner_text("main")


def test_a_bump_is_refused_beside_its_fields_and_listed_by_what_it_asks(site, page):
    def run():
        page.get_by_role("button", name="Run the node tests").click()

    site.open(page, "/bumps")
    page.get_by_label("From ONNX").fill("1.17.0")
    run()
    expect(page.locator("#to_ref-note.fault")).to_have_text("Fill this in.")
    page.get_by_label("To ONNX").fill("1.99.0")
    page.get_by_text("filter and tolerance files").click()
    page.get_by_label("Filters").fill("{,}")
    run()
    expect(page.locator("#filters-note.fault")).to_contain_text("The filter file is not JSON")
    page.get_by_label("Filters").fill("")
    run()
    expect(page.locator("#to_ref-note.fault")).to_contain_text("1.18.0")
    page.get_by_label("ONNX Runtime", exact=True).fill("1.20.1")
    with page.expect_navigation():
        run()
    site.open(page, "/bumps")
    asked = "ONNX 1.17.0 → 1.99.0"
    expect(page.locator("#reports a")).to_contain_text([f"{asked} on ONNX Runtime 1.20.1", asked])


def test_a_button_that_came_too_late_says_so_on_its_own_page(site, page):
    site.open(page, "/readiness?branch=1.17")
    pick = site.api.items("/candidates", decision="open")[0]["id"]
    row = page.locator(f"#pick-{pick}")
    row.get_by_text("Dismiss", exact=True).click()
    row.get_by_label("Why?").fill("  ")
    page.keyboard.press("Enter")
    expect(row.get_by_role("alert")).to_contain_text("Give a reason")
    site.api.act(f"/candidates/{pick}/dismiss", reason="Someone was quicker.")
    row.get_by_label("Why?").fill("Mine.")
    page.keyboard.press("Enter")
    expect(row).to_contain_text("Someone was quicker.")
    expect(page.get_by_role("alert")).to_contain_text("awaits no decision")
    expect(page).to_have_url(f"{site.api.url}/readiness?branch=1.17")
    site.api.act(f"/candidates/{pick}/reopen")


def test_a_bad_address_gets_a_page_in_words(site, page):
    for path, title in {
        "/nowhere": "There is no such page",
        "/jobs/abc": "There is no such page",
        "/jobs/1/cancel": "There is no such page",
        "/downloads/jobs/1/none.patch": "There is no such page",
        "/api/v1/builds/none/log": "There is no such page",
        f"/crashes?q={'x' * 201}": "That cannot be used",
    }.items():
        assert site.open(page, path).status in (404, 422)
        expect(page.locator("h1")).to_have_text(title)
    program = site.api.get("/builds/none/log", headers={"Accept": "text/html, */*"})
    assert program.json()["status"] == 404


def test_signing_in_leads_to_the_link_that_was_asked_for(locked, page):
    url, secrets = locked
    link = f"{url}/crashes?q=1.17%20sig#main"
    page.goto(link)
    sign_in(page, "wrong")
    expect(page.locator("#token-note.fault")).to_be_visible()
    sign_in(page, secrets["write"])
    expect(page).to_have_url(link)
    assert post(page, f"{url}/jobs/1/retry", csrf="x").status_code == 403
    page.get_by_role("button", name="Sign out").click()
    expect(page.get_by_label("API token")).to_be_visible()


def test_signing_in_never_leads_to_another_site(locked, page):
    url, secrets = locked
    page.goto(f"{url}/login")
    form = {"csrf": page.locator("[name=csrf]").input_value(), "token": secrets["read"]}
    for wanted in ("//elsewhere.invalid", "/\\elsewhere.invalid", "http://elsewhere.invalid"):
        assert post(page, f"{url}/login", **form, next=wanted).headers["location"] == "/"


def test_a_read_token_is_offered_no_form(site, locked, page):
    url, secrets = locked
    page.goto(url)
    sign_in(page, secrets["read"])
    run = site.api.items("/jobs/1/observations")[0]["key"]
    for path in ("/", "/jobs/1", "/jobs/2", f"/runs/{run}", "/readiness", "/bumps", "/submit"):
        assert page.goto(url + path).ok
        expect(page.locator("main form[method=post]")).to_have_count(0)
    expect(page.locator("main")).to_contain_text("Your token may only read.")


def test_an_expired_form_and_a_large_upload_keep_what_was_typed(locked, page):
    url, secrets = locked
    page.goto(f"{url}/submit")
    sign_in(page, secrets["write"])
    page.get_by_label("Or paste ONNX text").fill("x" * 70_000)
    send(page)
    expect(page.get_by_role("alert")).to_contain_text("larger than the limit")
    page.get_by_label("Or paste ONNX text").fill("Mine.")
    page.locator("#upload [name=csrf]").evaluate("field => field.value = 'stale'")
    send(page)
    expect(page.get_by_role("alert")).to_contain_text("had expired")
    expect(page.get_by_label("Or paste ONNX text")).to_have_value("Mine.")
