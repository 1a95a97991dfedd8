"""The job `find`: triage, releases, commits, patch."""

import shlex

from onnx_bisect.find.answer import Fields, merged, of_commits, of_releases
from onnx_bisect.find.choosing import choose_action
from onnx_bisect.find.ends import Ends, find_ends, sweep_onnx
from onnx_bisect.find.headline import headline
from onnx_bisect.find.in_onnx import OnnxSearch
from onnx_bisect.find.in_runtime import RuntimeSearch
from onnx_bisect.find.moved_branch import pin_bad_end
from onnx_bisect.find.options import FindOptions
from onnx_bisect.find.report import FindReport
from onnx_bisect.job import Job
from onnx_bisect.run.actions import family
from onnx_bisect.runtime.pins import first_runtime_with
from onnx_bisect.runtime.workarounds import try_workarounds
from onnx_bisect.search.outcomes import CRASHES, outcome_of
from onnx_bisect.triage.plan import plan_triage
from onnx_bisect.triage.report import TriageOptions, TriageReport


def plan_find(job: Job, options: FindOptions) -> FindReport:
    triage = plan_triage(job, TriageOptions())
    options = pin_bad_end(job, options)
    action = options.action or choose_action(job, options)
    if family(action) == "ort":
        fields = RuntimeSearch(job, action, options).fields()
        if _is_invalid(triage) and fields["status"] == "still_failing":
            is_crash = fields["failure"].outcome in CRASHES
            fields |= {} if is_crash else {"owner": triage.owner}
    else:
        fields = _in_onnx(job, action, options, triage)
    # A sweep alone reads only packages, so it opens no repository.
    history = "published" if options.releases_only else job.workspace.history.name
    builds = {r.target.identity for r, _ in job.evidence.used.values() if "build" in r.target.kind}
    # A mere guess, as at a custom operator, would only distract from a bug that was shown.
    is_news = _is_invalid(triage) and (triage.certain or fields.get("owner") != "onnx")
    told = (f"{triage.headline} {triage.reason or ''}".strip(),) if is_news else ()
    report = FindReport(
        **merged({"notes": told}, fields),
        repro=job.repro.id,
        model=job.repro.name,
        action=action,
        expect=options.expect,
        history=history,
        builds=len(builds),
        triage=triage,
        command=_command(job.repro.name, action, options, history),
    )
    return report.model_copy(update={"headline": headline(report)})


def _in_onnx(job: Job, action: str, options: FindOptions, triage: TriageReport) -> Fields:
    ends = find_ends(job, action, options)
    if ends is None:
        swept = sweep_onnx(job, action, options).counted(None, [options.bad])
        return {
            "status": "not_reproduced",
            "bad": options.bad,
            "releases": swept.points(None),
            "windows": swept.windows(),
        }
    fields = of_releases(ends) | {"owner": _owner(ends, triage)}
    if ends.first_good:
        fields["first_fixed_runtime"] = first_runtime_with(job.workspace, ends.first_good)
    is_insisted = options.bad or options.good or options.introduced
    if fields["owner"] == "model" and not is_insisted:
        note = "No commit was searched. --introduced finds the one that began to refuse the model."
        return merged(fields, {"notes": (note,)})
    if options.releases_only:
        return fields
    fields = merged(fields, of_commits(OnnxSearch(ends, options).answer()))
    if ends.bad.target.kind == "wheel":
        fields["workarounds"] = try_workarounds(job, ends.bad, options.expect, ends.chase.repeats)
    return fields


def _is_invalid(triage: TriageReport) -> bool:
    return triage.owner in ("model", "inputs")


def _owner(ends: Ends, triage: TriageReport) -> str | None:
    chased = ends.chase.chased
    if outcome_of(chased.failure, chased.expect) != "error" or ends.first_good:
        return "onnx"
    if triage.owner == "model":
        return "model"
    # An error that every release gives may be the right answer.
    return "onnx" if ends.sweep.having("ok") else None


def _command(model: str, action: str, options: FindOptions, history: str) -> str:
    words = ["onnx-bisect", "find", f"./{model}" if model.startswith("-") else model]
    valued = {
        "action": [action],
        "expect": options.expect,
        "bad": [options.bad],
        "good": [options.good],
        "skip": options.skip,
        "flavour": [options.flavour],
        "runtime": [options.runtime],
        "repo": [history],
    }
    for name, values in valued.items():
        words += [word for value in values if value for word in (f"--{name}", value)]
    flags = {
        "--introduced": options.introduced,
        "--releases-only": options.releases_only,
        "--no-patch": not options.patch,
    }
    return shlex.join([*words, *(flag for flag, is_set in flags.items() if is_set)])
