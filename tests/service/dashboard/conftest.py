import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.site import populated

OFFLINE = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--no-first-run",
]


expect.set_options(timeout=120_000)


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """One service for the tests that need no other. They undo what they change."""
    with populated(tmp_path_factory.mktemp("site")) as made:
        yield made


@pytest.fixture(scope="module")
def browser():
    """Not for the session: Playwright keeps an event loop running, which breaks `asyncio.run`."""
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(
            executable_path=shutil.which("chromium"), args=[*OFFLINE, "--disable-gpu"]
        )


@pytest.fixture(scope="module")
def window(browser):
    """A new window costs Chromium more than most tests do, so each test gets a tab."""
    context = browser.new_context()
    context.new_page()
    return context


@pytest.fixture
def page(window):
    """A page that fails the test if it breaks its content security policy or its script throws."""
    opened, complaints = window.new_page(), []
    opened.set_default_timeout(120_000)
    opened.on("pageerror", complaints.append)
    opened.on("console", lambda said: "Security Policy" in said.text and complaints.append(said))
    yield opened
    opened.close()
    window.clear_cookies()
    assert complaints == []
