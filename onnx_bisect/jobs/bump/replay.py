"""Replay every stored repro at both ends of a bump."""

import shlex
from collections.abc import Sequence

from onnx_bisect.core.actions import RUNTIME_ACTIONS
from onnx_bisect.core.errors import BadInput
from onnx_bisect.core.observation import RunRequest
from onnx_bisect.investigate.comparing import ReproChange, change_between
from onnx_bisect.investigate.findings import Finding
from onnx_bisect.investigate.job import Job
from onnx_bisect.investigate.options import FindOptions
from onnx_bisect.jobs.bump.report import ReproRow
from onnx_bisect.jobs.bump.runtimes import Runtime
from onnx_bisect.jobs.bump.versions import OnnxVersion
from onnx_bisect.runners.targets import scope_for
from onnx_bisect.search.outcomes import message_of, outcome_of

STEP = "Replaying the stored repros"


def replay(
    job: Job, ends: tuple[OnnxVersion, OnnxVersion], runtimes: tuple[Runtime, Runtime] | None
) -> tuple[ReproRow, ...]:
    """Changed outcomes first."""
    runnable, rows = [], []
    for finding in job.findings():
        try:
            runnable.append((finding, _requests(job, finding, ends, runtimes)))
        except BadInput as error:
            rows.append(_row(finding, "unknown", "not run", "not run", str(error)))
    job.evidence.need([each for _, pair in runnable for each in pair], STEP)

    def change(finding: Finding, pair: Sequence[RunRequest]) -> ReproChange:
        before, after = job.evidence.need(pair, STEP)
        return change_between(before, after, finding.expect)

    again = {
        place: [each.model_copy(update={"attempt": 1}) for each in pair]
        for place, (finding, pair) in enumerate(runnable)
        if change(finding, pair) not in ("same", "unknown")
    }
    job.evidence.need([each for pair in again.values() for each in pair], STEP)
    for place, (finding, pair) in enumerate(runnable):
        seen, found = job.evidence.need(pair, STEP), change(finding, pair)
        before, after = (outcome_of(each, finding.expect) for each in seen)
        message = message_of(seen[0 if found == "fixed" else 1], finding.expect) or ""
        if place in again and change(finding, again[place]) != found:
            found, message = "unknown", "A second run of both ends ended otherwise."
        row = _row(finding, found, before, after, message)
        if found not in ("same", "unknown"):
            row = _with_search(row, finding, pair)
        rows.append(row)
    order = ("regressed", "differs", "fixed", "unknown", "same")
    return tuple(sorted(rows, key=lambda row: (order.index(row.change), row.name)))


def _requests(
    job: Job,
    finding: Finding,
    ends: tuple[OnnxVersion, OnnxVersion],
    runtimes: tuple[Runtime, Runtime] | None,
) -> list[RunRequest]:
    workspace = job.workspace
    repro = workspace.repros.get(finding.repro)
    if finding.action not in RUNTIME_ACTIONS:
        scope = scope_for(workspace.settings, finding.action, repro)
        targets = [end.target(scope) for end in ends]
    elif runtimes:
        targets = [runtime.target for runtime in runtimes]
    else:
        raise BadInput("There is no ONNX Runtime to run it on.")
    return [RunRequest(repro=repro.id, action=finding.action, target=each) for each in targets]


def _row(finding: Finding, change: ReproChange, before: str, after: str, message: str) -> ReproRow:
    about = finding.model_dump(include={"repro", "name", "action"})
    return ReproRow(**about, change=change, before=before, after=after, message=message)


def _with_search(row: ReproRow, finding: Finding, pair: Sequence[RunRequest]) -> ReproRow:
    old, new = (request.target.ref for request in pair)
    bad, good = (old, new) if row.change == "fixed" else (new, old)
    search = FindOptions(
        action=finding.action,
        expect=finding.expect,
        bad=bad,
        good=good,
        introduced=row.change != "fixed",
    )
    words = ["--action", finding.action, "--bad", bad, "--good", good]
    words += [word for each in finding.expect for word in ("--expect", each)]
    words += ["--introduced"] * search.introduced
    model = f"./{finding.name}" if finding.name.startswith("-") else finding.name
    command = shlex.join(["onnx-bisect", "find", model, *words])
    return row.model_copy(update={"search": search, "command": command})
