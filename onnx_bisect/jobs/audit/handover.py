"""What a release manager needs to land the proven picks. Nothing is ever pushed from here."""

import re
import shlex
from collections.abc import Iterator, Sequence

from onnx_bisect.core.markup import code, counted, names, plain, table
from onnx_bisect.history.history import PULL_REQUEST, History
from onnx_bisect.investigate.job import Job
from onnx_bisect.investigate.picks.mailbox import Mail, mailbox
from onnx_bisect.investigate.picks.suite import SuiteCheck
from onnx_bisect.investigate.wording import commit_line
from onnx_bisect.jobs.audit.markdown import step_line
from onnx_bisect.jobs.audit.report import KINDS, AuditReport, Handover, Missing
from onnx_bisect.jobs.audit.series import Picked, Series

NOTE_HEADINGS = {
    "crash": "Crashes",
    "wrong_result": "Wrong results, and errors on valid input",
    "missing_check": "Invalid input that is now refused",
}


def handover(job: Job, report: AuditReport, series: Series, suite: SuiteCheck) -> Handover:
    history = job.workspace.history
    proven = [each for each in report.missing if each.state == "needs_pick"]
    about = history.info(series.commits)
    mails = [Mail(each.tree, each.commit) for each in series.picks]
    return Handover(
        commits=tuple(about.values()),
        suite=suite,
        script=_text(_script(history, report, series), "\n"),
        series=mailbox(history.trees, report.commit, mails, job.user(), report.until.date),
        pull_request=_text(_pull_request(history, report, proven, series, suite), "\n\n"),
        release_notes=_text(_release_notes(report, proven), "\n\n"),
    )


def commands(history: History, series: Series) -> Iterator[str]:
    return (_command(history, each) for each in series.picks)


def _command(history: History, picked: Picked) -> str:
    header = history.trees.read(picked.commit).partition(b"\n\n")[0]
    is_merge = header.count(b"\nparent ") > 1
    line = f"git cherry-pick -x -s {'-m 1 ' * is_merge}{picked.commit}"
    if not picked.left_out:
        return line
    git, paths = "git --literal-pathspecs", shlex.join(picked.left_out)
    return (
        f"{line} || {{\n"
        f"  {git} add --force -- {paths}\n"
        f"  {git} restore --source=HEAD --staged --worktree -- {paths}\n"
        "  git commit --no-edit --cleanup=strip\n}"
    )


def _script(history: History, report: AuditReport, series: Series) -> Iterator[str]:
    yield "#!/bin/sh"
    yield "# Run this in a clone of ONNX."
    yield "set -e"
    name = re.sub(r"[^\w.-]", "-", report.branch)
    yield f"git switch -c picks-{name}-{report.until.label} {report.commit}"
    for about, command in zip(
        history.describe(series.commits), commands(history, series), strict=True
    ):
        yield "# " + "".join(each if each.isprintable() else " " for each in about.subject)
        yield command
    yield f'test "$(git rev-parse "HEAD^{{tree}}")" = {series.tree} ||'
    yield '  { echo "These are not the sources that were tested." >&2; exit 1; }'


def _pull_request(
    history: History,
    report: AuditReport,
    proven: Sequence[Missing],
    series: Series,
    suite: SuiteCheck,
) -> Iterator[str]:
    fixes = "1 fix" if len(proven) == 1 else f"{len(proven)} fixes"
    yield f"# [{plain(report.branch)}] Pick {fixes} from main"
    yield f"These tests fail on {code(report.label)}, and pass with the picks."
    rows = [
        (step_line(e), KINDS[e.kind][0], names(e.tests), code(e.failures[0].evidence))
        for e in proven
    ]
    yield table(("Fix", "Kind", "Tests", "Without it"), rows)
    yield f"It picks {counted(len(series.picks), 'commit')}, in this order:"
    about, lines = history.info(series.commits), []
    for picked in series.picks:
        users = [e.label for e in proven if picked.commit in (each.id for each in e.needs)]
        line = f"1. {commit_line(about[picked.commit])}"
        line += f", needed by {names(users)}" * bool(users)
        line += f", without its change to {names(picked.left_out)}" * bool(picked.left_out)
        lines.append(line)
    yield "\n".join(lines)
    yield f"{plain(suite.sentence())} The C++ tests and the node tests were not run."


def _release_notes(report: AuditReport, proven: Sequence[Missing]) -> Iterator[str]:
    yield f"# Fixed in {plain(report.branch)}"
    for kind, heading in NOTE_HEADINGS.items():
        if lines := [f"- {_note(each)}" for each in proven if each.kind == kind]:
            yield f"## {heading}"
            yield "\n".join(lines)


def _note(entry: Missing) -> str:
    # Left as it is, GitHub makes the number a link.
    source = f"#{entry.pull_request}" if entry.pull_request else entry.label
    return f"{plain(PULL_REQUEST.sub('', entry.subject))} ({source})"


def _text(parts: Iterator[str], gap: str) -> str:
    return gap.join(parts) + "\n"
