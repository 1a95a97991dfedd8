"""The dashboard in Chromium."""

import re

import pytest
from playwright.sync_api import expect

from examples import EXAMPLES
from tests.support.cases import changed_files
from tests.support.fake import INFER, code, released
from tests.support.packages import INFERENCE
from tests.support.stack import tiny_model

HISTORY = "P|PFF|FFFPPP|P"
MARKUP = "<img src=x class=planted><b class=planted>&amp;"
LONG = 900_000


@pytest.mark.proof
def test_an_example_is_solved_before_ones_eyes(stack, page, warm_home):
    stack.serve(home=warm_home, database_url=f"sqlite:///{stack.folder}/service.db")
    page.goto(stack.api.url)
    page.locator(".tile", has_text=EXAMPLES[0].name).get_by_role("button").click()
    expect(page.locator("#answer")).to_have_text("Looking for the failure…")
    page.evaluate("window.neverReloaded = true")
    expect(page.locator("#releases a.cell").first).to_be_visible(timeout=LONG)
    expect(page.locator("#answer")).to_contain_text("1.14.0; fixed in ONNX 1.14.1", timeout=LONG)
    expect(page.locator("#patch")).to_contain_text("may break something else", timeout=LONG)
    assert page.evaluate("window.neverReloaded")
    expect(page.locator("main svg")).to_contain_text("Limit")
    with page.expect_download() as download:
        page.get_by_role("link", name="Download the patch").click()
    assert changed_files(download.value.path().read_text()) <= set(INFERENCE)
    assert download.value.suggested_filename == "fix-job1.patch"


def test_markup_stays_text_on_every_page(repo, serve, page):
    released(repo, "P|PFF|FF")
    repo.release("1.3.0", repo.commit({INFER: code()}, MARKUP))
    api = serve(backports_after_find=True)
    model = (
        '{"irVersion": 8, "opsetImport": [{"version": 15}], "graph": {"name": "M", "node": '
        '[{"name": "M", "opType": "M", "input": ["xM"], "output": ["yM"]}]}}'
    )
    model = re.sub(r'M"', f'{MARKUP}"', model)
    api.report(api.search(MARKUP, content=model.encode()))
    api.idle()
    api.act(
        f"/candidates/{api.items('/candidates', decision='open')[0]['id']}/dismiss", reason=MARKUP
    )
    run = api.items("/jobs/1/observations")[0]["key"]
    api.act(f"/observations/{run}/retract", reason=MARKUP)
    api.idle()
    waiting, seen, showing = (
        ["/", f"/crashes?q={MARKUP}", f"/runs/{run}", f"/jobs/{MARKUP}"],
        set(),
        set(),
    )
    while waiting:
        if (path := waiting.pop()) in seen:
            continue
        seen.add(path)
        response = page.goto(api.url + path)
        assert response.status < 500
        assert "default-src" in response.headers["content-security-policy"]
        assert page.locator(".planted").count() == 0, path
        if MARKUP in page.inner_text("main"):
            showing.add(re.split("[/?]", path)[1])
        links = page.locator("a[href^='/']:not([download], [href='/docs'])").evaluate_all(
            "all => all.map(a => a.getAttribute('href'))"
        )
        waiting += [each.partition("#")[0] for each in links if not each.startswith("/api/")]
    assert showing >= {"", "repros", "crashes", "readiness", "jobs", "runs"}


def test_cancel_retry_and_this_is_wrong(repo, serve, page):
    commits = released(repo, HISTORY)
    api = serve(build_seconds=1)
    page.goto(f"{api.url}/submit")
    file = {"name": "m.txt", "mimeType": "text/plain", "buffer": tiny_model("model")}
    page.locator("#model").set_input_files(file)
    page.get_by_role("button", name="Find the fix").click()
    page.get_by_role("button", name="Cancel").click()
    expect(page.locator("#answer")).to_have_text("The search was cancelled.")
    page.get_by_role("button", name="Retry").click()
    expect(page.locator("#range .outside").first).to_be_visible()
    expect(page.locator("#answer")).to_contain_text(f"by {commits[7][:9]}")
    page.get_by_text("This is wrong").click()
    page.get_by_label("Why?").fill("That machine was broken.")
    page.get_by_role("button", name="Mark it as wrong").click()
    expect(page.locator("#answer")).to_contain_text("between")
    expect(page.locator(".caution.row")).to_contain_text("That machine was broken.")
    page.goto(api.url)
    expect(page.locator("#retracted")).to_contain_text("That machine was broken.")
    page.locator("#retracted a").click()
    page.get_by_text("Undo").click()
    page.locator("[id^=undo]").get_by_label("Why?").fill("It was sound after all.")
    page.get_by_role("button", name="Let it stand again").click()
    expect(page.locator("#answer")).to_contain_text(f"by {commits[7][:9]}")
    expect(page.locator(".caution.row")).to_have_count(0)
    expect(page.locator("#corrections li")).to_contain_text(["was broken.", "sound after all."])


@pytest.mark.proof
def test_a_bump_is_started_and_filtered_by_cause(stack, page):
    stack.serve()
    page.goto(f"{stack.api.url}/bumps")
    ends = {"from_ref": "1.16.1", "to_ref": "1.17.0", "runtime": "1.20.1", "new_runtime": "1.21.0"}
    for name, value in ends.items():
        page.locator(f"#{name}").fill(value)
    page.get_by_role("button", name="Run the node tests").click()
    expect(page.locator("h1")).to_contain_text("4 node tests regressed", timeout=LONG)
    kernels = page.locator("#kernels li")
    expect(kernels).to_have_count(9)
    expect(kernels.filter(has_text="No node test shows it")).to_have_count(7)
    for place in range(2):
        link = kernels.get_by_role("link").nth(place)
        promised = int(link.inner_text().split()[0])
        link.click()
        expect(page.locator("#tests li:visible")).to_have_count(promised)
    page.get_by_label("Cause").select_option("no_kernel")
    page.get_by_role("button", name="Filter").click()
    expect(page.locator("#tests")).to_contain_text("Regressions (3)")
