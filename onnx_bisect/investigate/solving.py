"""The whole search for one model: triage, releases, commits, patch.

Each kind of search is imported when its turn comes, so that a sweep alone starts quickly.
"""

from dataclasses import replace

from onnx_bisect.core.actions import is_runtime
from onnx_bisect.investigate.actions import choose_action
from onnx_bisect.investigate.answer import Answer, Releases
from onnx_bisect.investigate.answering import of_releases, with_first_runtime
from onnx_bisect.investigate.ends import Ends, find_ends, sweep_onnx
from onnx_bisect.investigate.headline import headline
from onnx_bisect.investigate.job import Job
from onnx_bisect.investigate.moved_branch import pin_bad_end
from onnx_bisect.investigate.options import FindOptions
from onnx_bisect.investigate.refs import FOR_THE_RUNTIME, is_runtime_release
from onnx_bisect.investigate.triage.judging import triage_of
from onnx_bisect.investigate.triage.result import Owner, Triage, TriageOptions
from onnx_bisect.search.outcomes import CRASHES, outcome_of


def settle_question(job: Job, options: FindOptions) -> FindOptions:
    """The options with the action chosen, and with a bad end that has moved pinned."""
    # Triage comes first, since it alone can tell at once that the model is invalid.
    if not job.repro.script:
        triage = _triage(job, options)
        job.evidence.tell(triage.headline)
        job.evidence.note(triage=triage.model_dump(mode="json"))
    options = pin_bad_end(job, options) if job.follows_branches else options
    return options.model_copy(update={"action": options.action or choose_action(job, options)})


def solve(job: Job, options: FindOptions) -> Answer:
    """`options` are those of `settle_question`."""
    if job.repro.script:
        from onnx_bisect.investigate.in_script import solve_script

        return solve_script(job, options)
    triage, action = _triage(job, options), options.action
    assert action
    if is_runtime(action):
        from onnx_bisect.investigate.in_runtime import RuntimeSearch

        answer = RuntimeSearch(job, action, options).answer()
        if _is_invalid(triage) and answer.status == "still_failing" and not _is_a_bug(answer):
            answer = replace(answer, owner=triage.owner)
    else:
        answer = _in_onnx(job, action, options, triage)
    if answer.status == "not_reproduced" and (earlier := pin_bad_end(job, options)) != options:
        answer = answer.noting(
            f"An earlier search saw it fail at {earlier.bad}. Give that to --bad to find the fix."
        )
    # A mere guess, as at a custom operator, would only distract from a bug that was shown.
    is_news = _is_invalid(triage) and (triage.certain or answer.owner != "onnx")
    told = (f"{triage.headline} {triage.reason or ''}".strip(),) if is_news else ()
    return replace(answer, triage=triage, notes=(*told, *answer.notes))


def _in_onnx(job: Job, action: str, options: FindOptions, triage: Triage) -> Answer:
    ends = find_ends(job, action, options)
    if ends is None:
        swept = sweep_onnx(job, action, options).without_candidates(None, [options.bad])
        releases = Releases(swept.points(None), windows=swept.windows())
        answer = Answer("not_reproduced", action, options.expect, bad=options.bad, onnx=releases)
        return answer.noting(*swept.notes(), *_if_the_runtime_was_meant(job, options))
    answer = replace(of_releases(ends), owner=_owner(ends, triage))
    job.evidence.tell(headline(answer, is_final=False))
    answer = with_first_runtime(answer, job.workspace.pins)
    if answer.owner == "model" and not (options.bad or options.good or options.introduced):
        return answer.noting(
            "No commit was searched. --introduced finds the one that began to refuse the model."
        )
    if options.releases_only:
        return answer

    from onnx_bisect.investigate.in_onnx import OnnxSearch
    from onnx_bisect.investigate.workarounds import try_workarounds

    answer = OnnxSearch(ends, options).answer(answer)
    if ends.bad.target.is_build:
        return answer
    workarounds = try_workarounds(job, ends.bad, options.expect, ends.prober.repeats)
    return replace(answer, workarounds=workarounds)


def _if_the_runtime_was_meant(job: Job, options: FindOptions) -> list[str]:
    shared = [
        ref for ref in (options.bad, options.good) if ref and is_runtime_release(job.workspace, ref)
    ]
    return [f"{shared[0]} was taken as a release of ONNX. {FOR_THE_RUNTIME}"] if shared else []


def _triage(job: Job, options: FindOptions) -> Triage:
    asked = TriageOptions.model_validate(options.comparing())
    key = "triage", job.repro.id, asked.model_dump_json()
    return job.evidence.once(key, lambda: triage_of(job, asked))


def _is_a_bug(answer: Answer) -> bool:
    """Whether the runtime is at fault even on an invalid model."""
    outcome = answer.symptom and answer.symptom.seen.outcome
    is_optimizer = answer.culprit and answer.culprit.place == "optimizer"
    has_changed = answer.runtime.last_good or answer.runtime_changes
    return bool(outcome in CRASHES or is_optimizer or (outcome == "wrong" and has_changed))


def _is_invalid(triage: Triage) -> bool:
    return triage.owner in ("model", "inputs")


def _owner(ends: Ends, triage: Triage) -> Owner | None:
    failure = ends.prober.failure
    if outcome_of(failure.seen, failure.expect) != "error" or ends.first_good:
        return "onnx"
    if triage.owner == "model":
        return "model"
    # An error that every release gives may be the right answer.
    return "onnx" if ends.sweep.having("ok") else None
