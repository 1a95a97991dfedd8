"""The screen of each kind of job."""

from collections.abc import Callable
from typing import Any

from rich.console import Console

from onnx_bisect.cli.printable import without_backticks
from onnx_bisect.cli.screens import (
    audit,
    backports,
    build,
    bump,
    check,
    find,
    reduce,
    run,
    triage,
    warm,
)
from onnx_bisect.cli.screens.page import Page
from onnx_bisect.cli.screens.session import Next, Session
from onnx_bisect.investigate.job import Report

# Each fills the page from a report, and returns the command to run next.
SCREENS: dict[str, Callable[[Page, Any, Session], Next]] = {
    "find": find.draw,
    "backports": backports.draw,
    "audit": audit.draw,
    "build": build.draw,
    "run": run.draw,
    "check": check.draw,
    "triage": triage.draw,
    "reduce": reduce.draw,
    "warm": warm.draw,
    "bump": bump.draw,
}


def draw(report: Report, session: Session, console: Console) -> None:
    page = Page(console)
    following = SCREENS[session.request.kind](page, report, session)
    page.add_notes(map(without_backticks, report.notes))
    page.print(session, following)
