"""What a maintainer needs to land a proven pick. Nothing is ever pushed from here."""

import shlex
from collections.abc import Iterator
from itertools import zip_longest

from onnx_bisect.core.markup import code, counted, fenced, names, plain
from onnx_bisect.core.observation import Observation
from onnx_bisect.history.identity import Identity
from onnx_bisect.investigate.picks.mailbox import Mail, mailbox
from onnx_bisect.investigate.wording import commit_line, failure_text
from onnx_bisect.jobs.backports.fix import FixToCarry
from onnx_bisect.jobs.backports.picking import Attempt
from onnx_bisect.jobs.backports.report import Branch, Method, file_stem
from onnx_bisect.patch.warning import PATCH_WARNING

# ONNX takes a commit only with its author's Signed-off-by.
MAKE_IT_YOURS = "git commit --amend --no-edit --reset-author --signoff"


def handed_over(branch: Branch, fix: FixToCarry, attempt: Attempt, failure: Observation) -> Branch:
    history = fix.prober.history
    start = (
        f"git switch -c backport-{file_stem(branch.branch)} {history.upstream_name(branch.commit)}"
    )
    user = fix.prober.job.user()
    apply = [shlex.join(["git", "am", f"{file_stem(branch.branch)}.patch"])]
    if attempt.commits:
        apply = [f"git cherry-pick -x -s {' '.join(attempt.commits)}"]
    elif not user:
        apply.append(MAKE_IT_YOURS)
    branch = branch.model_copy(
        update={
            "method": attempt.method,
            "picks": tuple(history.info(list(attempt.commits)).values()),
            "commands": (start, *apply),
            "patch": _mailbox(fix, branch.commit, attempt, user),
            "runtime_patch": attempt.patch,
        }
    )
    text = "\n\n".join(_pull_request(branch, fix, failure))
    return branch.model_copy(update={"pull_request": text + "\n"})


def _title(fix: FixToCarry) -> str:
    history = fix.prober.history
    if history.package(fix.after):
        return f"Fix a failure in {fix.prober.action}, as ONNX {fix.after} does"
    return history.describe([fix.after])[0].subject


def _part_of(fix: str, method: Method | None) -> str:
    if method == "core_only":
        return f"What {fix} changes in the files that we build, tried on one failing model."
    return f"The fewest hunks of {fix} that mend one failing model."


def _mailbox(fix: FixToCarry, tip: str, attempt: Attempt, user: Identity | None) -> str:
    history = fix.prober.history
    message = f"{_title(fix)}\n\n{_part_of(fix.after, attempt.method)}\n{PATCH_WARNING}"
    mails = [
        Mail(tree, each, message) for tree, each in zip_longest(attempt.trees, attempt.commits)
    ]
    date = history.describe([fix.after])[0].date
    return mailbox(history.trees, history.revision(tip), mails, user, date)


def _pull_request(branch: Branch, fix: FixToCarry, failure: Observation) -> Iterator[str]:
    prober = fix.prober
    yield f"# [{plain(branch.branch)}] {plain(_title(fix))}"
    if branch.picks:
        yield "Cherry-picks:\n\n" + "\n".join(f"- {commit_line(each)}" for each in branch.picks)
    else:
        source = commit_line(prober.history.info([fix.after])[fix.after])
        yield f"{_part_of(source, branch.method)} {PATCH_WARNING}"
    yield f"On {code(branch.label)}, {code(prober.action)} fails for {code(prober.repro.name)}:"
    yield fenced(failure_text(failure, prober.failure.expect))
    others = counted(branch.other_repros_checked, "other stored repro")
    yield (
        "With this change the branch builds and the failure is gone."
        + f" Of {others}, none is worse off: {names(branch.other_repros, 100)}."
        * bool(branch.other_repros)
        + (f" {plain(branch.suite.sentence())}" if branch.suite else "")
    )
