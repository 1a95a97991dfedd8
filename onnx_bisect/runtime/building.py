"""The job `build`: ONNX Runtime against one ONNX, and where it does not compile, since when."""

from typing import Literal

from pydantic import Field

from onnx_bisect.errors import BadInput
from onnx_bisect.find.options import Options, Ref
from onnx_bisect.job import Job, Report
from onnx_bisect.runtime.breakage import Breakage, find_breakage
from onnx_bisect.runtime.builds import LIBRARY_FILE, build_runtime
from onnx_bisect.runtime.hunks import HunkResult
from onnx_bisect.runtime.recipe import RECIPE
from onnx_bisect.runtime.requests import build_request
from onnx_bisect.runtime.targets import BuildTargets

MAX_PATCH = 4 << 20
HUNK_STATES = {"applied": "applied", "already_upstream": "already upstream", "failed": "FAILED"}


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
    hunks: tuple[HunkResult, ...] = ()
    # What it took when it was made, which may be long ago.
    seconds: float
    compiled: int

    def markdown(self) -> str:
        parts = [self.headline]
        if self.library:
            parts.append(f"- Library: `{self.library}`\n- Headers: `{self.include}`")
        if self.message:
            parts.append(f"First error:\n\n    {self.message}")
        if self.breakage:
            parts.append(str(self.breakage))
        if self.hunks:
            rows = (f"- `{h.file}:{h.line}`: {HUNK_STATES[h.state]}" for h in self.hunks)
            parts.append("\n".join(["The hunks of ONNX Runtime's onnx.patch:", "", *rows]))
        return "\n\n".join(parts)

    def exit_status(self) -> int:
        return 0 if self.outcome == "ok" else 3


def plan_build(job: Job, options: BuildOptions) -> BuildReport:
    workspace = job.workspace
    targets = BuildTargets(workspace)
    pinned = targets.pinned_commit()
    commit = workspace.history.resolve(options.at) if options.at else pinned
    if commit is None:
        raise BadInput(
            "This history lacks the ONNX that ONNX Runtime asks for. Name one with --at."
        )
    only = RECIPE.central if options.check else ()
    where = (commit, options.patch)
    target = targets.check(*where, only) if only else targets.build(*where)
    job.evidence.need_one(build_request(target, only), f"Building {target.label}")
    # An observation outlives its build, which is made again here if the cache has dropped it.
    folder, record = build_runtime(workspace, target, only)
    breakage = None
    if record.error and record.failed and options.blame and pinned:
        breakage = find_breakage(job, targets, pinned, commit, record.failed[0])
    has_library = not (record.error or only)
    if record.error:
        headline = f"{target.label} does not build."
    elif only:
        headline = f"{target.label}: its {len(only)} central files compile. Nothing was linked."
    else:
        headline = f"{target.label} is built, and loads a known-good model."
    return BuildReport(
        headline=headline,
        outcome="unbuildable" if record.error else "ok",
        runtime=targets.source.version,
        onnx=workspace.history.label(commit),
        checked_only=options.check,
        library=str(folder / LIBRARY_FILE) if has_library else None,
        include=str(folder / "include") if has_library else None,
        message=record.error,
        breakage=breakage,
        hunks=record.hunks,
        seconds=round(record.seconds, 1),
        compiled=record.compiled,
    )
