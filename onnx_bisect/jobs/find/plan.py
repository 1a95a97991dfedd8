"""The job `find`: triage, releases, commits, patch."""

from dataclasses import replace

from onnx_bisect.core.actions import is_runtime
from onnx_bisect.investigate.actions import plainest
from onnx_bisect.investigate.answer import Answer
from onnx_bisect.investigate.headline import headline
from onnx_bisect.investigate.job import Job
from onnx_bisect.investigate.options import FindOptions
from onnx_bisect.investigate.solving import settle_question, solve
from onnx_bisect.jobs.find.command import command_for
from onnx_bisect.jobs.find.result import FindResult


def plan_find(job: Job, options: FindOptions) -> FindResult:
    settled = settle_question(job, options)
    answer = solve(job, settled)
    if not options.action and is_runtime(answer.action):
        answer = _with_our_choice(answer, options)
    options = settled
    # A sweep alone reads only packages, so it opens no repository.
    history = "published" if options.releases_only else job.workspace.history.name
    targets = [request.target for request, _ in job.evidence.used.values()]
    asked = options.model_copy(update={"action": answer.action})
    return FindResult(
        headline=headline(answer),
        repro=job.repro.id,
        model=job.repro.name,
        history=history,
        builds=len({job.workspace.targets.compiled(each) for each in targets if each.is_build}),
        command=command_for(job.repro, asked, history),
        answer=answer,
    )


def _with_our_choice(answer: Answer, options: FindOptions) -> Answer:
    """The answer for ort-run, where the user named no action."""
    if answer.status == "not_reproduced" and not options.is_about_runtime:
        return answer.noting("ONNX's own checker and shape inference fail on no release either.")
    # The report's command must repeat the search, and these options ask for a run.
    if not answer.symptom or options.baseline or options.comparing():
        return answer
    return replace(answer, action=plainest(answer.action, answer.symptom.seen))
