"""The screen of `audit`."""

from onnx_bisect.cli.screens import parts
from onnx_bisect.cli.screens.page import Page, Piece
from onnx_bisect.cli.screens.session import Next, Session
from onnx_bisect.core.markup import counted
from onnx_bisect.jobs.audit.report import KINDS, SCRIPT_FILE, AuditReport, Missing


def draw(page: Page, report: AuditReport, session: Session) -> Next:
    fixes = report.fixes
    has_crash = any(each.kind == "crash" for each in fixes)
    page.verdict(report.headline, "red" if has_crash else "yellow")
    page.add("Missing", parts.columns([_row(each) for each in fixes]), least=8)
    refused = (each for each in fixes if each.state not in (None, "needs_pick"))
    page.add("Refused", (f"{each.label}: {each.reason}" for each in refused), least=2)
    page.add("Suite", [report.picks.suite.sentence()] if report.picks else [])
    if features := len(report.missing) - len(fixes):
        noun = "test" if report.until.id == report.until.label else "commit"
        page.add("Features", [f"{counted(features, noun)}, which no patch release wants."])
    page.add("Unproven", (f"{each.label}: {each.reason}" for each in report.unproven))
    page.add("Files", [", ".join(each.name for each in session.files[1:])])
    return _next(report, session)


def _row(entry: Missing) -> list[Piece]:
    kind = (KINDS[entry.kind][0], "red" if entry.kind == "crash" else "yellow")
    if not entry.commit:
        return [kind, ", ".join(entry.tests)]
    state = [(entry.standing, "green" if entry.state == "needs_pick" else "red")]
    return [kind, (entry.label, "cyan"), *state * bool(entry.state), entry.subject]


def _next(report: AuditReport, session: Session) -> Next:
    if report.failure:
        return session.doctor()
    if scripts := [each for each in session.files if each.name == SCRIPT_FILE]:
        return Next("Pick them, from within a clone of ONNX:", ["sh", str(scripts[0].absolute())])
    if report.list_only and any(each.commit for each in report.fixes):
        asked = session.typed("branch", "since", "until")
        return session.next("Do their picks apply, and pass the tests?", "audit", **asked)
    asked = {"branch": report.branch, "since": report.until.label}
    return session.next("What has main gained since then?", "audit", **asked)
