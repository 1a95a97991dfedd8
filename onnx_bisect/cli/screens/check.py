"""The screen of `check`."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from rich.text import Text

from onnx_bisect.cli.printable import without_backticks
from onnx_bisect.cli.screens import parts
from onnx_bisect.cli.screens.page import Page, Piece, line
from onnx_bisect.cli.screens.session import Next, Session, program
from onnx_bisect.jobs.check.report import CheckReport, Result

COLOURS = {0: "green", 1: "red", 3: "yellow"}


def draw(page: Page, report: CheckReport, session: Session) -> Next:
    page.verdict(without_backticks(report.headline), COLOURS[report.exit_status()])
    regressed = (row for each in report.having("regressed") for row in _regression(each))
    page.add("Regressed" if report.base else "Failed", regressed, least=6)
    unknown: list[list[Piece]] = [[r.name, (r.message, "dim")] for r in report.having("unknown")]
    page.add("Unjudged", parts.columns(unknown), least=3)
    same = [each for each in report.having("same") if each.applies]
    failing = [each for each in same if each.fails]
    for label, results in (
        ("Fixed", report.having("fixed")),
        ("Still bad", failing),
        ("Pass", [each for each in same if each not in failing]),
        ("Skipped", [each for each in report.results if not each.applies]),
    ):
        page.add(label, [", ".join(each.name for each in results)])
    return _next(report, session)


def _regression(result: Result) -> Iterator[Text]:
    yield line((result.name, "bold"), f" {result.action}: ", (result.outcomes, "red"))
    yield line((f"  {' '.join(result.message.split())}", "dim"), crop=True)
    if result.cause:
        yield line(f"  {result.cause.text}")


def _next(report: CheckReport, session: Session) -> Next:
    ends = session.typed("base", "at")
    if not report.results:
        return session.next("What about the bugs that are known?", "check", **ends, known=True)
    worst = report.results[0]
    if worst.verdict == "regressed" and worst.origin != "given" and len(report.results) > 1:
        alone = replace(session, request=replace(session.request, model=Path(worst.name)))
        return alone.next("Once it is mended, does this one pass?", "check", **ends)
    if session.files:
        return Next("What did each repro do?", ["cat", str(session.whole)])
    words = [*program(), "repros", "list", "--server", str(session.server)]
    return Next("Which repros does the service hold?", words)
