"""The report of `find`, fit to paste into an issue."""

import textwrap
from collections.abc import Iterator, Sequence

from onnx_bisect.core.actions import SCRIPT
from onnx_bisect.core.markup import counted, fenced, plain
from onnx_bisect.investigate.answer import Answer, Workaround
from onnx_bisect.investigate.runtimes.wording import (
    cause,
    change_roles,
    commit_ranges,
    compared,
    confirmations,
    graphs,
    runtime_with_fix,
)
from onnx_bisect.investigate.wording import (
    commit_line,
    failure_text,
    timeline,
)
from onnx_bisect.jobs.find.result import FindResult
from onnx_bisect.patch.warning import PATCH_WARNING
from onnx_bisect.repro.repro import CAUGHT_FILE

SHOWN_CANDIDATES = 20
SHOWN_DIFF_LINES = 400


def render(result: FindResult) -> str:
    return "\n\n".join(_sections(result))


def named_commits(answer: Answer) -> list[tuple[str, tuple[str, ...]]]:
    """Each role that commits have in the answer, and those commits."""
    roles: list[tuple[str, Sequence[str | None]]] = []
    if fix := answer.fix:
        earlier = fix.stops_failing if fix.stops_failing != fix.commit else None
        roles += [("Fixed by", [fix.commit]), ("This failure ended earlier, with", [earlier])]
        if fix.candidates:
            roles += [("Last seen failing", [fix.before]), ("The fix is in", fix.candidates)]
    if origin := answer.origin:
        roles += [("Brought in by", [origin.commit]), ("First fails in", origin.candidates)]
    named = ((title, tuple(filter(None, commits))) for title, commits in roles)
    return [(title + " one of" * (len(each) > 1), each) for title, each in named if each]


def certainty(result: FindResult) -> Iterator[str]:
    answer, fix = result.answer, result.answer.fix
    yield from confirmations(answer)
    if fix and fix.confirmed:
        before, after = answer.label(fix.before), answer.label(fix.after)
        what = "script" if answer.action == SCRIPT else "model"
        yield f"Confirmed by running the {what} on both sides: {before} fails, {after} does not."
    if caught := answer.caught:
        yield (
            f"The script fails in {caught.function}. The model of that call fails alike by itself, "
            f"with the action {caught.action}, and is kept as {CAUGHT_FILE}."
        )
    if fix and result.history == "published":
        yield "Published packages were searched, so the answer is a version and not a commit."
    if result.builds:
        yield f"The answer rests on {counted(result.builds, 'build')}."
    # The warning is shown beside the patch.
    yield from (note for note in answer.notes if note != PATCH_WARNING)


def _sections(result: FindResult) -> Iterator[str]:
    answer = result.answer
    yield f"**{plain(result.headline)}**"
    if facts := list(_facts(answer)):
        yield "\n".join(f"- {fact}" for fact in facts)
    for title, swept in (("ONNX", answer.onnx), ("ONNX Runtime", answer.runtime)):
        if swept.points:
            rows = (f"| {versions} | {what} |" for versions, what in timeline(swept.points))
            yield "\n".join([f"| {title} | Result |", "|---|---|", *rows])
    if answer.symptom:
        yield "### The failure\n\n" + fenced(failure_text(answer.symptom.seen, answer.expect))
    if answer.culprit:
        yield "### The cause\n\n" + plain(" ".join(cause(answer)))
        for title, nodes in graphs(answer.culprit):
            yield f"{plain(title)}:\n\n" + fenced("\n".join(nodes))
    for change in answer.runtime_changes:
        if change.diff:
            yield f"### What {answer.label(change.after)} changes in the files that are built"
            yield _diff(change.diff)
    if lines := list(compared(answer)):
        yield "### What was compared\n\n" + "\n".join(f"- {plain(line)}" for line in lines)
    if patch := answer.patch:
        title = "Minimal patch" if patch.is_minimal else "Patch"
        yield f"### {title}, against {answer.label(patch.base)}"
        yield from filter(None, [patch.warning, _diff(patch.text)])
    if answer.fix and answer.fix.diff:
        whole = _diff(answer.fix.diff)
        yield f"<details><summary>The whole commit</summary>\n\n{whole}\n\n</details>"
    if answer.workarounds:
        yield "### Workarounds\n\n" + "\n".join(map(_workaround, answer.workarounds))
    if notes := list(certainty(result)):
        yield "### How sure this is\n\n" + "\n".join(f"- {plain(note)}" for note in notes)
    yield "### To reproduce\n\n" + fenced(result.command, "sh")


def _workaround(each: Workaround) -> str:
    row = f"- {'Works' if each.works else 'Does not help'}: {plain(each.description)}"
    if not each.code:
        return row
    return f"{row}\n" + textwrap.indent(fenced(each.code), "  ")


def _facts(answer: Answer) -> Iterator[str]:
    for title, commits in (*map(change_roles, answer.runtime_changes), *named_commits(answer)):
        lines = [commit_line(answer.commits[each]) for each in commits[:SHOWN_CANDIDATES]]
        lines += [f"and {len(commits) - len(lines)} more"] if len(commits) > len(lines) else []
        yield f"{title}:" + (" " if len(lines) == 1 else "\n  - ") + "\n  - ".join(lines)
    if answer.symptom and answer.symptom.once_fixed:
        yield f"Once fixed, it says: {plain(answer.symptom.once_fixed)}"
    yield from filter(None, [runtime_with_fix(answer)])
    for sentence, url in commit_ranges(answer):
        yield f"{sentence}: [ONNX Runtime's commits]({url})"


def _diff(diff: str) -> str:
    lines = diff.encode(errors="replace").decode().split("\n")
    cut = len(lines) - SHOWN_DIFF_LINES
    shown = fenced("\n".join(lines[:SHOWN_DIFF_LINES]), "diff")
    return shown + (f"\n\n{cut} more lines are not shown." if cut > 0 else "")
