import shutil

import pytest
from playwright.sync_api import sync_playwright

OFFLINE = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--no-first-run",
]


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=shutil.which("chromium"), args=OFFLINE)


@pytest.fixture
def page(browser):
    """A page that fails the test if it breaks its content security policy or its script throws."""
    context = browser.new_context()
    opened, complaints = context.new_page(), []
    opened.set_default_timeout(120_000)
    opened.on("pageerror", complaints.append)
    opened.on("console", lambda said: "Security Policy" in said.text and complaints.append(said))
    yield opened
    context.close()
    assert complaints == []
