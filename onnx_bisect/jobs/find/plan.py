"""The job `find`: triage, releases, commits, patch."""

import shlex

from onnx_bisect.investigate.headline import headline
from onnx_bisect.investigate.job import Job
from onnx_bisect.investigate.options import FindOptions
from onnx_bisect.investigate.solving import settle_question, solve
from onnx_bisect.jobs.find.result import FindResult


def plan_find(job: Job, options: FindOptions) -> FindResult:
    options = settle_question(job, options)
    answer = solve(job, options)
    # A sweep alone reads only packages, so it opens no repository.
    history = "published" if options.releases_only else job.workspace.history.name
    targets = [request.target for request, _ in job.evidence.used.values()]
    return FindResult(
        headline=headline(answer),
        repro=job.repro.id,
        model=job.repro.name,
        history=history,
        builds=len({target.identity for target in targets if target.is_build}),
        command=_command(job.repro.name, answer.action, options, history),
        answer=answer,
    )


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
