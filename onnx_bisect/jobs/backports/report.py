"""What `backports` is asked, and what it answers."""

import re
from typing import Literal

from pydantic import Field

from onnx_bisect.core.markup import code
from onnx_bisect.core.values import Value
from onnx_bisect.history.history import CommitInfo
from onnx_bisect.investigate.job import Report
from onnx_bisect.investigate.options import ModelOptions, Ref
from onnx_bisect.investigate.picks.merging import Conflict
from onnx_bisect.investigate.picks.states import STATES as STATES
from onnx_bisect.investigate.picks.states import State
from onnx_bisect.investigate.picks.suite import SuiteCheck
from onnx_bisect.patch.warning import PATCH_WARNING, with_warning

Method = Literal["commit", "core_only", "minimal_patch", "with_earlier_commits"]
Recognition = Literal["ancestry", "trailer", "patch_id", "pull_request", "running"]
# What each file of a branch is for, by how its name ends.
USES = {
    "patch": "is for `git am -s`.",
    "pr.md": "is the pull request's text.",
    "onnx.patch": "carries the fix in ONNX Runtime: add it to both `cmake/patches/onnx/onnx.patch` "
    "and `cmake/vcpkg-ports/onnx/binskim.patch`, which its wheels apply since 1.21.",
}


class BackportsOptions(ModelOptions):
    # The fixing commit. Without it, a search finds it.
    fix: Ref | None = None
    branches: tuple[Ref, ...] = Field(default=(), max_length=50)
    bad: Ref | None = None
    skip: tuple[Ref, ...] = Field(default=(), max_length=1000)


class Branch(Value):
    branch: str
    state: State
    # Its newest commit, which was tested.
    commit: str
    label: str
    reason: str
    # The model was seen to fail there. An unbuildable branch may be either.
    fails: bool = False
    # The maintained releases of ONNX Runtime that embed this release line.
    runtimes: tuple[str, ...] = ()

    # For already_fixed: the commit that brought the fix here.
    carrier: CommitInfo | None = None
    recognised_by: Recognition | None = None

    # For needs_pick.
    method: Method | None = None
    picks: tuple[CommitInfo, ...] = ()
    other_repros_checked: int = 0
    other_repros: tuple[str, ...] = ()
    commands: tuple[str, ...] = ()
    # For `git am`.
    patch: str | None = None
    # The change to the C++ core alone, for ONNX Runtime's cmake/patches/onnx/onnx.patch.
    runtime_patch: str | None = None
    pull_request: str | None = None

    conflicts: tuple[Conflict, ...] = ()
    # The stored repros that the pick would break, by name.
    breaks: tuple[str, ...] = ()
    # The branch's own Python tests with the pick, once that has mended the model.
    suite: SuiteCheck | None = None

    @property
    def warning(self) -> str | None:
        return warning_for(self.method)

    def files(self) -> dict[str, str]:
        # It is also downloaded alone, so it says where it goes. Git and patch skip that text.
        hunks = self.runtime_patch and f"This file {USES['onnx.patch']}\n\n{self.runtime_patch}"
        hunks = with_warning(hunks) if hunks and self.warning else hunks
        texts = {"patch": self.patch, "onnx.patch": hunks, "pr.md": self.pull_request}
        return {f"{file_stem(self.branch)}.{end}": text for end, text in texts.items() if text}

    def files_guide(self) -> str:
        """What each of `files` is for, in Markdown."""
        stem, files = file_stem(self.branch), self.files()
        return " ".join(
            f"{code(name)} {use}" for end, use in USES.items() if (name := f"{stem}.{end}") in files
        )


class BackportsReport(Report):
    branches: tuple[Branch, ...] = ()
    repro: str
    model: str
    action: str | None = None
    expect: tuple[str, ...] = ()
    history: str
    # None where no fix is known, and then no branch was tried.
    fix: CommitInfo | None = None
    signature: str | None = None

    def files(self) -> dict[str, str]:
        return {name: text for each in self.branches for name, text in each.files().items()}

    def exit_status(self) -> int:
        return 0 if self.fix else 3


def warning_for(method: Method | None) -> str | None:
    return PATCH_WARNING if method in ("core_only", "minimal_patch") else None


def file_stem(branch: str) -> str:
    return re.sub(r"[^\w.-]", "-", branch)
