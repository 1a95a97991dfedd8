"""A bump's report as the text of a pull request: its work list."""

from collections import Counter
from collections.abc import Iterator, Sequence

from onnx_bisect.core.markup import code, counted, fenced, folded, plain, table
from onnx_bisect.jobs.bump import details, sentences
from onnx_bisect.jobs.bump.ort_files import FILTERS_FILE, TOLERANCES_FILE
from onnx_bisect.jobs.bump.report import BumpReport
from onnx_bisect.jobs.bump.rows import GROUP_TITLES, Group
from onnx_bisect.jobs.bump.work import SECTION_TITLES, subject_of

# GitHub takes 65,536, which leaves a maintainer room for words of their own.
MAX_CHARACTERS = 30_000
# Entries of a list that is shown, and of one that is folded away, which gives way first.
LIMITS = (
    (500, 100),
    (500, 30),
    (500, 10),
    (500, 0),
    *((n, 0) for n in (60, 40, 30, 20, 15, 10, 5, 2, 0)),
)
TALLIED: dict[Group, str] = {
    "noise": "They miss ONNX's tolerance, but meet that of ORT's test runner.",
    "too_new": "The runtime refuses their opset or IR version. They do not gate.",
}


def render(report: BumpReport) -> str:
    for shown, hidden in LIMITS:
        text = "\n\n".join(filter(None, _Page(report, shown, hidden).blocks())) + "\n"
        if len(text) < MAX_CHARACTERS:
            break
    return text


class _Page:
    def __init__(self, report: BumpReport, shown: int, hidden: int) -> None:
        self._report = report
        self._shown = shown
        self._hidden = hidden

    def blocks(self) -> Iterator[str]:
        report, work = self._report, self._report.work
        yield f"# {details.title_of(report)}"
        yield f"**{plain(report.headline)}**"
        counts = [(GROUP_TITLES[group], str(n)) for group, n in report.counts.items() if n]
        yield table(("Node tests", "Count"), counts)
        yield from self._pins()
        yield from self._builds()
        yield from self._formats()
        for section, title in SECTION_TITLES.items():
            items = [item for item in work if item.section == section]
            entries = details.work_entries(items)
            if section == "done":
                yield folded(title, len(items), _cut(entries, self._hidden))
            elif items:
                yield f"## {title}"
                yield _cut(entries, self._shown)
        yield from self._exports()
        yield from self._repros()
        yield from self._to_paste()
        yield "## The rest"
        yield from (self._tally(group, about) for group, about in TALLIED.items())
        yield f"`{details.FILE}` lists every test but those still passing, and every schema change."
        yield _cut([f"- {plain(note)}" for note in report.notes], max(self._shown, 10))
        yield fenced(report.command[:2000], "sh") if report.command else ""

    def _pins(self) -> Iterator[str]:
        if not (pins := self._report.pins):
            return
        yield "## Pin the new ONNX"
        yield fenced(sentences.pins_as_diff(pins), "diff")
        if missing := sentences.about_missing_hashes(pins):
            yield plain(missing)
            yield fenced(sentences.hash_commands(pins), "sh")

    def _formats(self) -> Iterator[str]:
        versions, types = self._report.ir_versions, self._report.data_types
        if versions is None or types is None:
            return
        yield "## IR versions and data types"
        entries = [f"- {_box(r.loads)}{sentences.about_ir_version(r)}" for r in versions]
        entries += [f"- {_box(r.kernels)}{sentences.about_data_type(r)}" for r in types]
        yield "\n".join(entries) or "The bump adds neither."

    def _builds(self) -> Iterator[str]:
        if self._report.builds:
            yield "## Building ONNX Runtime"
        for row in self._report.builds:
            result = "builds" if row.built else "does not build"
            yield (
                f"Against ONNX {plain(row.onnx)} it **{result}**, "
                f"with {counted(row.hunks_applied, 'hunk')} of `onnx.patch` applied."
            )
            drop, redo = map(code, row.hunks_upstream), map(code, row.hunks_failed)
            tasks = [f"Fix {code(error, 400)}" for error in row.errors]
            tasks += [f"Drop the hunk at {at}: ONNX has it already" for at in drop]
            tasks += [f"Redo the hunk at {at}: it no longer applies" for at in redo]
            yield _cut([f"- [ ] {task}" for task in tasks], self._shown)

    def _exports(self) -> Iterator[str]:
        report = self._report
        if not (report.exports or any(row.cause for row in report.tests)):
            return
        yield "## Tests as repros"
        if lines := sentences.export_commands(report.exports[: max(self._shown, 1)]):
            yield "These tests are saved beside this report. In its folder:"
            yield fenced(lines, "sh")
        failed = (row for row in report.exports if not row.repro)
        yield _cut(
            [f"- {code(r.test)} was not exported: {code(r.why_none)}" for r in failed], self._shown
        )
        yield "`--export TEST` saves any test as a repro for `find` and `reduce`."

    def _repros(self) -> Iterator[str]:
        yield "## Stored repros"
        if not (rows := self._report.repros):
            yield "No repro is stored, so none was replayed. `onnx-bisect repros add` stores one."
            return
        same = [row for row in rows if row.change == "same" and row.compared]
        yield (
            f"Those that `onnx-bisect repros list` shows were replayed. {len(same)} of {len(rows)} "
            f"{'ends' if len(same) == 1 else 'end'} the same way at both ends."
        )
        cells = [details.repro_cells(row) for row in (*(r for r in rows if r not in same), *same)]
        yield table(details.REPRO_HEAD, cells[: self._shown]) + _more(len(cells) - self._shown)

    def _to_paste(self) -> Iterator[str]:
        report = self._report
        stale = [row for row in report.entries if row.state in ("unneeded", "unmatched")]
        if not (stale or report.filters_to_add or report.tolerances_to_add):
            return
        yield "## ONNX Runtime's filters and tolerances"
        for lines, place, file, saved in (
            (report.filters_to_add, "current_failing_tests", FILTERS_FILE, "filters-to-add.jsonc"),
            (
                report.tolerances_to_add,
                "atol_overrides",
                TOLERANCES_FILE,
                "tolerances-to-add.jsonc",
            ),
        ):
            if lines:
                yield (
                    f"- [ ] For what stays unfixed, `{saved}` has {counted(len(lines), 'line')} "
                    f"for the top of `{place}` in `{file}`."
                )
                if len(lines) <= self._hidden:
                    yield folded("The lines", len(lines), fenced("\n".join(lines), "jsonc"))
        for state in ("unneeded", "unmatched"):
            entries = [f"- {code(r.entry)} in {code(r.section)}" for r in stale if r.state == state]
            yield folded(details.ENTRY_TITLES[state], len(entries), _cut(entries, self._hidden))

    def _tally(self, group: Group, about: str) -> str:
        rows = self._report.in_group(group)
        tally = sorted(Counter(map(subject_of, rows)).items())
        listed = ", ".join(f"{code(name)} {count}" for name, count in tally[: self._hidden])
        body = f"{about}\n\n{listed}{_more(len(tally) - self._hidden)}"
        return folded(GROUP_TITLES[group], len(rows), body)


def _box(is_done: object) -> str:
    return "" if is_done else "[ ] "


def _cut(entries: Sequence[str], limit: int) -> str:
    return ("\n".join(entries[:limit]) + _more(len(entries) - limit)).strip()


def _more(count: int) -> str:
    return f"\n\n`{details.FILE}` has {count} more." * (count > 0)
