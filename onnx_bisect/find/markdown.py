"""The report of `find`, fit to paste into an issue."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from onnx_bisect.find.headline import span
from onnx_bisect.find.report import CommitInfo, FindReport
from onnx_bisect.markup import fenced, plain
from onnx_bisect.run.observation import Observation
from onnx_bisect.search.evidence import Point
from onnx_bisect.search.outcomes import message_of
from onnx_bisect.search.signature import own_frames

OUTCOMES = {
    "ok": "passes",
    "crash": "crashes",
    "timeout": "hangs",
    "error": "error",
    "wrong": "wrong result",
    "not_applicable": "not applicable",
    "unbuildable": "does not build",
    "tool_error": "our probe failed",
    "skipped": "ruled out",
}
SHOWN_FRAMES = 8
SHOWN_CANDIDATES = 20
SHOWN_DIFF_LINES = 400


def meaning(point: Point) -> str:
    what = OUTCOMES.get(point.outcome or point.verdict or "", "not run")
    return f"{what} (this failure)" if point.verdict == "same" else what


def timeline(points: Sequence[Point]) -> list[tuple[str, str]]:
    """Stretches of releases that do alike, and what they do."""
    return [(span([p.label for p in run]), what) for what, run in groupby(points, meaning)]


def failure_text(seen: Observation, expect: Sequence[str] = ()) -> str:
    """What went wrong, and where in the code under test."""
    head = f"{seen.signal} in {seen.stage}" if seen.signal else None
    frames = [f"  {frame}" for frame in own_frames(seen)[:SHOWN_FRAMES]]
    message = (message_of(seen, expect) or "")[:2000]
    return "\n".join(filter(None, [head, message, *frames])) or seen.outcome


def render(report: FindReport) -> str:
    return "\n\n".join(_sections(report))


def commit_line(commit: CommitInfo) -> str:
    name = f"[`{commit.label}`]({commit.url})" if commit.url else f"`{commit.label}`"
    subject = "" if commit.id == commit.label else f" {plain(commit.subject)}"
    return name + subject + (f" ({commit.date})" if commit.date else "")


def _sections(report: FindReport) -> Iterator[str]:
    yield f"**{plain(report.headline)}**"
    if facts := list(_facts(report)):
        yield "\n".join(f"- {fact}" for fact in facts)
    for title, points in (("ONNX", report.releases), ("ONNX Runtime", report.runtimes)):
        if points:
            rows = (f"| {versions} | {what} |" for versions, what in timeline(points))
            yield "\n".join([f"| {title} | Result |", "|---|---|", *rows])
    if report.failure:
        yield "### The failure\n\n" + fenced(failure_text(report.failure, report.expect))
    if report.patch and report.patch_base:
        base = report.commits[report.patch_base].label
        title = "Minimal patch" if report.patch_is_minimal else "Patch"
        yield f"### {title}, against {base}\n\n{_diff(report.patch)}"
    if report.fix_diff:
        whole = _diff(report.fix_diff)
        yield f"<details><summary>The whole commit</summary>\n\n{whole}\n\n</details>"
    if report.workarounds:
        rows = (
            f"- {'Works' if each.works else 'Does not help'}: {plain(each.description)}"
            for each in report.workarounds
        )
        yield "### Workarounds\n\n" + "\n".join(rows)
    if notes := [*certainty(report), *report.notes]:
        yield "### How sure this is\n\n" + "\n".join(f"- {plain(note)}" for note in notes)
    yield "### To reproduce\n\n" + fenced(report.command, "sh")


def _facts(report: FindReport) -> Iterator[str]:
    def listed(commits: Sequence[str]) -> str:
        lines = [commit_line(report.commits[each]) for each in commits[:SHOWN_CANDIDATES]]
        lines += [f"and {len(commits) - len(lines)} more"] if len(commits) > len(lines) else []
        return f" {lines[0]}" if len(lines) == 1 else "".join(f"\n  - {line}" for line in lines)

    if report.fix_commit:
        yield f"Fixed by:{listed([report.fix_commit])}"
    if report.stops_failing_commit and report.stops_failing_commit != report.fix_commit:
        yield f"This failure ended earlier, with:{listed([report.stops_failing_commit])}"
    if report.candidates and report.before_fix:
        yield f"Last seen failing:{listed([report.before_fix])}"
        yield f"The fix is in{' one of' * (len(report.candidates) > 1)}:{listed(report.candidates)}"
    if report.introduced_commit:
        yield f"Brought in by:{listed([report.introduced_commit])}"
    if among := report.introduced_candidates:
        yield f"First fails in{' one of' * (len(among) > 1)}:{listed(among)}"
    if report.fixed_behaviour:
        yield f"Once fixed, it says: {plain(report.fixed_behaviour)}"
    if report.first_fixed_runtime:
        yield f"First ONNX Runtime with the fix: {report.first_fixed_runtime}"
    elif report.first_fixed_release:
        yield "No release of ONNX Runtime has the fix yet."


def certainty(report: FindReport) -> Iterator[str]:
    if report.confirmed and report.before_fix and report.after_fix:
        before, after = (report.commits[c].label for c in (report.before_fix, report.after_fix))
        yield f"Confirmed by running the model on both sides: {before} fails, {after} does not."
    if report.history == "published" and report.after_fix:
        yield "Published packages were searched, so the answer is a version and not a commit."
    if report.builds:
        yield f"The answer rests on {report.builds} build{'s' * (report.builds > 1)}."


def _diff(diff: str) -> str:
    lines = diff.encode(errors="replace").decode().split("\n")
    cut = len(lines) - SHOWN_DIFF_LINES
    shown = fenced("\n".join(lines[:SHOWN_DIFF_LINES]), "diff")
    return shown + (f"\n\n{cut} more lines are not shown." if cut > 0 else "")
