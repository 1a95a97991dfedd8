"""What the outputs of one ort-run are held against."""

from dataclasses import dataclass, replace

from onnx_bisect.core.errors import BadInput
from onnx_bisect.core.observation import RunRequest
from onnx_bisect.investigate.feeding import examined
from onnx_bisect.investigate.job import Job
from onnx_bisect.investigate.judged import Judged
from onnx_bisect.investigate.runtimes.commit_prober import runtime_named
from onnx_bisect.investigate.runtimes.trust import STEP, Trust, Witnesses
from onnx_bisect.jobs.run.report import RunOptions
from onnx_bisect.runners.examiner import examine_request
from onnx_bisect.runtime.oracle import REFERENCE, Source
from onnx_bisect.runtime.results import Ran


@dataclass(frozen=True)
class Compared:
    # Its evidence judges the run.
    job: Job
    source: Source | None = None
    # What to say of a run that does not fail.
    passing: str = "passes"
    notes: tuple[str, ...] = ()
    is_made_up: bool = False


def compare(job: Job, request: RunRequest, options: RunOptions) -> Compared:
    judged = Judged(job.evidence, options.oracle_for(job.repro.id))
    made_up = examined(job).made_up
    plain = Compared(job, notes=(str(made_up),) if made_up else (), is_made_up=bool(made_up))
    ran = Ran.of(judged.need_one(request, STEP))
    if not ran.outputs:
        return plain
    if ran.differences is not None:
        return replace(plain, source="given", passing="agrees with the expected outputs")
    trust = _trust(job, judged, request, options)
    if ran.is_all_random or not trust.source:
        return replace(plain, passing="runs; nothing was compared")
    judged, name = Judged(judged, trust.oracle), trust.oracle.name
    if trust.is_decisive:
        name = REFERENCE if trust.oracle.trusted == request else name
        notes = (trust.because, *plain.notes) if trust.source == "releases" else plain.notes
        return Compared(
            replace(job, evidence=judged), trust.source, f"agrees with {name}", notes, bool(made_up)
        )
    deviation = trust.dissent or Ran.of(judged.need_one(request, STEP)).deviation
    passing = f"runs, but disagrees with {REFERENCE if trust.dissent else name}"
    notes = (f"{deviation} No run shows which is right.", *plain.notes)
    return replace(plain, source=trust.source, passing=passing, notes=notes)


def _trust(job: Job, judged: Judged, request: RunRequest, options: RunOptions) -> Trust:
    def on(version: str | None) -> RunRequest:
        return request.model_copy(update={"target": runtime_named(job, version)})

    def gives_outputs(run: RunRequest) -> bool:
        return bool(Ran.of(judged.need_one(run, STEP)).outputs)

    def of(*runs: RunRequest) -> Trust:
        named = {run.target.label.removeprefix("ORT "): run for run in runs}
        return Witnesses(judged, named, examine_request(job.repro)).trust(next(iter(named)))

    if options.baseline:
        if not gives_outputs(baseline := on(options.baseline)):
            raise BadInput(f"The baseline, {baseline.target.label}, does not run the model.")
        return Trust(judged.oracle.trusting(baseline), "baseline")
    alone = of(request)
    # The reference evaluator's word counts once the newest release seconds it.
    if alone.dissent and gives_outputs(newest := on(None)):
        seconded = of(request, newest)
        return seconded if seconded.is_decisive else alone
    return alone
