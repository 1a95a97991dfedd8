"""The screen of `triage`."""

from onnx_bisect.cli.screens import parts
from onnx_bisect.cli.screens.page import Page, Piece, line
from onnx_bisect.cli.screens.session import Next, Session
from onnx_bisect.core.actions import is_runtime
from onnx_bisect.investigate.triage.result import Layer, Triage


def draw(page: Page, report: Triage, session: Session) -> Next:
    page.verdict(report.headline, "red" if report.first_caught_by else "green")
    rows = [_row(each, report) for each in report.rows]
    page.add("Layers", parts.columns(rows), least=len(rows))
    page.add("Node", [report.node])
    page.add("Reason", [report.reason], least=2)
    if report.because:
        owner = f"{report.owner or 'not known'}{'' if report.certain else ', probably'}"
        page.add("Owner", [line((owner, "bold"), f". {report.because}")], least=2)
    page.add("Gap", (gap.description for gap in report.gaps))
    return _next(report, session)


def _row(layer: Layer, report: Triage) -> list[Piece]:
    sign, colour = parts.OTHER if layer.outcome == "differs" else parts.mark_of(layer.outcome)
    weight = "bold" if layer.name == report.first_caught_by else ""
    # The first fault's reason has a section of its own.
    reason = "" if layer.reason == report.reason else layer.reason or ""
    result = f"{sign} {layer.outcome.replace('_', ' ')}"
    return [(layer.title, weight), (layer.on, "dim"), (result, f"{colour} {weight}"), reason]


def _next(report: Triage, session: Session) -> Next:
    layer = report.first_caught_by
    if report.exit_status():
        return session.doctor()
    if layer is None:
        return session.next("Does an older release fail on it?", "find", releases_only=True)
    action = "check" if layer == "parse" else layer
    where = session.typed(*(["runtime"] if is_runtime(action) else ["at", "build"]))
    if report.owner in ("model", "inputs"):
        return session.next("What is the whole message?", "run", action=action, **where)
    question = "Which releases have this failure, and what fixed it?"
    runtime = where.get("runtime")
    bad = None if "at" in session.request.local else where.get("at")
    return session.next(question, "find", action=action, runtime=runtime, bad=bad)
