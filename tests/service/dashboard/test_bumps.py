"""A bump's work list on the dashboard, and a failing test as a repro."""

from playwright.sync_api import expect

from tests.support import in_process
from tests.support.fake_bump import BumpWorkspace, ending


def test_a_failing_test_goes_from_the_work_list_to_a_search(repo, serve, page, monkeypatch):
    repo.release("1.1.0", repo.commit(ending(test_a="pass")))
    cause = repo.commit(ending(test_a="wrong_value"), "<i>Tighten</i> a test")
    repo.release("1.2.0", repo.commit(ending(test_b="no_kernel", test_c="rounding")))
    monkeypatch.setattr(in_process, "FakeWorkspace", BumpWorkspace)
    api = serve()
    page.goto(f"{api.url}/bumps")
    page.locator("#from_ref").fill("1.1.0")
    page.locator("#to_ref").fill("1.2.0")
    page.get_by_role("button", name="Run the node tests").click()

    work = page.locator("#work")
    expect(work).to_contain_text(f"in commit {cause[:9]}, <i>Tighten</i> a test.")
    assert "<b>1</b>, not 2" in work.locator("code").all_inner_texts()
    assert "test_c" not in work.inner_text()
    expect(page.locator("#pins")).to_contain_text("v1.2.0.zip;<SHA1>")
    expect(page.locator("#exports li")).to_have_count(1)

    page.get_by_text("New and failing (1)").click()
    page.locator("#tests li", has_text="test_b").get_by_role("button").click()
    expect(page.locator("#exports li")).to_have_count(2)
    page.locator("#exports li", has_text="test_b").get_by_role("button", name="Search").click()
    page.wait_for_url("**/repros/*")
    expect(page.locator("main")).to_contain_text("ort-load")
