"""Replay every stored repro at both ends of a bump."""

import shlex
from collections.abc import Sequence

from onnx_bisect.core.actions import RUNTIME_ACTIONS
from onnx_bisect.core.errors import BadInput
from onnx_bisect.core.observation import RunRequest
from onnx_bisect.investigate.arguments import file_arguments, option_arguments
from onnx_bisect.investigate.comparing import compare_ends
from onnx_bisect.investigate.findings import Finding
from onnx_bisect.investigate.job import Job
from onnx_bisect.investigate.judged import Judged
from onnx_bisect.investigate.options import FindOptions
from onnx_bisect.jobs.bump.rows import ReproRow
from onnx_bisect.jobs.bump.runtimes import Runtime
from onnx_bisect.jobs.bump.versions import OnnxVersion
from onnx_bisect.runners.examiner import examine_request
from onnx_bisect.runners.targets import scope_for
from onnx_bisect.runtime.oracle import REFERENCE, Oracle
from onnx_bisect.search.outcomes import FAILURES, message_of, outcome_of

STEP = "Replaying the stored repros"


def replay(
    job: Job, ends: tuple[OnnxVersion, OnnxVersion], runtimes: tuple[Runtime, Runtime] | None
) -> tuple[ReproRow, ...]:
    """A row for each stored repro, changed outcomes first."""
    runnable, rows = [], []
    for finding in job.replayed_findings():
        try:
            runnable.append((finding, _requests(job, finding, ends, runtimes)))
        except BadInput as error:
            about = finding.model_dump(include={"repro", "name", "action"})
            about |= {"before": "not run", "after": "not run", "message": str(error)}
            rows.append(ReproRow(**about, change="unknown", compared=False))
    fed = (_oracle(job, finding).fed(each) for finding, pair in runnable for each in pair)
    job.evidence.need(list(fed), STEP)
    rows += [_replayed(job, finding, pair) for finding, pair in runnable]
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
        targets = [end.target(scope, finding.flavour) for end in ends]
    elif runtimes:
        targets = [runtime.target for runtime in runtimes]
    else:
        raise BadInput("It needs ONNX Runtime at both ends, and that did not build.")
    return [RunRequest(repro=repro.id, action=finding.action, target=each) for each in targets]


def _oracle(job: Job, finding: Finding) -> Oracle:
    if finding.oracle:
        return Oracle.model_validate_json(finding.oracle)
    oracle = Oracle(repro=finding.repro)
    # A finding of version 0.1.0 names its oracle only in its message.
    if finding.failure and REFERENCE in (finding.failure.message or ""):
        return oracle.trusting(examine_request(job.workspace.repros.get(finding.repro)), REFERENCE)
    return oracle


def _replayed(job: Job, finding: Finding, pair: Sequence[RunRequest]) -> ReproRow:
    evidence = Judged(job.evidence, _oracle(job, finding))
    found = compare_ends(evidence, pair, finding.expect, finding.repeats, STEP)
    runs = (found.before, found.after)
    before, after = ("left out" if s.retracted else outcome_of(s, finding.expect) for s in runs)
    has_answer = [outcome in ("ok", *FAILURES) for outcome in (before, after)]
    # Show the failure that went away, or why there is no answer.
    is_about_old = found.change == "fixed" or has_answer == [False, True]
    message = message_of(runs[0 if is_about_old else 1], finding.expect) or ""
    is_one_runtime = finding.action in RUNTIME_ACTIONS and pair[0].key == pair[1].key
    row = ReproRow(
        **finding.model_dump(include={"repro", "name", "action"}),
        before=before,
        after=after,
        message=f"Both ends use {pair[0].target.label}." if is_one_runtime else message,
        change=found.change,
        compared=all(has_answer) and not is_one_runtime,
    )
    return _with_search(row, finding, pair) if row.compared and row.change != "same" else row


def _with_search(row: ReproRow, finding: Finding, pair: Sequence[RunRequest]) -> ReproRow:
    old, new = (request.target.ref for request in pair)
    bad, good = (old, new) if row.change == "fixed" else (new, old)
    search = FindOptions(
        action=finding.action,
        expect=finding.expect,
        bad=bad,
        good=good,
        introduced=row.change != "fixed",
        flavour=finding.flavour,
    )
    shown = ("action", "bad", "good", "expect", "flavour", "introduced")
    words = option_arguments({name: getattr(search, name) or None for name in shown})
    command = shlex.join(["onnx-bisect", "find", *file_arguments(finding.name), *words])
    return row.model_copy(update={"search": search, "command": command})
