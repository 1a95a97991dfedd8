"""The job `build`: ONNX Runtime against one ONNX, and where it does not compile, since when."""

import re

from onnx_bisect.core.errors import BadInput
from onnx_bisect.investigate.job import Job
from onnx_bisect.jobs.build_runtime.breakage import find_breakage
from onnx_bisect.jobs.build_runtime.report import BuildOptions, BuildReport
from onnx_bisect.runtime.builds import RuntimeRecord
from onnx_bisect.runtime.recipe import LIBRARY_FILE, RECIPE
from onnx_bisect.runtime.requests import build_request


def plan_build(job: Job, options: BuildOptions) -> BuildReport:
    workspace = job.workspace
    builds = workspace.runtime_builds
    if options.check and builds.command:
        raise BadInput("--check compiles single files, which --runtime-build cannot. Give one.")
    targets = builds.targets()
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
    folder, record = builds.make(target, only)
    breakage = None
    may_blame = options.blame and record.with_own_onnx == "builds"
    if pinned and may_blame and (file := _failing_file(record)):
        # A header is compiled with the first source that needs it.
        sources = [file if record.failed else RECIPE.central[0]] * (not builds.command)
        breakage = find_breakage(job, targets, pinned, commit, file, sources)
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
        with_own_onnx=record.with_own_onnx,
        dependencies=record.dependencies,
    )


def _failing_file(record: RuntimeRecord) -> str | None:
    place = re.match(r"(\S+?):\d+:", record.error or "")
    return record.failed[0] if record.failed else place and place[1]
