"""An audit's answer in a sentence or two."""

from collections import Counter

from onnx_bisect.core.markup import counted
from onnx_bisect.jobs.audit.report import KINDS, AuditReport


def headline(report: AuditReport) -> str:
    branch, until, fixes = report.branch, report.until.label, report.fixes
    if report.failure:
        return f"No test could be run on {branch}, so nothing is known: {report.failure}"
    if not report.steps:
        return f"There is nothing to audit on {branch}: {until} has no later commit."
    if not fixes:
        return f"No test up to {until} shows a fix that {branch} lacks.{_unproven(report)}"
    kinds = Counter(each.kind for each in fixes)
    told = ", ".join(f"{n} {KINDS[kind][n > 1]}" for kind, n in kinds.items())
    if not fixes[0].commit:
        return f"{branch} fails {counted(len(fixes), 'test')} of fixes up to {until}: {told}."
    number = "1 fix" if len(fixes) == 1 else f"{len(fixes)} fixes"
    return f"{branch} lacks {number} up to {until}: {told}.{_proven(report)}{_unproven(report)}"


def _proven(report: AuditReport) -> str:
    states = [each.state for each in report.fixes]
    if not any(states):
        return ""
    proven = states.count("needs_pick")
    if not proven:
        return " No pick could be proven."
    return f" {counted(proven, 'pick')} {'is' if proven == 1 else 'are'} proven."


def _unproven(report: AuditReport) -> str:
    if not (steps := report.unproven):
        return ""
    noun = "other commit" if report.missing else "commit"
    subject = counted(len(steps), noun) if steps[0].commit else "the library's other changes"
    return f" Whether it needs {subject} is unproven."
