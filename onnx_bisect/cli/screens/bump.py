"""The screen of `bump`."""

from collections import Counter
from collections.abc import Iterator, Sequence

from rich.text import Text

from onnx_bisect.cli.screens import parts
from onnx_bisect.cli.screens.page import Page, Piece, line
from onnx_bisect.cli.screens.session import Next, Session
from onnx_bisect.core.markup import counted
from onnx_bisect.jobs.bump.report import CAUSE_TITLES, GROUP_TITLES, BumpReport, TestRow


def draw(page: Page, report: BumpReport, session: Session) -> Next:
    page.verdict(report.headline, "red" if report.exit_status() else "green")
    runtimes = " → ".join(dict.fromkeys((report.runtime, report.new_runtime)))
    page.add("Bump", [f"ONNX {report.from_ref} → {report.to_ref} on ONNX Runtime {runtimes}"])
    counts = [f"{GROUP_TITLES[group]} {count}" for group, count in report.counts.items() if count]
    page.add("Tests", [" · ".join(counts)], least=3)
    page.add("Builds", _builds(report), least=2)
    page.add("Regressed", _tests(report.in_group("regressed"), page.width), least=5)
    page.add("New fails", _tests(report.in_group("new_failing"), page.width), least=2)
    page.add("No kernel", [", ".join(report.missing_kernels)], least=2)
    changed = [each for each in report.repros if each.change != "same"]
    page.add("Repros", parts.columns([[r.name, r.action, r.change] for r in changed]), least=2)
    page.add("Files", [", ".join(each.name for each in session.files[1:])])
    return _next(report, session)


def _tests(rows: Sequence[TestRow], width: int) -> list[Text]:
    """The cause comes first, since a test's name can fill a row. Messages get what is left."""
    has_room = all(len(row.name) <= width // 2 for row in rows)
    cells: list[list[Piece]] = [
        [(CAUSE_TITLES[row.cause] if row.cause else "", "red"), row.name, (row.message, "dim")]
        for row in rows
    ]
    return parts.columns([each if has_room else each[:2] for each in cells])


def _builds(report: BumpReport) -> Iterator[Text]:
    for row in report.builds:
        result = ("builds", "green") if row.built else ("does not build", "red")
        stale = len(row.hunks_upstream) + len(row.hunks_failed)
        patch = f"; {counted(stale, 'stale hunk')} in onnx.patch" if stale else ""
        yield line(f"Against ONNX {row.onnx} it ", result, patch)
        yield from (line(error, crop=True) for error in row.errors)


def _next(report: BumpReport, session: Session) -> Next:
    asked = session.typed()
    asked.pop("build", None)
    if report.builds and not report.builds[-1].built:
        return session.next("Which change in ONNX broke the build?", "build", at=asked["to_ref"])
    failing = report.in_group("regressed") or report.in_group("new_failing")
    tally = Counter(row.operators[0] for row in failing if row.operators)
    if tally and "operators" not in asked:
        ((operator, _),) = tally.most_common(1)
        question = f"What fails for {operator}, the operator with the most failures?"
        return session.next(question, "bump", **asked, operators=operator)
    if asked.pop("operators", None):
        return session.next("What about the other operators?", "bump", **asked)
    if session.files:
        return Next("What goes into the pull request?", ["cat", str(session.whole)])
    return session.next("What goes into the pull request?", "bump", **asked, output="bump/")
