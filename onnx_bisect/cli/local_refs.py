"""`--at` and `--base` as paths: a working tree or a wheel file.

Each is turned into a REF here, so no job's options hold a path, and no service is given one.
"""

import os
import re
from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING

from onnx_bisect.core.errors import BadInput

if TYPE_CHECKING:
    from onnx_bisect.core.values import Value
    from onnx_bisect.workspace import Workspace

# Stands in the options until the path has been read.
PENDING = "local"
SPELLED_AS_PATH = re.compile(r"(?is)[./~].*|.*/|.*\.whl")
# These stay REFs, even beside a worktree of that name.
SPELLED_AS_REF = re.compile(r"main|master|HEAD|(v|rel-)?[0-9]+\.[0-9][\w.]*")


def path_in(typed: str) -> Path | None:
    """The path that an option's value names; None where it is a REF."""
    text = typed.strip()
    if SPELLED_AS_PATH.fullmatch(text):
        return Path(os.path.expanduser(text))  # noqa: PTH111 (pathlib raises for an unknown user)
    holds_onnx = text and os.path.isdir(f"{text}/onnx")  # noqa: PTH112 (and for a long name)
    return Path(text) if holds_onnx and not SPELLED_AS_REF.fullmatch(text) else None


def as_typed(path: Path) -> str:
    return str(path) if SPELLED_AS_PATH.fullmatch(str(path)) else f"./{path}"


def repository_of(local: Mapping[str, Path]) -> str | None:
    """The clone that a working tree belongs to, in which `HEAD` and `main` mean what they say."""
    return next((str(path.resolve()) for path in local.values() if (path / ".git").exists()), None)


def take_local_refs(workspace: "Workspace", options: "Value", local: Mapping[str, Path]) -> "Value":
    refs = {}
    for name, path in local.items():
        if path.is_dir():
            if not (path / "onnx").is_dir():
                raise BadInput(
                    f"--{name} {path}: that folder holds no sources of ONNX. Give the top folder "
                    "of a clone, or a wheel file."
                )
            refs[name] = workspace.history.add_working_tree(path)
        elif not path.exists():
            raise BadInput(f"--{name} {path}: there is no such folder or wheel file.")
        elif _needs_sources(options):
            raise BadInput(
                f"--{name} {path}: this builds from ONNX's sources, which a wheel does not have. "
                "Give a REF or a working tree."
            )
        else:
            refs[name] = workspace.wheels.add_file("onnx", path)
    return options.model_copy(update=refs)


def refuse_local_refs(local: Mapping[str, Path]) -> None:
    for name, path in local.items():
        raise BadInput(
            f"--{name} {path} is a path on this machine, and a service takes only a REF. Push it "
            "and name its branch or pull request, or run the command here."
        )


def _needs_sources(options: "Value") -> bool:
    from onnx_bisect.core.actions import RUNTIME_ACTIONS
    from onnx_bisect.jobs.build_runtime.report import BuildOptions

    is_for_runtime = getattr(options, "action", None) in RUNTIME_ACTIONS
    return getattr(options, "build", False) or is_for_runtime or isinstance(options, BuildOptions)
