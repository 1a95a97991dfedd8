"""The names of pull requests, as GitHub's repositories and their clones have them."""

import re

PULL = re.compile(r"(?:refs/)?pull/([0-9]{1,9})(?:/(head|merge))?")
# Ours keep every tip that was ever fetched, so that a forced push hides no commit's origin.
KEPT = "refs/pulls"
PULL_REF = re.compile(rf"(?:{KEPT}|refs/pull|refs/remotes/(?:[^/]+/)?(?:pull|pr))/([0-9]+)(?:/.*)?")


def pull_ref(ref: str) -> str | None:
    """The host's ref for `pull/123`, or for `pull/123/merge`, its merge with the target branch."""
    found = PULL.fullmatch(re.split(r"[~^]", ref)[0])
    return f"refs/pull/{int(found[1])}/{found[2] or 'head'}" if found else None


def pull_of(ref: str) -> str | None:
    """The pull request, as in `pull/123`, that a full ref belongs to."""
    found = PULL_REF.fullmatch(ref)
    return f"pull/{found[1]}" if found else None
