"""A bump's report as the text of a pull request."""

from collections import Counter
from collections.abc import Iterable, Sequence

from onnx_bisect.core.markup import code, counted, fenced, folded, names, plain, table
from onnx_bisect.jobs.bump.ort_files import FILTERS_FILE, TOLERANCES_FILE
from onnx_bisect.jobs.bump.report import (
    CAUSE_TITLES,
    CHANGED_TITLES,
    GROUP_TITLES,
    KERNEL_TITLES,
    BumpReport,
    EntryRow,
    Group,
    Run,
    SchemaRow,
    TestRow,
)

# GitHub refuses a longer description.
MAX_CHARACTERS = 65_536
# Rows of a list that is shown, and of one that is folded away, which gives way first.
ROW_LIMITS = ((500, 500), (500, 100), (500, 50), (500, 20), (100, 10), (50, 5), (20, 5), (5, 5))
OPEN_GROUPS: tuple[Group, ...] = ("regressed", "new_failing", "fails_differently")
FOLDED_GROUPS: tuple[Group, ...] = ("fixed", "failed_before")


def render(report: BumpReport) -> str:
    for shown, hidden in ROW_LIMITS:
        text = "\n\n".join(filter(None, _Page(report, shown).blocks(_Page(report, hidden)))) + "\n"
        if len(text) <= MAX_CHARACTERS:
            break
    return text


def outcome(run: Run | None) -> str:
    if not run:
        return "absent"
    return "passes" if run.outcome == "pass" else CAUSE_TITLES[run.outcome]


class _Page:
    def __init__(self, report: BumpReport, limit: int) -> None:
        self._report = report
        self._limit = limit

    def blocks(self, small: "_Page") -> Iterable[str]:
        report = self._report
        runtimes = " → ".join(dict.fromkeys((report.runtime, report.new_runtime)))
        yield "# " + plain(f"ONNX {report.from_ref} → {report.to_ref} on ONNX Runtime {runtimes}")
        yield f"**{plain(report.headline)}**"
        counts = [(GROUP_TITLES[group], str(n)) for group, n in report.counts.items() if n]
        yield table(("Node tests", "Count"), counts)
        yield from self._builds()
        for group in OPEN_GROUPS:
            if rows := report.in_group(group):
                yield f"## {GROUP_TITLES[group]} ({len(rows)})\n\n{self._tests(rows)}"
        yield from self._kernels()
        yield from self._repros()
        yield from self._to_paste()
        yield from small._entries()
        yield "## The rest"
        for group in FOLDED_GROUPS:
            rows = report.in_group(group)
            yield folded(GROUP_TITLES[group], len(rows), small._tests(rows))
        yield from small._quiet_groups()
        yield folded("Schema changes", len(report.schemas), small._schemas())
        yield self._list(plain(note) for note in report.notes)
        yield fenced(report.command, "sh") if report.command else ""

    def _table(self, head: Sequence[str], rows: Sequence[Sequence[str]]) -> str:
        return table(head, rows[: self._limit]) + self._more(len(rows))

    def _list(self, items: Iterable[str], mark: str = "-") -> str:
        lines = [f"{mark} {item}" for item in items]
        return "\n".join(lines[: self._limit]) + self._more(len(lines))

    def _more(self, count: int) -> str:
        return f"\n\n{count - self._limit} more are in the JSON report." * (count > self._limit)

    def _tests(self, rows: Sequence[TestRow]) -> str:
        cells = [
            (
                code(row.name),
                CAUSE_TITLES[row.cause] + " (unstable)" * row.unstable if row.cause else "",
                outcome(row.before),
                CHANGED_TITLES[row.changed] if row.changed else "",
                code(row.message),
                names(row.hidden_by),
            )
            for row in rows
        ]
        head = ("Test", "Cause", "Before", "What changed", "Message", "Hidden by")
        return self._table(head, cells)

    def _quiet_groups(self) -> Iterable[str]:
        report = self._report
        too_new = report.in_group("too_new")
        tally = Counter(", ".join(row.operators[:3]) for row in too_new)
        tallies = self._table(
            ("Operator", "Tests"), [(code(op), str(n)) for op, n in sorted(tally.items())]
        )
        yield folded(f"{GROUP_TITLES['too_new']}; these do not gate", len(too_new), tallies)
        added = [
            (code(r.name), outcome(r.new_test_old_runtime)) for r in report.in_group("new_passing")
        ]
        head = ("Test", f"On {plain(report.runtime)}")
        yield folded(GROUP_TITLES["new_passing"], len(added), self._table(head, added))
        removed = [code(row.name) for row in report.in_group("removed")]
        yield folded(GROUP_TITLES["removed"], len(removed), self._list(removed))

    def _kernels(self) -> Iterable[str]:
        rows = self._report.schemas
        missing = self._list((_kernel(row) for row in rows if row.state == "missing"), "- [ ]")
        lost = self._list(
            (
                f"{_operator(row)} no longer takes {names(row.kernel_types_lost, 8)}"
                for row in rows
                if row.kernel_types_lost
            ),
            "- [ ]",
        )
        others = self._list(
            f"{_operator(row)}: {KERNEL_TITLES[row.state]}"
            + (f", that of {code(row.blocked_by)}" if row.blocked_by else "")
            for row in rows
            if row.state in ("blocked", "missing_before", "unknown")
        )
        slower = self._list(
            f"{_operator(row)}: had a kernel, and now runs as its function body"
            for row in rows
            if row.state == "function" and row.kernel_before
        )
        others = "\n".join(filter(None, (others, slower)))
        if missing or lost or others:
            yield from ("## Missing kernels", missing, lost, others and f"Also:\n\n{others}")
        if waiting := [_operator(row) for row in rows if row.state == "too_new"]:
            title = "Operators to check once the runtime takes their opset"
            yield folded(title, len(waiting), self._list(waiting, "- [ ]"))

    def _schemas(self) -> str:
        cells = [
            (
                _operator(row),
                row.change.replace("_", " "),
                ", ".join(row.fields),
                names(row.types_added),
                KERNEL_TITLES[row.state] if row.state else "",
                names(row.kernel_types_lacking),
            )
            for row in self._report.schemas
        ]
        head = ("Operator", "Change", "Differs in", "Types added", "Runtime", "Kernel lacks")
        return self._table(head, cells)

    def _builds(self) -> Iterable[str]:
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
            yield self._list(tasks, "- [ ]")

    def _repros(self) -> Iterable[str]:
        yield "## Stored repros"
        if not (rows := self._report.repros):
            yield "No repro is stored, so none was replayed. `onnx-bisect find MODEL` stores one."
            return
        changed = [row for row in rows if row.change != "same" or not row.compared]
        yield f"{len(rows) - len(changed)} of {len(rows)} end the same way at both ends."
        cells = [
            (
                code(r.name),
                code(r.action),
                "not compared" if r.change == "same" else r.change,
                r.before,
                r.after,
                code(r.command or r.message, 600),
            )
            for r in changed
        ]
        yield self._table(
            ("Repro", "Action", "Change", "Before", "After", "Search, or reason"), cells
        )

    def _to_paste(self) -> Iterable[str]:
        report = self._report
        if not (report.entries or report.filters_to_add or report.tolerances_to_add):
            return
        yield "## ONNX Runtime's filters and tolerances"
        for lines, place, file in (
            (report.filters_to_add, "current_failing_tests", FILTERS_FILE),
            (report.tolerances_to_add, "atol_overrides", TOLERANCES_FILE),
        ):
            if lines:
                yield f"For the top of `{place}` in `{file}`:"
                yield fenced("\n".join(lines[: self._limit]), "jsonc") + self._more(len(lines))

    def _entries(self) -> Iterable[str]:
        for state, title, column in (
            ("unneeded", "Entries that the CPU no longer needs", "Passing tests"),
            ("unmatched", "Entries that name no test", ""),
            ("needed", "Entries that hide a failure", "Hides"),
        ):
            rows = [_entry(each) for each in self._report.entries if each.state == state]
            yield folded(title, len(rows), self._table(("Entry", "List", column), rows))


def _entry(row: EntryRow) -> tuple[str, ...]:
    return code(row.entry), code(row.section), names(row.hides or row.passing, 2)


def _operator(row: SchemaRow) -> str:
    return code(f"{row.domain}{'.' * bool(row.domain)}{row.operator}({row.version})")


def _kernel(row: SchemaRow) -> str:
    past = f"ran at version {row.previous}" if row.previous else "a new operator"
    tests = (
        f"fails {counted(len(row.tests), 'node test')}" if row.tests else "no node test shows it"
    )
    proof = "confirmed by loading a model" if row.confirmed else "from the kernel registry alone"
    return f"{_operator(row)}: {past}; {tests}; {proof}"
