"""Our own bare git repositories, which are the same whatever defaults git or its user has."""

import os
from pathlib import Path

from onnx_bisect.core.folders import first_changed, make_once
from onnx_bisect.core.lazy import git

# Keeps the user's colours, prefixes, templates and external tools out.
NO_CONFIG = {"GIT_CONFIG_GLOBAL": os.devnull, "GIT_CONFIG_NOSYSTEM": "1"}


def bare_repository(folder: Path, object_format: str = "sha1") -> "git.Git":
    """Git, set to work in the repository at `folder`, which is made on first use.

    Git 3 defaults to SHA-256, which cannot fetch from a SHA-1 repository, and to reftable.
    """

    def init(to: Path) -> None:
        env = {**NO_CONFIG, "GIT_DEFAULT_REF_FORMAT": "files", "GIT_DIR": str(to)}
        git.Git(to).init("--bare", "--template=", f"--object-format={object_format}", env=env)

    program = git.Git(make_once(folder, init, _damage_in))
    # With safe.bareRepository=explicit, git enters only a bare repository that is named.
    program.update_environment(GIT_DIR=str(folder))
    return program


def why_failed(error: "git.GitCommandError") -> str:
    """Git's first complaint, without its prefix."""
    said = error.stderr.partition("fatal: ")[2].splitlines() or ["git failed"]
    return str(said[0]).removesuffix("'" if len(said) == 1 else "").rstrip(".")


def _damage_in(folder: Path) -> Path | None:
    """Git changes its files itself, so their sizes tell nothing."""
    missing = first_changed(folder, dict.fromkeys(("HEAD", "objects", "refs")))
    return missing or (None if (folder / "HEAD").stat().st_size else folder / "HEAD")
