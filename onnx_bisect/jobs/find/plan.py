"""The job `find`: triage, releases, commits, patch."""

from onnx_bisect.investigate.headline import headline
from onnx_bisect.investigate.job import Job
from onnx_bisect.investigate.options import FindOptions
from onnx_bisect.investigate.solving import settle_question, solve
from onnx_bisect.jobs.find.command import command_for
from onnx_bisect.jobs.find.result import FindResult


def plan_find(job: Job, options: FindOptions) -> FindResult:
    options = settle_question(job, options)
    answer = solve(job, options)
    # A sweep alone reads only packages, so it opens no repository.
    history = "published" if options.releases_only else job.workspace.history.name
    targets = [request.target for request, _ in job.evidence.used.values()]
    asked = options.model_copy(update={"action": answer.action})
    return FindResult(
        headline=headline(answer),
        repro=job.repro.id,
        model=job.repro.name,
        history=history,
        builds=len({target.identity for target in targets if target.is_build}),
        command=command_for(job.repro, asked, history),
        answer=answer,
    )
