"""The screen of `warm`."""

from onnx_bisect.cli.screens.page import Page
from onnx_bisect.cli.screens.session import Next, Session
from onnx_bisect.jobs.warm.plan import WarmReport


def draw(page: Page, report: WarmReport, session: Session) -> Next:
    page.verdict(report.headline, "yellow" if report.unbuildable else "green")
    return session.cache()
