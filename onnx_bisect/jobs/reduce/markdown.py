"""The report of `reduce`."""

import textwrap

from onnx_bisect.core.markup import plain
from onnx_bisect.jobs.reduce.report import ReduceReport

SHOWN_TEXT = 4000


def render(report: ReduceReport) -> str:
    lines = [plain(report.headline), "", f"- **Signature:** {plain(report.signature)}"]
    if report.good:
        lines.append(f"- **{report.good_title}:** {plain(report.good)}")
    lines += [f"- **Note:** {plain(note)}" for note in report.notes]
    if report.text and len(report.text) < SHOWN_TEXT:
        printable = "".join(c if c.isprintable() or c == "\n" else "?" for c in report.text)
        lines += ["", textwrap.indent(printable.rstrip(), "    ")]
    return "\n".join(lines) + "\n"
