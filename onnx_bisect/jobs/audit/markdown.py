"""The report of `audit`."""

from collections.abc import Iterator, Sequence

from onnx_bisect.core.markup import code, counted, fenced, folded, names, plain, table
from onnx_bisect.jobs.audit.report import FILE_USES, KINDS, AuditReport, Missing, Step


def render(report: AuditReport) -> str:
    return "\n\n".join(filter(None, _sections(report)))


def _sections(report: AuditReport) -> Iterator[str]:
    yield f"**{plain(report.headline)}**"
    if report.failure or not report.steps:
        return
    steps = counted(report.steps, "package" if report.until.id == report.until.label else "commit")
    yield (
        f"Audited: {steps} after {code(report.since.label)}, with "
        f"{counted(report.tests_run, 'new or changed test function')}, on {code(report.label)}."
    )
    yield _missing(report.fixes)
    if report.picks:
        yield "### To pick"
        yield fenced(report.picks.script, "sh")
        yield f"With all of these picked: {plain(report.picks.suite.sentence())}"
        yield " ".join(f"{code(name)} {use}" for name, use in FILE_USES.items())
    for entry in report.fixes:
        for conflict in entry.conflicts:
            yield f"### {plain(entry.label)} conflicts in {plain(conflict.path)}"
            yield fenced("\n…\n".join(conflict.hunks) or "One side lacks this file.")
    features = [each for each in report.missing if not each.is_fix]
    yield folded("Features, which no patch release wants", len(features), _steps(features))
    unproven, taken = report.unproven, report.already_picked
    yield folded("Unproven: the branch may need these too", len(unproven), _steps(unproven))
    yield folded("Already picked", len(taken), _steps(taken))


def step_line(step: Step) -> str:
    name = f"[{code(step.label)}]({step.url})" if step.url else code(step.label)
    return f"{name} {plain(step.subject)}" if step.commit else name


def _missing(fixes: Sequence[Missing]) -> str:
    rows = [
        (
            KINDS[each.kind][0],
            step_line(each),
            names(each.tests),
            code(each.failures[0].evidence),
            _pick(each),
        )
        for each in fixes
    ]
    return table(("Kind", "Passes on", "Tests", "On the branch", "Pick"), rows)


def _pick(entry: Missing) -> str:
    if entry.state:
        return f"**{entry.standing.capitalize()}.** {plain(entry.reason)}"
    return "" if entry.reason == entry.failures[0].evidence else plain(entry.reason)


def _steps(steps: Sequence[Step]) -> str:
    rows = [(step_line(each), names(each.tests), plain(each.reason)) for each in steps]
    return table(("In", "Tests", "Why"), rows)
