"""The report of `backports`."""

from collections.abc import Iterator

from onnx_bisect.core.markup import code, fenced, plain, table
from onnx_bisect.investigate.wording import commit_line
from onnx_bisect.jobs.backports.report import STATES, BackportsReport, Branch


def render(report: BackportsReport) -> str:
    sections = [f"**{plain(report.headline)}**"]
    if report.fix and report.branches:
        rows = [
            (code(b.branch), code(b.label), STATES[b.state], ", ".join(b.runtimes), plain(b.reason))
            for b in report.branches
        ]
        sections += [
            f"The fix: {commit_line(report.fix)}",
            table(("Branch", "At", "State", "In ORT", "Evidence"), rows),
        ]
    return "\n\n".join([*sections, *(part for each in report.branches for part in _details(each))])


def _details(branch: Branch) -> Iterator[str]:
    if branch.commands:
        yield f"### To pick onto {plain(branch.branch)}"
        yield fenced("\n".join(branch.commands), "sh")
        yield branch.files_guide()
    for conflict in branch.conflicts:
        yield f"### {plain(branch.branch)} conflicts in {plain(conflict.path)}"
        yield fenced("\n…\n".join(conflict.hunks) or "One side lacks this file.")
