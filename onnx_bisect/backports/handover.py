"""What a maintainer needs to land a proven pick. Nothing is ever pushed from here."""

import shlex
from collections.abc import Iterator

from packaging.version import Version

from onnx_bisect.backports.fix import Fix
from onnx_bisect.backports.picking import Attempt
from onnx_bisect.backports.report import Branch, file_stem
from onnx_bisect.find.answer import describe
from onnx_bisect.find.markdown import commit_line, failure_text
from onnx_bisect.history.history import History
from onnx_bisect.markup import code, counted, fenced, plain
from onnx_bisect.run.observation import Observation

US = {"NAME": "onnx-bisect", "EMAIL": "onnx-bisect@localhost"}


def handed_over(branch: Branch, fix: Fix, attempt: Attempt, failure: Observation) -> Branch:
    history = fix.chase.history
    start = f"git switch -c backport-{file_stem(branch.branch)} {_git_name(history, branch.commit)}"
    apply = shlex.join(["git", "am", f"{file_stem(branch.branch)}.patch"])
    if attempt.commits:
        apply = f"git cherry-pick -x {' '.join(attempt.commits)}"
    branch = branch.model_copy(
        update={
            "method": attempt.method,
            "picks": tuple(describe(history, list(attempt.commits)).values()),
            "commands": (start, apply),
            "patch": _mailbox(fix, branch.commit, attempt),
            "runtime_patch": attempt.patch,
        }
    )
    text = "\n\n".join(_pull_request(branch, fix, failure))
    return branch.model_copy(update={"pull_request": text + "\n"})


def _git_name(history: History, commit: str) -> str:
    """What a clone of ONNX calls it. Release candidates have no tags."""
    if not history.is_published:
        return commit
    version = Version(commit)
    if version.is_devrelease:
        return "origin/main"
    return f"origin/rel-{version.base_version}" if version.is_prerelease else f"v{commit}"


def _title(fix: Fix) -> str:
    history = fix.chase.history
    if history.is_published:
        return f"Fix a failure in {fix.chase.action}, as ONNX {fix.after} does"
    return history.describe([fix.after])[0].subject


def _mailbox(fix: Fix, tip: str, attempt: Attempt) -> str:
    history = fix.chase.history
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
        message = f"{_title(fix)}\n\nThe fewest hunks of {fix.after} that mend the failure."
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


def _pull_request(branch: Branch, fix: Fix, failure: Observation) -> Iterator[str]:
    chase = fix.chase
    yield f"# [{plain(branch.branch)}] {plain(_title(fix))}"
    if branch.picks:
        yield "Cherry-picks:\n\n" + "\n".join(f"- {commit_line(each)}" for each in branch.picks)
    else:
        source = commit_line(describe(chase.history, [fix.after])[fix.after])
        yield f"The fewest hunks of {source} that mend this model; the whole may mend more."
    yield f"On {code(branch.label)}, {code(chase.action)} fails for {code(chase.repro.name)}:"
    yield fenced(failure_text(failure, chase.chased.expect))
    others = counted(branch.other_repros_checked, "other stored repro")
    yield (
        "With this change the branch builds and the failure is gone."
        + f" Of {others}, none is worse off." * bool(branch.other_repros_checked)
        + " ONNX's own tests were not run."
    )
