"""Make docs/dashboard.png: have a running service solve the first example, and take its page.

onnx-bisect serve &
python scripts/dashboard_picture.py http://127.0.0.1:8000
"""

import shutil
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

PICTURE = Path(__file__).parents[1] / "docs" / "dashboard.png"
WIDTH, MARGIN = 1100, 16
SEARCH_MILLISECONDS = 30 * 60 * 1000


def main(server: str) -> None:
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(viewport={"width": WIDTH, "height": 800})
        page.goto(f"{server}/submit")
        page.get_by_role("button", name="Solve it").first.click()
        patch = page.locator("#patch")
        patch.wait_for(timeout=SEARCH_MILLISECONDS)
        bottom = patch.evaluate("card => card.getBoundingClientRect().bottom + scrollY")
        height = bottom + MARGIN
        page.screenshot(
            path=PICTURE, full_page=True, clip={"x": 0, "y": 0, "width": WIDTH, "height": height}
        )


if __name__ == "__main__":
    main(sys.argv[1].rstrip("/") if sys.argv[1:] else "http://127.0.0.1:8000")
