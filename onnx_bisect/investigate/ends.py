"""Which failure is chased, and which releases have it."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from packaging.version import Version

from onnx_bisect.core.actions import BARE_FAMILIES, family
from onnx_bisect.core.errors import BadInput, BisectError
from onnx_bisect.core.observation import Observation, RunRequest, Target
from onnx_bisect.investigate.chains import onnx_wheels
from onnx_bisect.investigate.job import Job
from onnx_bisect.investigate.options import FindOptions
from onnx_bisect.investigate.prober import Prober
from onnx_bisect.investigate.sweep import Sweep, is_candidate, repeated, sweep
from onnx_bisect.runners.onnx import AS_A_USER
from onnx_bisect.runners.targets import scope_for
from onnx_bisect.search.failure import Failure, Verdict
from onnx_bisect.search.outcomes import CRASHES, FAILURES, message_of, outcome_of
from onnx_bisect.search.repeats import Rate, first_failing_run, first_runs, measure

MEASURING = "Measuring flakiness"


@dataclass(frozen=True)
class Ends:
    sweep: Sweep
    prober: Prober
    # What the failure was seen on.
    bad: RunRequest
    rate: Rate
    window: list[str]
    first_good: str | None

    @property
    def bad_commit(self) -> str | None:
        """None where the bad end is a release."""
        return None if self.bad.target.label in self.sweep.requests else self.bad.target.ref


def sweep_onnx(job: Job, action: str, options: FindOptions) -> Sweep:
    swept = sweep(job, onnx_wheels(job.workspace), action, options.expect, options.skip)
    return swept.without_newer_models()


def request_at(job: Job, action: str, options: FindOptions, ref: str) -> RunRequest:
    targets, scope = job.workspace.targets, scope_for(job.workspace.settings, action, job.repro)
    target = targets.at(targets.package_version(ref) or ref, scope=scope, flavour=options.flavour)
    return RunRequest(repro=job.repro.id, action=action, target=target)


def find_ends(job: Job, action: str, options: FindOptions) -> Ends | None:
    """The bad end, and the releases that fail as it does. None where nothing fails."""
    named, wheels = options.bad, onnx_wheels(job.workspace)
    finals = replace(wheels, refs=[each for each in wheels.refs if not is_candidate(each)])
    # Candidates count only if no final release has the named failure, so they wait for that.
    may_spare = bool(named and finals.refs and not job.repro.script)
    swept = (
        sweep(job, finals, action, options.expect, options.skip)
        if may_spare
        else sweep_onnx(job, action, options)
    )
    found = _named(job, action, options, named) if named else _newest(job, action, options, swept)
    if found is None:
        return None
    bad, seen = found
    failure = Failure(seen, options.expect)
    ends = bad.target.label, options.good
    names_candidate = set(ends) & (set(wheels.refs) - set(finals.refs))
    if may_spare and (names_candidate or not swept.failing_like(failure)):
        swept = sweep_onnx(job, action, options)
    counted = swept.without_candidates(failure, ends)
    window = _window(job, counted, failure, bad.target)
    edges = counted.edges(failure, window) if family(action) in BARE_FAMILIES else []
    as_a_user = [swept.requests[each].model_copy(update={"attempt": AS_A_USER}) for each in edges]
    # In one round, so that the runs which import ONNX can share a start.
    imported = job.evidence.need([*as_a_user, *first_runs(bad, failure)], MEASURING)
    rate = measure(job.evidence, bad, failure, MEASURING)
    if not rate.is_flaky:
        swept = _with_edges(swept, failure, dict(zip(edges, imported, strict=False)))
    if rate.is_flaky or swept.needs_import:
        swept = repeated(job.evidence, swept, failure, max(rate.repeats, AS_A_USER + 1))
        counted = swept.without_candidates(failure, ends)
        window = _window(job, counted, failure, bad.target)
    swept = counted
    job.evidence.note(releases=swept.points(failure))
    first_good = swept.first_good(failure, window[-1]) if window else None

    prober = replace(Prober.of(job, action, failure, options.flavour), repeats=rate.repeats)
    if first_good:
        prober = prober.with_good_end(swept.seen[first_good])
    return Ends(swept, prober, bad, rate, window, first_good)


def _window(job: Job, swept: Sweep, failure: Failure, bad: Target) -> list[str]:
    release = bad.label if bad.label in swept.seen else _release_near(job, swept, failure, bad.ref)
    return swept.window(failure, release) if release else []


def _with_edges(swept: Sweep, failure: Failure, imported: Mapping[str, Observation]) -> Sweep:
    """The sweep, knowing of an edge that is good in a bare run and fails after the real import."""
    for version, seen in imported.items():
        verdict = failure.verdict(seen)
        if verdict in (Verdict.same, Verdict.other) and verdict != failure.verdict(
            swept.seen[version]
        ):
            return replace(swept, needs_import=version)
    return swept


def _named(
    job: Job, action: str, options: FindOptions, ref: str
) -> tuple[RunRequest, Observation] | None:
    request = request_at(job, action, options, ref)
    label = request.target.label
    if label in options.skip:
        raise BadInput(f"{label} is given to both --bad and --skip.")
    seen = first_failing_run(job.evidence, request, options.expect, f"Trying {label}")
    if (outcome := outcome_of(seen, options.expect)) in ("unbuildable", "tool_error"):
        why = message_of(seen, options.expect)
        raise BisectError(f"{label} cannot be tested: {why} Name another --bad.")
    return (request, seen) if outcome in FAILURES else None


def _newest(
    job: Job, action: str, options: FindOptions, swept: Sweep
) -> tuple[RunRequest, Observation] | None:
    worst = swept.worst()
    if options.good and options.good in swept.seen:
        earlier = {version: swept.seen[version] for version in swept.before(options.good)}
        worst = replace(swept, seen=earlier).worst() or worst
    found = (swept.requests[worst], swept.seen[worst]) if worst else None
    if options.releases_only or (options.good and found):
        return found
    request = request_at(job, action, options, job.workspace.history.main())
    tip = job.evidence.need_one(request, f"Trying main, {request.target.label}")
    outcome = outcome_of(tip, options.expect)
    if tip.retracted or outcome not in FAILURES:
        return found
    if found:
        failure, newest = Failure(found[1], options.expect), list(swept.seen)[-1]
        # A patch release may have been fixed on its branch alone.
        is_same_line = Version(newest).release[:2] == Version(found[0].target.label).release[:2]
        lasts = newest in swept.failing_like(failure) or is_same_line
        goes_on = failure.verdict(tip) == "same" and lasts
        is_milder = not options.expect and found[1].outcome in CRASHES and outcome not in CRASHES
        if goes_on or is_milder:
            return found
    return request, tip


def _release_near(job: Job, swept: Sweep, failure: Failure, commit: str) -> str | None:
    """The release just after or just before a commit, if it has the commit's failure."""
    history, alike = job.workspace.history, swept.failing_like(failure)
    tags = {version: tag for version in swept.seen if (tag := history.release(version))}
    later = [version for version, tag in tags.items() if history.is_ancestor(commit, tag)]
    earlier = [
        version
        for version, tag in tags.items()
        if version not in later and history.is_ancestor(history.branch_point(tag), commit)
    ]
    nearest = [*later[:1], *earlier[-1:]] if tags else alike[-1:]
    return next((version for version in nearest if version in alike), None)
