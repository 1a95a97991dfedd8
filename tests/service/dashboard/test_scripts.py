"""Pasting a script, in a browser."""

from playwright.sync_api import expect

from tests.support.fake import released
from tests.support.in_process import token_for


def test_a_pasted_issue_needs_a_sign_in_and_is_then_shown(repo, serve, page, tmp_path):
    released(repo, "F|P|")
    api = serve(allow_scripts=True)

    def paste():
        page.goto(f"{api.url}/submit")
        page.fill("#text", "It breaks:\n\n```python\nimport onnx\nassert onnx\n```\n")
        page.click("#upload button.primary")

    paste()
    expect(page.locator("#text-note")).to_contain_text("needs a token")
    page.goto(f"{api.url}/login")
    page.fill("[name=token]", token_for(tmp_path / "home", "script"))
    page.keyboard.press("Enter")
    page.wait_for_url(f"{api.url}/")
    paste()
    expect(page.locator("#answer")).to_contain_text("the script crashes")
    expect(page.locator("#source")).to_contain_text("5  assert onnx")
