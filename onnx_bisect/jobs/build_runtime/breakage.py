"""Which ONNX commit made a file of ONNX Runtime stop compiling."""

import re
from collections.abc import Sequence

from onnx_bisect.core.observation import Observation
from onnx_bisect.core.values import Value
from onnx_bisect.history.history import History
from onnx_bisect.investigate.job import Job
from onnx_bisect.runtime.requests import build_request
from onnx_bisect.runtime.targets import BuildTargets
from onnx_bisect.runtime.tree import failed_sources
from onnx_bisect.search.bisection import Side, next_step


class Breakage(Value):
    file: str
    # Null in `published` history, where a step holds many commits, and across a gap.
    commit: str | None
    candidates: tuple[str, ...]
    # The nearest ONNX at which the file has not this error, and the nearest at which it has.
    without_error: str
    with_error: str
    # The ONNX is too old: the commit brought what the runtime needs.
    too_old: bool

    def __str__(self) -> str:
        what = "What it needs came with" if self.too_old else "The API broke with"
        either = "" if len(self.candidates) == 1 else "one of "
        return (
            f"{what} {either}ONNX {', '.join(self.candidates)}: `{self.file}` has this error "
            f"against {self.with_error}, and not against {self.without_error}."
        )


def route(history: History, start: str, end: str) -> tuple[list[str], int]:
    """From `start` back to where the two fork, then on to `end`; and the fork's index."""
    ours, theirs = history.lineage(start), history.lineage(end)
    shared = sum(a == b for a, b in zip(ours, theirs, strict=False))
    return [*reversed(ours[max(shared - 1, 0) :]), *theirs[shared:]], len(ours) - shared


def find_breakage(
    job: Job, targets: BuildTargets, pinned: str, broken: str, file: str, only: Sequence[str]
) -> Breakage | None:
    """None where `file` fails against `pinned` too, or not against `broken` as it stands.

    Each step compiles the sources in `only`, or with none builds everything.
    """
    history = job.workspace.history
    commits, fork = route(history, pinned, broken)

    def compiled(index: int) -> Observation:
        target = targets.check(commits[index], "", only) if only else targets.build(commits[index])
        request = build_request(target, only)
        return job.evidence.need_one(request, f"Compiling {file} of {request.target.label}")

    error = _words(compiled(-1).message or "")
    if not error or compiled(0).outcome != "ok":
        return None
    sides: list[Side | None] = [Side.OLD, *[None] * (len(commits) - 2), Side.NEW]
    while (step := next_step(sides)).to_try:
        sides[step.to_try[0]] = _side(compiled(step.to_try[0]), file, error)
    low, high = step.low, step.high
    # Walking back in time, it is the commit just left whose absence hurts.
    suspects = [commits[i - 1 if i <= fork else i] for i in range(low + 1, high + 1)]
    return Breakage(
        file=file,
        commit=suspects[0] if len(suspects) == 1 and not history.package(suspects[0]) else None,
        candidates=tuple(map(history.label, suspects)),
        without_error=history.label(commits[low]),
        with_error=history.label(commits[high]),
        too_old=high <= fork,
    )


def _side(seen: Observation, file: str, error: str) -> Side:
    if error in " ".join(seen.log.split()):
        return Side.NEW
    # Breaks come and go, so another error is not ours, unless it kept the file from being read.
    was_read = file in failed_sources(seen.log) and "fatal error:" not in seen.log
    return Side.OLD if seen.outcome == "ok" or was_read else Side.UNTESTABLE


def _words(error: str) -> str:
    """An error without its place, which moves from commit to commit."""
    return re.sub(r"^.*?\berror: ", "", error)
