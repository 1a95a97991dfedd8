"""The file beside a bump's report: every row that the pull request's text has no room for."""

from collections.abc import Iterable, Iterator, Sequence

from onnx_bisect.core.markup import code, names, plain, table
from onnx_bisect.jobs.bump.rows import (
    CAUSE_TITLES,
    CHANGED_TITLES,
    GROUP_TITLES,
    KERNEL_TITLES,
    EntryState,
    ReproRow,
    Run,
    TestRow,
)
from onnx_bisect.jobs.bump.tables import BumpTables
from onnx_bisect.jobs.bump.work import SECTION_TITLES, WorkItem, alike, subject_of

FILE = "details.md"
MESSAGE_WIDTH = 400
ENTRY_TITLES: dict[EntryState, str] = {
    "unneeded": "Entries that the CPU no longer needs",
    "unmatched": "Entries that name no test",
    "needed": "Entries that hide a failure",
}
REPRO_HEAD = ("Repro", "Id", "Action", "Change", "Before", "After", "Search, or reason")
ID_CHARACTERS = 8


def render(report: BumpTables) -> str:
    sections = (f"## {title}\n\n{body}" for title, body in _sections(report) if body)
    return "\n\n".join([f"# {title_of(report)}: the details", *sections]) + "\n"


def title_of(report: BumpTables) -> str:
    runtimes = " → ".join(dict.fromkeys((report.runtime, report.new_runtime)))
    return plain(f"ONNX {report.from_ref} → {report.to_ref} on ONNX Runtime {runtimes}")


def work_entries(items: Iterable[WorkItem]) -> list[str]:
    """An entry of a list for each item. Operators of which the same is said share one."""
    entries = []
    for group in alike(items):
        first, *rest = group[0].lines
        box = "" if group[0].section == "done" else "[ ] "
        titles = ", ".join(code(item.title) for item in group)
        entries.append(f"- {box}{titles}. {first}" + "".join(f"\n  - {line}" for line in rest))
    return entries


def repro_cells(row: ReproRow) -> tuple[str, ...]:
    why = "" if row.said == "same" else code(row.command or row.message, 600)
    named = (code(row.name), code(row.repro[:ID_CHARACTERS]), code(row.action))
    return (*named, row.said, row.before, row.after, why)


def _sections(report: BumpTables) -> Iterator[tuple[str, str]]:
    work = report.work
    for section, title in SECTION_TITLES.items():
        yield title, "\n".join(work_entries(item for item in work if item.section == section))
    for build in report.builds:
        errors = (f"- {code(error, 2000)}" for error in build.errors)
        stale = [f"- ONNX has the hunk at {code(at)} already" for at in build.hunks_upstream]
        stale += [f"- The hunk at {code(at)} no longer applies" for at in build.hunks_failed]
        yield f"Built against ONNX {plain(build.onnx)}", "\n".join([*errors, *stale])
    yield "Stored repros", table(REPRO_HEAD, [repro_cells(row) for row in report.repros])
    yield "Schema changes", _schemas(report)
    texts = (
        f"- {code(f'{row.name}({row.version})')}"
        + "".join(f"\n  - {code(sentence, 2000)}" for sentence in row.new_text)
        for row in report.schemas
        if row.new_text
    )
    yield "New sentences in the specification", "\n".join(texts)
    for group, title in GROUP_TITLES.items():
        if group != "still_passing" and (rows := report.in_group(group)):
            yield f"Tests: {title} ({len(rows)})", _tests(rows, group == "too_new")
    for state, title in ENTRY_TITLES.items():
        cells = [
            (code(row.entry, 1000), code(row.section), names(row.hides or row.passing, 10))
            for row in report.entries
            if row.state == state
        ]
        yield title, table(("Entry", "List", "Tests"), cells)
    yield "Notes", "\n".join(f"- {plain(note)}" for note in report.notes)


def _schemas(report: BumpTables) -> str:
    cells = [
        (
            code(f"{row.name}({row.version})"),
            row.change.replace("_", " "),
            ", ".join(row.fields),
            "; ".join(row.changes),
            KERNEL_TITLES[row.state] if row.state else "",
            names(row.kernel_types_lacking, 20),
            names(row.trial.failed, 100) if row.trial else "",
        )
        for row in report.schemas
    ]
    head = ("Operator", "Change", "Differs in", "How", "Runtime", "Kernel lacks")
    return table((*head, "Fails with the opset set back"), cells)


def _tests(rows: Sequence[TestRow], are_alike: bool) -> str:
    """Tests that are too new all say the same, so their messages are left out."""
    cells = [
        (
            code(subject_of(row)),
            code(row.name),
            CAUSE_TITLES[row.cause] + " (unstable)" * row.unstable if row.cause else "",
            _outcome(row.before),
            CHANGED_TITLES[row.changed] if row.changed else "",
            "" if are_alike else code(row.message, MESSAGE_WIDTH),
            names(row.hidden_by),
        )
        for row in sorted(rows, key=subject_of)
    ]
    return table(
        ("Operator", "Test", "Cause", "Before", "What changed", "Message", "Hidden by"), cells
    )


def _outcome(run: Run | None) -> str:
    if not run:
        return "absent"
    return "passes" if run.outcome == "pass" else CAUSE_TITLES[run.outcome]
