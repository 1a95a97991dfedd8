"""The screen of `bump`."""

from collections import Counter
from collections.abc import Iterator, Sequence

from rich.text import Text

from onnx_bisect.cli.screens import parts
from onnx_bisect.cli.screens.page import Page, Piece, line
from onnx_bisect.cli.screens.session import Next, Session
from onnx_bisect.core.markup import counted
from onnx_bisect.jobs.bump.exports import folder_of
from onnx_bisect.jobs.bump.report import BumpReport
from onnx_bisect.jobs.bump.rows import CAUSE_TITLES, GROUP_TITLES, STEP_TITLES, TestRow


def draw(page: Page, report: BumpReport, session: Session) -> Next:
    page.verdict(report.headline, "red" if report.exit_status() else "green")
    runtimes = " → ".join(dict.fromkeys((report.runtime, report.new_runtime)))
    page.add("Bump", [f"ONNX {report.from_ref} → {report.to_ref} on ONNX Runtime {runtimes}"])
    counts = [f"{GROUP_TITLES[group]} {count}" for group, count in report.counts.items() if count]
    page.add("Tests", [" · ".join(counts)], least=3)
    page.add("Builds", _builds(report), least=2)
    page.add("Regressed", _tests(report.in_group("regressed"), page.width), least=5)
    page.add("From ONNX", _origins(report), least=1)
    page.add("New fails", _tests(report.in_group("new_failing"), page.width), least=2)
    page.add("To do", _steps(report), least=4)
    page.add("Format", [", ".join(_formats(report))])
    page.add("Repros", parts.columns([[r.name, r.action, r.said] for r in report.repros]), least=2)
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


def _origins(report: BumpReport) -> Iterator[Text]:
    tally = Counter(row.origin for row in report.tests if row.origin)
    for origin, count in tally.items():
        bad = origin.first_bad
        place = f"the package {bad.label}" if origin.is_package else f"{bad.label} {bad.subject}"
        if origin.untried:
            place = f"a step after {origin.last_good.label}, up to {bad.label}"
        yield line(f"{counted(count, 'regression')} began in {place}", crop=True)


def _steps(report: BumpReport) -> Iterator[Text]:
    work = report.work
    for step, title in STEP_TITLES.items():
        operators = [item.operator for item in work if step in item.steps]
        if operators and step != "nothing":
            counted_title = f"{title.capitalize()} ({len(operators)}): "
            yield line((counted_title, "bold"), ", ".join(operators), crop=True)


def _formats(report: BumpReport) -> list[str]:
    versions = [f"IR version {row.version}" for row in report.ir_versions or ()]
    return versions + [row.name for row in report.data_types or ()]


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
    exported = next((row for row in report.exports if row.repro), None)
    if exported and session.files and ("export" in asked or "operators" in asked):
        on_test = session.on(session.files[0].parent / folder_of(exported.test), None)
        options = {name: v for name, v in exported.options.items() if name != "runtime_src"}
        return on_test.next("Which releases fail the exported test?", "find", **options)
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
