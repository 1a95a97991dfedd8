"""The report of `triage`."""

from onnx_bisect.core.markup import plain
from onnx_bisect.investigate.triage.result import Triage


def render(report: Triage) -> str:
    lines = [plain(report.headline), "", "| Layer | On | Result | Why |", "|---|---|---|---|"]
    for row in report.rows:
        outcome = row.outcome.replace("_", " ")
        result = f"**{outcome}**" if row.name == report.first_caught_by else outcome
        lines.append(f"| {row.title} | {plain(row.on)} | {result} | {plain(row.reason)} |")
    owner = f"{report.owner or 'not known'}{'' if report.certain else ', probably'}"
    facts = [
        ("Node", report.node),
        ("Reason", report.reason),
        ("Owner", report.because and f"{owner}. {report.because}"),
        *(("Validation gap", gap.description) for gap in report.gaps),
        *(("Note", note) for note in report.notes),
    ]
    lines += ["", *(f"- **{label}:** {plain(text)}" for label, text in facts if text)]
    return "\n".join(lines).rstrip() + "\n"
