"""The page that says which known fixes a branch lacks."""

from playwright.sync_api import expect

from tests.support.fake import INFER, code
from tests.support.fake_suite import commit_feature, commit_fix, library_file, suite_file
from tests.support.site import model_of, plant_history


def judge(page, branch):
    page.get_by_label("A branch or release candidate").fill(branch)
    with page.expect_navigation():
        page.get_by_role("button", name="Judge it now").click()


def test_the_branch_just_typed_is_judged(site, page):
    site.open(page, "/readiness?branch=1.17")
    judge(page, "1.18")
    expect(page.locator("h1")).to_have_text("1.18 lacks no known fix")
    page.get_by_label("A branch or release candidate").fill("1.17")
    page.keyboard.press("Enter")
    expect(page.locator("h1")).to_have_text("1.17 lacks 3 of 3 known fixes")


def test_the_names_of_a_line_are_one_pick_and_a_dismissal_holds(site, page):
    site.open(page, "/readiness?branch=1.17")
    picks = [each["id"] for each in site.api.items("/candidates", branch="1.17")]
    row = page.locator(f"#pick-{picks[0]}")
    row.get_by_text("Dismiss", exact=True).click()
    row.get_by_label("Why?").fill("No release is planned.")
    page.keyboard.press("Enter")
    expect(row).to_contain_text("Dismissed: No release is planned.")
    for name in ("1.17.0", "v1.17.0"):
        judge(page, name)
        site.api.idle()
        expect(page.locator("h1")).to_have_text(f"{name} lacks 3 of 3 known fixes")
        expect(row).to_contain_text("dismissed")
    assert [each["id"] for each in site.api.items("/candidates", branch="1.17")] == picks
    row.get_by_role("link", name="Show it").click()
    row.get_by_role("button", name="Reopen").click()
    expect(row.get_by_text("Dismiss", exact=True)).to_be_visible()


def test_a_release_is_not_called_fixed_because_the_tip_of_its_line_is(repo, serve, page):
    plant_history(repo)
    repo.commit({INFER: code()}, "The pick", "rel-1.17.0")
    api = serve(backports_after_find=True, branches="1.17")
    api.search(content=model_of("Relu"))
    api.idle()
    page.goto(f"{api.url}/readiness")
    expect(page.locator("h1")).to_have_text("1.17 lacks no known fix")
    page.goto(f"{api.url}/readiness?branch=1.17.0")
    expect(page.locator("h1")).to_have_text("1.17.0 is not judged against every known fix")
    judge(page, "1.17.0")
    expect(page.locator("h1")).to_have_text("1.17.0 lacks 1 of 1 known fix")


def test_the_pick_of_a_retracted_fix_is_no_longer_offered(site, page):
    job = site.jobs["twin"]
    finding = next(each["id"] for each in site.api.items("/findings") if each["job_id"] == job)
    site.api.act(f"/findings/{finding}/retract", reason="It only hides the crash.")
    try:
        site.open_job(page, "twin")
        expect(page.locator("#branches")).to_contain_text("wrong: It only hides the crash.")
        expect(page.locator("#branches").locator("pre, a")).to_have_count(0)
    finally:
        site.api.act(f"/findings/{finding}/restore", reason="It is the fix.")
        site.api.idle()
    page.reload()
    expect(page.locator("#branches pre").first).to_contain_text(site.fix)


def test_each_patch_has_a_link_and_a_name_of_its_own(site, page):
    site.open(page, "/readiness?branch=1.17")
    names = set()
    for row in page.locator("#lacks > ul > li").all():
        link = row.locator("a[href$='/1.17.patch']")
        with page.expect_download() as download:
            link.click()
        assert download.value.suggested_filename == link.inner_text()
        assert "diff --git" in download.value.path().read_text()
        names.add(link.inner_text())
    assert len(names) == 3


def test_a_branch_that_does_not_exist_is_refused_beside_its_field(site, page):
    for typed, said in (("", "Name the branch"), ("a b", "'a b' is not"), ("nope", "nope")):
        site.open(page, "/readiness")
        judge(page, typed)
        expect(page.locator("#branch-note.fault")).to_contain_text(said)
        expect(page.locator("#branch")).to_have_value(typed)
        expect(page.locator(".fault")).to_have_count(1)


def test_an_audit_needs_no_model_and_its_fixes_can_be_dismissed(repo, serve, page):
    repo.release("1.1.0", repo.commit(library_file("bugs", "crash(dies);") | suite_file("old")))
    fix = commit_fix(repo, "dies", "Mend <b>it</b>")
    commit_feature(repo, "shiny"), repo.commit(library_file("untested", "x();"))
    api = serve()
    page.goto(f"{api.url}/readiness")
    for branch, said in (("nowhere", "[data-refusal]"), ("1.1", "#audit")):
        page.get_by_label("A branch or release candidate").fill(branch)
        page.get_by_role("button", name="Audit it").click()
        expect(page.locator(said)).to_contain_text(branch)
    expect(page.locator("h1")).to_have_text("1.1 lacks 1 fix that its audit found")
    for text in ("Mend <b>it</b>", f"cherry-pick -x -s {fix}", "1 commit with changes"):
        expect(page.locator("#audit")).to_contain_text(text)
    page.get_by_role("link", name="1 commit with changes").click()
    expect(page.locator("#features")).to_contain_text("Add shiny")
    expect(page.locator("#fixes")).not_to_contain_text("Add shiny")
    assert fix in api.get(api.url + page.get_by_text("pick-job").get_attribute("href")).text
    page.goto(api.url)
    page.get_by_role("link", name="Mend <b>it</b>").click()
    page.get_by_text("Dismiss", exact=True).click()
    page.get_by_label("Why?").fill("Too late.")
    page.keyboard.press("Enter")
    expect(page.locator("#audit")).to_contain_text("Dismissed: Too late.")
