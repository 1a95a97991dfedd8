"""The two runtimes of a bump: released wheels, or ONNX Runtime's source built against each end."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from onnx_bisect.core.observation import Target
from onnx_bisect.investigate.job import Job
from onnx_bisect.jobs.bump.options import BumpOptions
from onnx_bisect.jobs.bump.requests import answers, request
from onnx_bisect.jobs.bump.results import Result
from onnx_bisect.jobs.bump.rows import BuildRow
from onnx_bisect.jobs.bump.schemas import opsets
from onnx_bisect.jobs.bump.versions import OnnxVersion
from onnx_bisect.runtime.hunks import HunkResult
from onnx_bisect.runtime.targets import runtime_wheel

MAX_ERRORS = 50
BUILD_NOTE = (
    "Our builds of ONNX Runtime are CPU only and unoptimized. They have no kernel registry to "
    "read, so their kernels were found by loading models."
)


@dataclass(frozen=True)
class Runtime:
    target: Target
    # A build takes any opset, so that it can run an unreleased one. These are the ones it knows.
    opsets: tuple[tuple[str, int], ...] = ()

    @property
    def label(self) -> str:
        return self.target.label.removeprefix("ORT ")

    def too_new(self, used: Mapping[str, int]) -> Result | None:
        """The result of a model with these opsets, where this build does not know one of them."""
        for domain, known in self.opsets:
            if used.get(domain, 0) > known:
                message = (
                    f"Opset {used[domain]} of {domain or 'ai.onnx'}; this build knows {known}."
                )
                return Result(outcome="too_new", message=message)
        return None


@dataclass(frozen=True)
class Runtimes:
    # None where ONNX Runtime builds against neither end.
    pair: tuple[Runtime, Runtime] | None
    builds: tuple[BuildRow, ...] = ()
    notes: tuple[str, ...] = ()

    @property
    def differ_in_onnx_alone(self) -> bool:
        """Whether both are the same source, built against each end."""
        return [row.built for row in self.builds] == [True, True]

    @property
    def own_pair(self) -> tuple[Runtime, Runtime] | None:
        """The pair, unless one runtime stands in for another that did not build."""
        return self.pair if all(row.built for row in self.builds) else None


def open_runtimes(job: Job, options: BumpOptions, old: OnnxVersion, new: OnnxVersion) -> Runtimes:
    def wheel(version: str | None) -> Runtime:
        return Runtime(runtime_wheel(job.workspace.wheels, version))

    first, second = options.runtime, options.new_runtime
    if not options.build and (first or second or not job.workspace.settings.runtime_src):
        return Runtimes((wheel(first or second), wheel(second or first)))
    attempts = [_build(job, end) for end in ([new] if options.runtime else [old, new])]
    rows = tuple(row for row, _ in attempts)
    before = wheel(first) if first else attempts[0][1]
    after = attempts[-1][1]
    if before and after:
        return Runtimes((before, after), rows, (BUILD_NOTE,))
    stopped = "A build stops at the first files that fail, so more errors may follow those listed."
    if not (only := before or after):
        return Runtimes(None, rows, (stopped,))
    instead = f"With one runtime lacking, the tests of both ends ran on ONNX Runtime {only.label}."
    return Runtimes((only, only), rows, (stopped, instead, *[BUILD_NOTE] * only.target.is_build))


def build_row(onnx: str, build: Mapping[str, Any]) -> BuildRow:
    def places(state: str) -> tuple[str, ...]:
        hunks = map(HunkResult.model_validate, build["hunks"])
        return tuple(f"{hunk.file}:{hunk.line}" for hunk in hunks if hunk.state == state)

    printed = (" ".join(error.split()) for error in build["errors"])
    # The compiler's driver only repeats that there was an error.
    located = [error for error in printed if not re.match(r"clang\S*: ", error)]
    errors = dict.fromkeys([build["error"], *located] if build["error"] else [])
    return BuildRow(
        onnx=onnx,
        built=not build["error"],
        errors=tuple(errors)[:MAX_ERRORS],
        hunks_upstream=places("already_upstream"),
        hunks_failed=places("failed"),
        hunks_applied=len(places("applied")),
    )


def _build(job: Job, end: OnnxVersion) -> tuple[BuildRow, Runtime | None]:
    target = job.workspace.runtime_builds.targets().build(end.commit)
    (build,) = answers(job, [request("list-build-errors", target)], f"Building {target.label}")
    row = build_row(end.label, build)
    return row, Runtime(target, tuple(opsets(end.schemas).items())) if row.built else None
