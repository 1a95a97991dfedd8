"""Picks as a series of patches, for `git am`."""

from collections.abc import Sequence
from dataclasses import dataclass

from onnx_bisect.history.identity import Identity
from onnx_bisect.history.trees import Trees, as_bytes

US = Identity("onnx-bisect", "onnx-bisect@localhost")


@dataclass(frozen=True)
class Mail:
    # The branch after this patch.
    tree: str
    # The commit that it picks; or else the message of a new commit.
    picks: str | None = None
    message: str = ""


def mailbox(
    trees: Trees, base: str, mails: Sequence[Mail], user: Identity | None, date: str
) -> str:
    """Picked commits keep their authors. A new commit is the user's, who signs off on each."""
    day = f"{date or '1970-01-01'}T00:00:00Z"
    ours = user or US
    env = _as("COMMITTER", ours.name, ours.email, day)
    head = base
    for mail in mails:
        author, message = _as("AUTHOR", ours.name, ours.email, day), mail.message
        if mail.picks:
            about = trees.run("log", "-1", "--format=%an%n%ae%n%aI%n%B", mail.picks)
            *fields, body = about.split("\n", 3)
            author = _as("AUTHOR", *fields)
            message = f"{body.rstrip()}\n\n(cherry picked from commit {mail.picks})"
        stdin = message.encode(errors="replace") + b"\n"
        if user:
            sign = ("interpret-trailers", "--no-divider", "--trailer", user.sign_off)
            stdin = as_bytes(trees.run(*sign, stdin=stdin))
        commit = ("commit-tree", mail.tree, "-p", head)
        head = trees.run(*commit, stdin=stdin, env=env | author).strip()
    return trees.run(
        "format-patch", "--stdout", "--no-signature", "--zero-commit", f"{base}..{head}"
    )


def _as(role: str, name: str, email: str, date: str) -> dict[str, str]:
    return {f"GIT_{role}_NAME": name, f"GIT_{role}_EMAIL": email, f"GIT_{role}_DATE": date}
