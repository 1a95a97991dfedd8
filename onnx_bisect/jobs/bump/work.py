"""The work list: for each operator, what changed, what follows, and which tests fail."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import Literal

from onnx_bisect.core.values import Value
from onnx_bisect.jobs.bump.rows import SchemaRow, Step, TestRow
from onnx_bisect.jobs.bump.work_words import about_lack, about_tests, about_version

Section = Literal["regressed", "opset", "failing", "done"]
# In the order in which they are shown. An operator is in the first that fits it.
SECTION_TITLES: dict[Section, str] = {
    "regressed": "Regressions",
    "opset": "New and changed operators",
    "failing": "Other tests that fail now",
    "done": "New and changed operators that need nothing",
}
FAILING_GROUPS = ("regressed", "new_failing", "fails_differently")
NAMED_OPERATORS = 3


class WorkItem(Value):
    operator: str
    section: Section
    # Its new or changed versions.
    versions: tuple[int, ...] = ()
    steps: tuple[Step, ...] = ()
    # Its tests that fail since the bump, and any others that fail for want of its kernel.
    tests: tuple[str, ...] = ()
    # All that in sentences, as Markdown.
    lines: tuple[str, ...] = ()

    @property
    def title(self) -> str:
        versions = ", ".join(map(str, self.versions))
        return f"{self.operator}({versions})" if versions else self.operator


def work_list(tests: Sequence[TestRow], schemas: Sequence[SchemaRow]) -> tuple[WorkItem, ...]:
    changed: dict[str, list[SchemaRow]] = defaultdict(list)
    for row in schemas:
        if row.change != "edited_in_place" or set(row.steps) - {"nothing"}:
            changed[row.operator].append(row)
    failing: dict[str, list[TestRow]] = defaultdict(list)
    for test in tests:
        if test.group in FAILING_GROUPS:
            failing[test.lacks.operator if test.lacks else subject_of(test)].append(test)
    items = [_item(name, changed[name], failing[name]) for name in sorted({*changed, *failing})]
    return tuple(sorted(items, key=lambda item: list(SECTION_TITLES).index(item.section)))


def alike(items: Iterable[WorkItem]) -> list[list[WorkItem]]:
    """The items, with those together of which the same is said."""
    groups: dict[tuple[str, ...], list[WorkItem]] = defaultdict(list)
    for item in items:
        groups[item.lines].append(item)
    return list(groups.values())


def subject_of(test: TestRow) -> str:
    """The operator that a test is about. A few tests have several."""
    own = [each for each in test.operators if each != "Constant"] or list(test.operators)
    if test.lacks and own[1:] and own[-1] == test.lacks.operator:
        own.pop()
    return "+".join(own[:NAMED_OPERATORS]) or test.name


def _item(operator: str, rows: Sequence[SchemaRow], tests: Sequence[TestRow]) -> WorkItem:
    steps = [step for row in rows for step in row.steps]
    lines = []
    for row in rows:
        first, *rest = about_version(row)
        lines += [f"Version {row.version}. {first}" if rows[1:] else first, *rest]
    # Where a version's own line asks for its kernel, its tests need not.
    asked_for = [row.version for row in rows if {"register", "write_kernel"} & {*row.steps}]
    for group in _failing_alike(tests):
        said = list(about_tests(group))
        if (lack := group[0].lacks) and lack.step and lack.version not in asked_for:
            steps.append(lack.step)
            said.append(about_lack(lack))
        lines.append(" ".join(said))
    section = _section(rows, tests)
    needed = tuple(dict.fromkeys(step for step in steps if step != "nothing"))
    return WorkItem(
        operator=rows[0].name if rows else operator,
        section=section,
        versions=tuple(row.version for row in rows),
        steps=("nothing",) if section == "done" else needed,
        tests=tuple(test.name for test in tests),
        lines=tuple(lines),
    )


def _failing_alike(tests: Sequence[TestRow]) -> Iterable[list[TestRow]]:
    """The tests, with those together of which the same would be said."""
    groups: dict[object, list[TestRow]] = defaultdict(list)
    for test in tests:
        blame = (test.changed, test.origin, test.no_origin) if test.group == "regressed" else None
        was = test.before and test.before.outcome
        marks = (test.hidden_by[:1], test.within_tolerance, test.unstable)
        groups[test.group, test.cause, was, test.lacks, blame, marks].append(test)
    return groups.values()


def _section(rows: Sequence[SchemaRow], tests: Sequence[TestRow]) -> Section:
    if any(test.group == "regressed" for test in tests):
        return "regressed"
    if any(row.steps != ("nothing",) for row in rows):
        return "opset"
    return "failing" if tests else "done"
