"""What a maintainer needs to land a proven pick. Nothing is ever pushed from here."""

import shlex
from collections.abc import Iterator

from onnx_bisect.core.markup import code, counted, fenced, plain
from onnx_bisect.core.observation import Observation
from onnx_bisect.investigate.wording import commit_line, failure_text
from onnx_bisect.jobs.backports.fix import FixToCarry
from onnx_bisect.jobs.backports.picking import Attempt
from onnx_bisect.jobs.backports.report import Branch, Method, file_stem
from onnx_bisect.patch.warning import PATCH_WARNING

US = {"NAME": "onnx-bisect", "EMAIL": "onnx-bisect@localhost"}


def handed_over(branch: Branch, fix: FixToCarry, attempt: Attempt, failure: Observation) -> Branch:
    history = fix.prober.history
    start = (
        f"git switch -c backport-{file_stem(branch.branch)} {history.upstream_name(branch.commit)}"
    )
    apply = shlex.join(["git", "am", f"{file_stem(branch.branch)}.patch"])
    if attempt.commits:
        apply = f"git cherry-pick -x {' '.join(attempt.commits)}"
    branch = branch.model_copy(
        update={
            "method": attempt.method,
            "picks": tuple(history.info(list(attempt.commits)).values()),
            "commands": (start, apply),
            "patch": _mailbox(fix, branch.commit, attempt),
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
        return f"What {fix} changes in the C++ core, tried on one failing model."
    return f"The fewest hunks of {fix} that mend one failing model."


def _mailbox(fix: FixToCarry, tip: str, attempt: Attempt) -> str:
    history = fix.prober.history
    trees = history.trees
    day = f"{history.describe([fix.after])[0].date or '1970-01-01'}T00:00:00Z"
    env = {
        f"GIT_{who}_{k}": v
        for who in ("AUTHOR", "COMMITTER")
        for k, v in {**US, "DATE": day}.items()
    }
    head = base = history.revision(tip)
    for number, tree in enumerate(attempt.trees):
        author: dict[str, str] = {}
        message = f"{_title(fix)}\n\n{_part_of(fix.after, attempt.method)}\n{PATCH_WARNING}"
        if attempt.commits:
            commit = attempt.commits[number]
            about = trees.run("log", "-1", "--format=%an%n%ae%n%aI%n%B", commit)
            *fields, body = about.split("\n", 3)
            author = dict(zip((f"GIT_AUTHOR_{k}" for k in (*US, "DATE")), fields, strict=True))
            message = f"{body.rstrip()}\n\n(cherry picked from commit {commit})"
        stdin = message.encode(errors="replace") + b"\n"
        head = trees.run("commit-tree", tree, "-p", head, stdin=stdin, env=env | author).strip()
    return trees.run(
        "format-patch", "--stdout", "--no-signature", "--zero-commit", f"{base}..{head}"
    )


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
        + f" Of {others}, none is worse off." * bool(branch.other_repros_checked)
        + " ONNX's own tests were not run."
    )
