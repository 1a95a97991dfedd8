"""The fix to carry: found by a search, or named by the user."""

from dataclasses import dataclass, replace

from onnx_bisect.core.actions import is_runtime
from onnx_bisect.core.errors import BadInput
from onnx_bisect.core.observation import Observation
from onnx_bisect.investigate.actions import choose_action
from onnx_bisect.investigate.answer import Answer
from onnx_bisect.investigate.answering import finding_of
from onnx_bisect.investigate.ends import find_ends
from onnx_bisect.investigate.findings import Finding
from onnx_bisect.investigate.job import Job
from onnx_bisect.investigate.options import FindOptions
from onnx_bisect.investigate.patching import minimal_patch, splits_a_move
from onnx_bisect.investigate.prober import Prober
from onnx_bisect.investigate.solving import settle_question, solve
from onnx_bisect.jobs.backports.report import BackportsOptions
from onnx_bisect.search.failure import Failure
from onnx_bisect.search.outcomes import FAILURES, outcome_of
from onnx_bisect.search.repeats import first_failing_run


@dataclass(frozen=True)
class FixToCarry:
    prober: Prober
    before: str
    after: str
    known_patch: str | None = None

    def minimal_patch(self) -> str | None:
        """Against `before`. Shrunk only when it is asked for, since that costs builds."""
        known = self.known_patch
        if known and not splits_a_move(self.prober, self.before, self.after, known):
            return known
        failure = self.prober.failure
        if failure.is_gone(self.prober.observe(self.before)):
            return None
        if not failure.is_gone(self.prober.observe(self.after)):
            return None
        return minimal_patch(self.prober, self.before, self.after).patch


def fix_to_carry(job: Job, options: BackportsOptions) -> FixToCarry | Answer:
    """The fix; or the search's answer, where that has none that ONNX's builds can show."""
    asked = FindOptions.model_validate(options.model_dump(exclude={"fix", "branches"}))
    if options.fix:
        return _named(job, asked, job.workspace.history.resolve(options.fix))
    answer = solve(job, settle_question(job, asked))
    finding = finding_of(answer, job.repro.id, job.repro.name, job.workspace.history.name)
    return _found(job, finding) if finding and finding.can_be_carried else answer


def _named(job: Job, options: FindOptions, after: str) -> FixToCarry:
    history = job.workspace.history
    for known in job.findings():
        is_ours = known.repro == job.repro.id and known.history == history.name
        is_asked = (
            options.action in (None, known.action, known.onnx_action)
            and options.expect == known.expect
        )
        if is_ours and is_asked and known.after_fix == after and known.can_be_carried:
            return _found(job, known)
    if len(lineage := history.lineage(after)) < 2:
        raise BadInput(f"--fix {history.label(after)} has no parent, so it is no change to pick.")
    action = options.action or choose_action(job, options)
    if is_runtime(action):
        raise BadInput("With --fix, give the --action on which ONNX fails by itself.")
    unseen = Failure(Observation(outcome="ok"), options.expect)
    prober = Prober.of(job, action, unseen, options.flavour)
    parent = prober.request(lineage[-2])
    seen = first_failing_run(job.evidence, parent, options.expect, "Trying the fix's parent")
    if options.bad or outcome_of(seen, options.expect) not in FAILURES:
        if not (ends := find_ends(job, action, options)):
            raise BadInput(f"The {job.repro.noun} fails neither before --fix nor on any release.")
        seen, prober = ends.prober.failure.seen, replace(prober, repeats=ends.rate.repeats)
    return _between(replace(prober, failure=Failure(seen, options.expect)), lineage[-2], after)


def _found(job: Job, finding: Finding) -> FixToCarry:
    assert finding.failure and finding.before_fix and finding.after_fix
    failure = Failure(finding.failure, finding.expect)
    prober = Prober.of(job, finding.onnx_action or finding.action, failure, finding.flavour)
    prober = replace(prober, repeats=finding.repeats)
    if finding.flavour and finding.scope is None:
        # The search needed all of ONNX to show the failure.
        prober = replace(prober, scope=None)
    fix = _between(prober, finding.before_fix, finding.after_fix)
    return replace(fix, known_patch=finding.patch)


def _between(prober: Prober, before: str, after: str) -> FixToCarry:
    prober = prober.measured_at(before)
    fixed = prober.observe(after)
    return FixToCarry(
        prober.with_good_end(fixed) if prober.failure.is_good(fixed) else prober, before, after
    )
