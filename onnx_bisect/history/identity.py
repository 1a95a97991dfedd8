"""Who the user is to git."""

import re
from dataclasses import dataclass
from pathlib import Path

from onnx_bisect.core.lazy import git


@dataclass(frozen=True)
class Identity:
    name: str
    email: str

    @property
    def sign_off(self) -> str:
        return f"Signed-off-by: {self.name} <{self.email}>"


def configured_identity(repo: str | None) -> Identity | None:
    """The author of a commit made in that clone, or else here. Git may not guess one."""
    folder = Path(repo).expanduser() if repo else None
    program = git.Git(folder if folder and folder.is_dir() else None)
    try:
        said = program(c="user.useConfigOnly=true").var("GIT_AUTHOR_IDENT")
    except git.GitCommandError:
        return None
    found = re.match(r"(.+) <(.+)> ", said)
    return Identity(found[1], found[2]) if found else None
