"""The screen of `run`."""

from onnx_bisect.cli.screens import parts
from onnx_bisect.cli.screens.page import Page
from onnx_bisect.cli.screens.session import Next, Session
from onnx_bisect.core.actions import is_runtime
from onnx_bisect.investigate.wording import failing_level
from onnx_bisect.jobs.run.report import RunReport
from onnx_bisect.search.outcomes import FAILURES


def draw(page: Page, report: RunReport, session: Session) -> Next:
    _, colour = parts.mark_of(report.outcome)
    page.verdict(report.headline, colour.replace("dim", "yellow"))
    if report.outcome != "ok":
        label = "Failure" if report.outcome in FAILURES else "Reason"
        page.add(label, parts.failure(report.observation(), (), page.width))
    if level := report.optimization_level:
        page.add("Level", [failing_level(level)])
    return _next(report, session)


def _next(report: RunReport, session: Session) -> Next:
    if report.outcome in ("unbuildable", "tool_error"):
        return session.doctor()
    if report.outcome not in FAILURES:
        asked = session.typed("action", "expect")
        return session.next("Does any release fail on it?", "find", **asked, releases_only=True)
    asked = {"action": report.action, **session.typed("expect", "flavour", "runtime")}
    asked |= session.typed("baseline")
    # `find` searches releases and commits, and a path is neither.
    if not is_runtime(report.action) and "at" not in session.request.local:
        asked["bad"] = report.at
    return session.next("Which releases have this failure, and what fixed it?", "find", **asked)
