"""The search for one script: whether it shows anything of ONNX, then releases, commits, patch."""

from dataclasses import replace

from onnx_bisect.core.actions import SCRIPT, is_runtime
from onnx_bisect.core.errors import BadInput
from onnx_bisect.investigate.answer import Answer, Releases, Symptom
from onnx_bisect.investigate.answering import of_releases, with_first_runtime
from onnx_bisect.investigate.caught import Caught, catch_model
from onnx_bisect.investigate.ends import Ends, find_ends, sweep_onnx
from onnx_bisect.investigate.headline import headline
from onnx_bisect.investigate.in_onnx import OnnxSearch
from onnx_bisect.investigate.in_runtime import RuntimeSearch
from onnx_bisect.investigate.job import Job
from onnx_bisect.investigate.options import FindOptions
from onnx_bisect.investigate.script_faults import (
    Fault,
    doubt,
    fault_of,
    other_packages_matter,
    unrunnable,
    why_inapplicable,
)
from onnx_bisect.investigate.script_runtimes import (
    holding,
    paired_sweep,
    runtime_to_hold,
    with_runtimes,
)
from onnx_bisect.investigate.sweep import Sweep
from onnx_bisect.investigate.triage.judging import triage_of
from onnx_bisect.investigate.workarounds import try_workarounds

MUST_FAIL = (
    "A script passes when it exits 0. If it only prints a wrong result, add an assert that fails "
    "on that result."
)


def solve_script(job: Job, options: FindOptions) -> Answer:
    job, runtime = _held(job, options)
    swept = sweep_onnx(job, SCRIPT, options).without_candidates(None, [options.bad])
    # Before anything is built for a script that cannot work.
    if fault := fault_of(swept, options.bad):
        return _at_fault(swept, fault, options)
    ends = find_ends(job, SCRIPT, options)
    if ends is None:
        if fault := unrunnable(swept, options.bad):
            return _at_fault(swept, fault, options)
        answer = _not_reproduced(swept, options).noting(*why_inapplicable(swept), MUST_FAIL)
        if runtime and not options.runtime:
            answer = replace(answer, runtime=Releases(paired_sweep(job, options).points(None)))
        return answer
    answer = _of_releases(ends)
    if runtime:
        answer = with_runtimes(answer, ends, runtime)
        answer = _without_doubt(answer, ends) if answer.depends_on or answer.owner else answer
    job.evidence.tell(headline(answer, is_final=False))
    caught = catch_model(job, ends.bad, ends.prober.failure.seen)
    answer = _with_model(answer, ends, caught) if caught else answer
    is_asked = options.bad or options.good or options.introduced
    if options.releases_only or (answer.owner == "model" and not is_asked):
        return answer
    if "onnxruntime" in (answer.owner, *answer.depends_on):
        return answer.noting("No commit of ONNX was searched, since the fault may be ORT's.")
    answer = OnnxSearch(ends, options).answer(answer, caught)
    if doubt(ends) and answer.owner is None and (answer.fix or answer.origin):
        # A commit made the difference, so the doubt is settled.
        return replace(_without_doubt(answer, ends), owner="onnx")
    return answer


def model_in(
    job: Job, runtime: str | None, bad: str | None = None, good: str | None = None
) -> Caught:
    """For the jobs that need a model: the one inside a script."""
    options = FindOptions(bad=bad, good=good, runtime=runtime, releases_only=True)
    job, _ = _held(job, options)
    if fault := fault_of(sweep_onnx(job, SCRIPT, options), bad):
        raise BadInput(fault.sentence)
    if not (ends := find_ends(job, SCRIPT, options)):
        raise BadInput(f"The script does not fail on {bad or 'any release'}, so it shows no model.")
    if not (caught := catch_model(job, ends.bad, ends.prober.failure.seen)):
        raise BadInput(
            "This needs a model, and the script does not fail inside a call on one that fails "
            "alike by itself. Have it write the model with onnx.save, and give that file."
        )
    return caught


def _with_model(answer: Answer, ends: Ends, caught: Caught) -> Answer:
    """What a search for the script's model would tell before it builds anything."""
    job = replace(ends.prober.job, subject=caught.model)
    triage = triage_of(job)
    answer = replace(answer, caught=caught.part, triage=triage)
    if triage.owner == "model" and triage.certain:
        answer = answer.noting(f"{triage.headline} {triage.reason or ''}".strip())
        if answer.owner is None and caught.seen.outcome == "error":
            return replace(_without_doubt(answer, ends), owner="model")
    if is_runtime(caught.action):
        asked = FindOptions(runtime=caught.request.target.ref, releases_only=True)
        alone = RuntimeSearch(job, caught.action, asked).answer()
        # Which releases help is told by the script's own runs.
        cures = [each for each in alone.workarounds if each.name not in ("upgrade", "pin")]
        return replace(answer, culprit=alone.culprit, workarounds=(*answer.workarounds, *cures))
    if caught.request.target.is_build:
        return answer
    ways = try_workarounds(job, caught.request, repeats=answer.repeats)
    return replace(answer, workarounds=(*answer.workarounds, *ways))


def _held(job: Job, options: FindOptions) -> tuple[Job, str | None]:
    """For a script that imports ONNX Runtime, the job with one release of it, and that release."""
    if not (job.repro.script and job.repro.script.uses_runtime):
        return job, None
    runtime = runtime_to_hold(job, options)
    return holding(job, runtime), runtime


def _without_doubt(answer: Answer, ends: Ends) -> Answer:
    return replace(answer, notes=tuple(each for each in answer.notes if each != doubt(ends)))


def _of_releases(ends: Ends) -> Answer:
    unsure = doubt(ends)
    answer = replace(of_releases(ends), owner=None if unsure else "onnx")
    answer = with_first_runtime(answer, ends.prober.job.workspace.pins)
    if shared := other_packages_matter(ends):
        answer = replace(answer, owner=None).noting(shared)
    return answer.noting(*filter(None, [unsure]), *why_inapplicable(ends.sweep))


def _not_reproduced(swept: Sweep, options: FindOptions) -> Answer:
    releases = Releases(swept.points(None), windows=swept.windows())
    return Answer("not_reproduced", SCRIPT, bad=options.bad, onnx=releases).noting(*swept.notes())


def _at_fault(swept: Sweep, fault: Fault, options: FindOptions) -> Answer:
    answer = _not_reproduced(swept, options).noting(*fault.notes)
    return replace(answer, script_fault=fault.sentence, symptom=Symptom(fault.seen, None))
