"""The screen of `reduce`."""

from onnx_bisect.cli.screens import parts
from onnx_bisect.cli.screens.page import Page, line
from onnx_bisect.cli.screens.session import Next, Session, short
from onnx_bisect.jobs.reduce.report import ReduceReport


def draw(page: Page, report: ReduceReport, session: Session) -> Next:
    page.verdict(report.headline, "green")
    page.add("Failure", parts.failure(report.failure, report.expect, page.width), least=2)
    page.add(report.good_title, [report.good])
    rows = (report.text or "").splitlines()
    page.add("Model", (line(row, crop=True) for row in rows), least=8)
    page.add("Wrote", map(short, session.files), least=4)
    return _next(report, session)


def _next(report: ReduceReport, session: Session) -> Next:
    asked = {"action": report.action, **session.typed("expect", "bad", "flavour", "runtime")}
    asked |= session.typed("baseline", "rtol", "atol")
    written = [each for each in session.files if each.suffix not in (".md", ".py", ".onnxtxt")]
    if not written:
        return session.next("What fixed this failure?", "find", **asked)
    small = session.on(written[0], written[1] if len(written) > 1 else None)
    return small.next("What fixed this failure?", "find", **{**asked, "expect": report.expect})
