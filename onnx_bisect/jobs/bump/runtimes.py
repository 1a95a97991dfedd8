"""The two runtimes of a bump: released wheels, or ONNX Runtime's source built against each end."""

import re
from dataclasses import dataclass

from onnx_bisect.builds.builds import LOG_FILE
from onnx_bisect.investigate.job import Job
from onnx_bisect.jobs.bump.ends import End
from onnx_bisect.jobs.bump.options import BumpOptions
from onnx_bisect.jobs.bump.report import BuildRow
from onnx_bisect.jobs.bump.running import Runtime
from onnx_bisect.jobs.bump.schemas import opsets
from onnx_bisect.runtime.builds import LIBRARY_FILE, RuntimeRecord
from onnx_bisect.runtime.requests import build_request
from onnx_bisect.runtime.targets import PACKAGE, runtime_wheel
from onnx_bisect.runtime.tree import COMPILER_ERROR, runtime_tools
from onnx_bisect.workspace import Workspace

MAX_ERRORS = 50
BUILD_NOTE = (
    "Our builds of ONNX Runtime are CPU only, unoptimized and without contrib operators. They have "
    "no kernel registry to read, so their kernels were found by loading models."
)


@dataclass(frozen=True)
class Runtimes:
    # None where ONNX Runtime builds against neither end.
    pair: tuple[Runtime, Runtime] | None
    builds: tuple[BuildRow, ...] = ()
    notes: tuple[str, ...] = ()


def is_built(workspace: Workspace, options: BumpOptions) -> bool:
    """Whether the new runtime is a build."""
    is_named = options.runtime or options.new_runtime
    return options.build or bool(workspace.settings.runtime_src and not is_named)


def open_runtimes(job: Job, options: BumpOptions, old: End, new: End) -> Runtimes:
    workspace = job.workspace
    if not is_built(workspace, options):
        first, second = options.runtime, options.new_runtime
        return Runtimes((_wheel(workspace, first or second), _wheel(workspace, second or first)))
    attempts = [_build(job, end) for end in ([new] if options.runtime else [old, new])]
    rows = tuple(row for row, _ in attempts)
    before = _wheel(workspace, options.runtime) if options.runtime else attempts[0][1]
    after = attempts[-1][1]
    if before and after:
        return Runtimes((before, after), rows, (BUILD_NOTE,))
    stopped = "A build stops at the first files that fail, so more errors may follow those listed."
    if not (only := before or after):
        return Runtimes(None, rows, (stopped,))
    instead = f"With one runtime lacking, the tests of both ends ran on ONNX Runtime {only.label}."
    return Runtimes((only, only), rows, (stopped, instead, *[BUILD_NOTE] * bool(only.library)))


def build_row(onnx: str, record: RuntimeRecord, log: str) -> BuildRow:
    def places(state: str) -> tuple[str, ...]:
        return tuple(f"{hunk.file}:{hunk.line}" for hunk in record.hunks if hunk.state == state)

    printed = (" ".join(error.split()) for error in COMPILER_ERROR.findall(log))
    # The compiler's driver only repeats that there was an error.
    located = [error for error in printed if not re.match(r"clang\S*: ", error)]
    errors = dict.fromkeys([record.error, *located] if record.error else [])
    return BuildRow(
        onnx=onnx,
        built=record.error is None,
        errors=tuple(errors)[:MAX_ERRORS],
        hunks_upstream=places("already_upstream"),
        hunks_failed=places("failed"),
        hunks_applied=len(places("applied")),
    )


def _wheel(workspace: Workspace, version: str | None) -> Runtime:
    target = runtime_wheel(workspace.wheels, version)
    return Runtime(target.ref, target, wheel=workspace.wheels.get(PACKAGE, target.ref))


def _build(job: Job, end: End) -> tuple[BuildRow, Runtime | None]:
    workspace = job.workspace
    target = workspace.runtime_builds.targets().build(end.commit)
    job.evidence.need_one(build_request(target), f"Building {target.label}")
    # An observation outlives its build, which is made again here if the cache has dropped it.
    folder, record = workspace.runtime_builds.make(target)
    row = build_row(end.label, record, (folder / LOG_FILE).read_text())
    if record.error:
        return row, None
    prefix = runtime_tools(workspace.settings, workspace.toolchain).prefix
    return row, Runtime(
        target.label.removeprefix("ORT "),
        target,
        library=folder / LIBRARY_FILE,
        links=prefix and prefix / "lib",
        opsets=tuple(opsets(end.schemas).items()),
    )
