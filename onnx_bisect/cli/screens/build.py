"""The screen of `build`."""

from onnx_bisect.cli.printable import without_backticks
from onnx_bisect.cli.screens import parts
from onnx_bisect.cli.screens.page import Page, Piece
from onnx_bisect.cli.screens.session import Next, Session
from onnx_bisect.jobs.build_runtime.markdown import WITH_OWN_ONNX
from onnx_bisect.jobs.build_runtime.report import BuildReport
from onnx_bisect.runtime.hunks import HunkResult

COLOURS = {"applied": "green", "already_upstream": "yellow", "failed": "red"}


def draw(page: Page, report: BuildReport, session: Session) -> Next:
    page.verdict(report.headline, "green" if report.outcome == "ok" else "red")
    page.add("Library", [report.library], least=3)
    page.add("Headers", [report.include], least=3)
    page.add("Error", [report.message], least=3)
    page.add("Cause", [without_backticks(str(report.breakage or ""))], least=3)
    if report.message:
        page.add("Own ONNX", [WITH_OWN_ONNX[report.with_own_onnx]], least=3)
    hunks = sorted(report.hunks, key=lambda hunk: hunk.state == "applied")
    page.add("ORT patch", parts.columns([_hunk(each) for each in hunks]))
    return _next(report, session)


def _hunk(hunk: HunkResult) -> list[Piece]:
    return [(hunk.state.replace("_", " "), COLOURS[hunk.state]), f"{hunk.file}:{hunk.line}"]


def _next(report: BuildReport, session: Session) -> Next:
    if report.breakage:
        question = "Does it compile against the nearest ONNX without this error?"
        check = not session.request.runtime_build
        return session.next(question, "build", at=report.breakage.without_error, check=check)
    if report.outcome != "ok":
        return session.doctor()
    if report.checked_only:
        return session.next("Does all of it build?", "build", **session.typed("at", "patch"))
    question = "What would moving to ONNX's main break?"
    return session.next(question, "bump", from_ref=report.onnx, to_ref="main")
