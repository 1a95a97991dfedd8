"""The screen of `backports`."""

from collections.abc import Iterator

from rich.text import Text

from onnx_bisect.cli.screens import parts
from onnx_bisect.cli.screens.page import Page, Piece, line
from onnx_bisect.cli.screens.session import Next, Session
from onnx_bisect.core.actions import SCRIPT
from onnx_bisect.jobs.backports.report import STATES, BackportsReport, Branch

MARKS = {
    "not_affected": parts.PASSES,
    "already_fixed": parts.PASSES,
    "needs_pick": parts.OTHER,
    "conflict": parts.FAILS,
    "pick_does_not_fix": parts.FAILS,
}


def draw(page: Page, report: BackportsReport, session: Session) -> Next:
    is_settled = report.fix and all(MARKS.get(b.state) == parts.PASSES for b in report.branches)
    page.verdict(report.headline, "green" if is_settled else "yellow")
    if report.fix:
        page.add("Fix", [parts.commit(report.fix)])
    rows = [_row(each) for each in report.branches]
    page.add("Branches", parts.columns(rows), least=len(rows))
    page.add("To pick", _picks(report), least=3)
    conflicts = (f"{b.branch}: {each.path}" for b in report.branches for each in b.conflicts)
    page.add("Conflicts", conflicts)
    page.add("Evidence", (f"{each.branch}: {each.reason}" for each in report.branches))
    page.add("Files", [", ".join(each.name for each in session.files[1:])])
    if any(each.runtime_patch for each in report.branches):
        page.add("For ORT", ["Add the .onnx.patch file to both its onnx.patch and binskim.patch."])
    return _next(report, session)


def _picks(report: BackportsReport) -> Iterator[Text]:
    for branch in report.branches:
        if branch.commands:
            with_file = "" if branch.picks else ", with the patch copied there"
            yield line(f"Onto {branch.branch}, in a clone of ONNX{with_file}:")
            yield from (line((each, "cyan")) for each in branch.commands)


def _row(branch: Branch) -> list[Piece]:
    sign, colour = MARKS.get(branch.state, parts.UNTOLD)
    runtimes = f"in ORT {', '.join(branch.runtimes)}" if branch.runtimes else ""
    state = (f"{sign} {STATES[branch.state]}", colour)
    return [branch.branch, (f"at {branch.label}", "dim"), state, (runtimes, "dim")]


def _next(report: BackportsReport, session: Session) -> Next:
    asked = {"action": report.action, **session.typed("expect", "bad", "flavour")}
    if report.fix is None:
        return session.next("What does the search show?", "find", **asked)
    if report.action == SCRIPT:
        return session.next("What does the search show of the fix?", "find", **asked)
    question = "What is the smallest model that shows it, and its regression test?"
    return session.next(question, "reduce", **asked, output="reduced/")
