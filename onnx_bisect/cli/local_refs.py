"""Versions that are given as paths: a working tree of ONNX, or a wheel file of either project.

Each is turned into a REF here, so no job's options hold a path, and no service is given one.
"""

import os
import re
from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any

from onnx_bisect.core.errors import BadInput

if TYPE_CHECKING:
    from onnx_bisect.core.values import Value
    from onnx_bisect.workspace import Workspace

# Stands in the options until the path has been read.
PENDING = "local"
SPELLED_AS_PATH = re.compile(r"(?is)[./~].*|.*/|.*\.whl")
# These stay REFs, even beside a worktree of that name.
SPELLED_AS_REF = re.compile(r"main|master|HEAD|(v|rel-)?[0-9]+\.[0-9][\w.]*")
OF_ONNX, OF_RUNTIME = ("at", "base"), ("runtime", "new_runtime", "baseline")


def paths_among(arguments: Mapping[str, Any]) -> dict[str, Path]:
    """The arguments that name a path, and not a REF."""
    typed = {name: arguments[name] for name in (*OF_ONNX, *OF_RUNTIME) if arguments.get(name)}
    return {name: path for name, text in typed.items() if (path := _path_in(text.strip(), name))}


def _path_in(text: str, option: str) -> Path | None:
    if SPELLED_AS_PATH.fullmatch(text):
        return Path(os.path.expanduser(text))  # noqa: PTH111 (pathlib raises for an unknown user)
    holds_onnx = text and option in OF_ONNX and os.path.isdir(f"{text}/onnx")  # noqa: PTH112 (and for a long name)
    return Path(text) if holds_onnx and not SPELLED_AS_REF.fullmatch(text) else None


def as_typed(path: Path) -> str:
    return str(path) if SPELLED_AS_PATH.fullmatch(str(path)) else f"./{path}"


def repository_of(local: Mapping[str, Path]) -> str | None:
    """The clone that a working tree belongs to, in which `HEAD` and `main` mean what they say."""
    clones = (path for name, path in local.items() if name in OF_ONNX and (path / ".git").exists())
    return next((str(path.resolve()) for path in clones), None)


def take_local_refs(workspace: "Workspace", options: "Value", local: Mapping[str, Path]) -> "Value":
    refs = {}
    for name, path in local.items():
        if name in OF_RUNTIME:
            if not path.is_file():
                raise BadInput(
                    f"{_flag(name)} {path}: there is no such wheel file. ONNX Runtime's sources "
                    "are given to --runtime-src."
                )
            refs[name] = workspace.wheels.add_file("onnxruntime", path)
        elif path.is_dir():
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
            f"{_flag(name)} {path} is a path on this machine, and a service takes only a REF. "
            "Push it and name its branch or pull request, or run the command here."
        )


def _flag(option: str) -> str:
    return f"--{option.replace('_', '-')}"


def _needs_sources(options: "Value") -> bool:
    from onnx_bisect.core.actions import RUNTIME_ACTIONS
    from onnx_bisect.jobs.build_runtime.report import BuildOptions

    is_for_runtime = getattr(options, "action", None) in RUNTIME_ACTIONS
    return getattr(options, "build", False) or is_for_runtime or isinstance(options, BuildOptions)
