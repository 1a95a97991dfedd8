"""What a user can ask of `build`, and its answer."""

from typing import Literal

from pydantic import Field

from onnx_bisect.investigate.job import Report
from onnx_bisect.investigate.options import Options, Ref
from onnx_bisect.jobs.build_runtime.breakage import Breakage
from onnx_bisect.runtime.hunks import HunkResult

MAX_PATCH = 4 << 20


class BuildOptions(Options):
    # Default: the ONNX that the runtime's source asks for.
    at: Ref | None = None
    # A unified diff against that ONNX.
    patch: str = Field(default="", max_length=MAX_PATCH)
    # Compile only the runtime's files that use the most of ONNX's API.
    check: bool = False
    # Where it does not compile, search for the ONNX commit that is to blame.
    blame: bool = True


class BuildReport(Report):
    outcome: Literal["ok", "unbuildable"]
    runtime: str
    onnx: str
    checked_only: bool = False
    # Paths on the machine that made this report.
    library: str | None = None
    include: str | None = None
    # The first compiler error.
    message: str | None = None
    breakage: Breakage | None = None
    # Where it does not build: how it goes against the ONNX that it asks for, if the history has it.
    with_own_onnx: Literal["builds", "fails"] | None = None
    # Where each dependency came from, in words.
    dependencies: dict[str, str] = Field(default_factory=dict)
    hunks: tuple[HunkResult, ...] = ()
    # What it took when it was made, which may be long ago.
    seconds: float
    compiled: int

    def exit_status(self) -> int:
        return 0 if self.outcome == "ok" else 3
