"""The sentences of the work list, as Markdown. What comes from ONNX or the runtime stays text."""

from collections.abc import Iterator, Sequence

from onnx_bisect.core.markup import code, counted, names, plain
from onnx_bisect.history.history import CommitInfo
from onnx_bisect.jobs.bump.changes import type_names
from onnx_bisect.jobs.bump.rows import (
    CAUSE_TITLES,
    STEP_TITLES,
    Changed,
    Lack,
    Origin,
    SchemaRow,
    TestRow,
    Trial,
)

SHOWN_SENTENCES = 2
QUOTE_WIDTH = 220
BLAME: dict[Changed, str] = {
    "test": "ONNX's test changed.",
    "runtime": "The runtime changed: the old test fails on it too.",
    "both": "It takes both the new test and the new runtime.",
    "either": "The new test fails on the old runtime, and the old test on the new one.",
}
UNREAD = "its attributes, inputs and text were not compared, since a build of ONNX lists none"


def about_version(row: SchemaRow) -> Iterator[str]:
    yield " ".join(filter(None, (_what_changed(row), _what_follows(row))))
    if row.trial:
        yield _about_trial(row.trial)
    if row.new_text and _is_told_by_its_text(row):
        more = len(row.new_text) - SHOWN_SENTENCES
        quoted = " ".join(code(each, QUOTE_WIDTH) for each in row.new_text[:SHOWN_SENTENCES])
        yield f"New in its text: {quoted}" + f" and {counted(more, 'more sentence')}." * (more > 0)


def about_tests(tests: Sequence[TestRow]) -> Iterator[str]:
    """For tests that fail alike."""
    first = tests[0]
    yield f"{_how_it_changed(first)}: {names([each.name for each in tests], 2)}."
    if not (first.lacks and first.lacks.version):
        quoted = code(first.message.removesuffix("."))
        yield f"{'The first says' if tests[1:] else 'It says'} {quoted}."
    if first.origin:
        yield about_origin(first.origin)
    elif first.group == "regressed" and first.changed:
        yield BLAME[first.changed]
    if first.no_origin:
        yield f"No ONNX commit or package is named: {plain(first.no_origin)}."
    if first.unstable:
        yield "A second run ended otherwise."
    if first.within_tolerance:
        yield "The difference is within ORT's tolerance."
    elif first.hidden_by:
        yield f"ORT's entry {code(first.hidden_by[0])} hides this."


def about_origin(origin: Origin) -> str:
    what = "ONNX changed the test" if origin.through == "test" else "ONNX's library broke it"
    good, bad = _link(origin.last_good), _link(origin.first_bad)
    if origin.untried:
        return f"{what} after {good} and up to {bad}; {names(origin.untried)} could not be tried."
    if origin.is_package:
        return f"{what} in the package {bad}; {good} does not have this failure."
    return f"{what} in commit {bad}, {code(origin.first_bad.subject)}."


def about_lack(lack: Lack) -> str:
    if lack.step == "extend_types":
        which = f": it lacks {type_names(lack.types)}" if lack.types else ""
        return f"**Extend the types** of its kernel for version {lack.version}{which}."
    if lack.step == "register":
        newest = f"the runtime's newest is for version {lack.older_kernel}"
        return f"**Register its kernel again** for version {lack.version}: {newest}."
    return f"**Write a kernel** for version {lack.version}: the runtime has none."


def _is_told_by_its_text(row: SchemaRow) -> bool:
    """Whether a kernel must do more, or may have to, and the signature does not say what."""
    is_unexplained = "extend_kernel" in row.steps or not row.changes
    return "register" in row.steps and is_unexplained and not row.interface_changed


def _what_changed(row: SchemaRow) -> str:
    if row.change == "new_operator":
        return "A new operator."
    if row.change == "removed":
        return "This version is gone from ONNX."
    changes = list(row.changes)
    if not changes and set(row.fields) - {"doc"}:
        changes = [f"it differs in {', '.join(row.fields)}"]
    elif not changes and (row.fields or row.new_text):
        changes = ["only its text differs"]
    elif row.new_text and _is_told_by_its_text(row):
        changes.append("its text differs")
    if not row.is_fully_read:
        changes.append(UNREAD)
    start = "Edited in place" if row.change == "edited_in_place" else "Changed"
    return f"{start}: {'; '.join(changes)}." if changes else "Its schema reads as before."


def _what_follows(row: SchemaRow) -> str:
    if not row.steps:
        return "" if row.change == "removed" else "What it needs could not be told."
    if row.steps == ("nothing",):
        return _why_nothing(row)
    if row.steps == ("unblock_body",):
        why = f": it lacks a kernel of {code(row.blocked_by)}" if row.blocked_by else ""
        return f"It needs no kernel of its own, but **make its function body run**{why}."
    *first, last = (STEP_TITLES[step] for step in row.steps)
    todo = f"{', '.join(first)} and {last}" if first else last
    return f"**{todo.capitalize()}**{_grounds(row)}."


def _grounds(row: SchemaRow) -> str:
    if "register" in row.steps:
        meanwhile = ", so this one runs as its function body" * (row.state == "function")
        return f": the runtime's newest kernel is for version {row.older_kernel}{meanwhile}"
    if "write_kernel" in row.steps:
        body = "it has no function body"
        if row.has_function:
            body = "the runtime does not use its function body"
        return f": {body}" + ", and no earlier version was found to have one" * bool(row.previous)
    lacking, lost = map(type_names, (row.kernel_types_lacking, row.kernel_types_lost))
    said = [f"lacks {lacking}"] * bool(lacking) + [f"no longer takes {lost}"] * bool(lost)
    return f": its kernel is registered, but {' and '.join(said)}" if said else ""


def _why_nothing(row: SchemaRow) -> str:
    if row.change == "removed" or row.state == "deprecated":
        return "It needs no kernel."
    if row.state == "kernel":
        return "Nothing to do: the runtime has its kernel."
    if row.state == "loads":
        return "Nothing to do: the runtime loads it, by a kernel or by its function body."
    return "Nothing to do: it has a function body."


def _about_trial(trial: Trial) -> str:
    tests = counted(trial.passed + len(trial.failed), "test")
    said = (
        f"With the opset set back to {trial.opset}, {trial.passed} of {tests}"
        f"{' of its function body' * trial.expanded} {'passes' if trial.passed == 1 else 'pass'}."
    )
    if trial.expanded and trial.lacking:
        said += f" The runtime has no kernel of {names(trial.lacking, 5)} for the types in use."
        if not trial.fails_beyond_types:
            return said
    if not trial.failed:
        return said
    return f"{said} {code(trial.failed[0])} says {code(trial.message.removesuffix('.'))}."


def _how_it_changed(test: TestRow) -> str:
    now = CAUSE_TITLES[test.cause or "wrong_value"]
    if not test.before:
        return f"New and failing ({now})"
    if (was := test.before.outcome) == "pass":
        return f"Regressed ({now})"
    if was == "too_new":
        return f"No longer too new, and failing ({now})"
    start = "Regressed" if test.group == "regressed" else "Failing in another way"
    return f"{start} ({CAUSE_TITLES[was]} before, {now} now)"


def _link(commit: CommitInfo) -> str:
    return f"[{code(commit.label)}](<{commit.url}>)" if commit.url else code(commit.label)
