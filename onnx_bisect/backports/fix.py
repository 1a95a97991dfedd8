"""The fix to carry: found by a search, or named by the user."""

from dataclasses import dataclass, replace

from onnx_bisect.backports.report import BackportsOptions
from onnx_bisect.errors import BadInput
from onnx_bisect.find.chase import Chase
from onnx_bisect.find.choosing import choose_action
from onnx_bisect.find.ends import find_ends
from onnx_bisect.find.options import FindOptions
from onnx_bisect.find.patching import minimal_patch
from onnx_bisect.find.plan import plan_find
from onnx_bisect.find.report import FindReport
from onnx_bisect.find.sweep import is_good
from onnx_bisect.job import Finding, Job
from onnx_bisect.run.actions import family
from onnx_bisect.run.observation import Observation
from onnx_bisect.run.targets import scope_for
from onnx_bisect.search.outcomes import FAILURES, outcome_of
from onnx_bisect.search.verdict import Chased, Verdict


@dataclass(frozen=True)
class Fix:
    chase: Chase
    before: str
    after: str
    known_patch: str | None = None

    def minimal_patch(self) -> str | None:
        """Against `before`. Shrunk only when it is asked for, since that costs builds."""
        if self.known_patch:
            return self.known_patch
        chased = self.chase.chased
        if chased.is_gone(self.chase.observe(self.before)):
            return None
        if not chased.is_gone(self.chase.observe(self.after)):
            return None
        return minimal_patch(self.chase, self.before, self.after).patch


def fix_to_carry(job: Job, options: BackportsOptions) -> Fix | FindReport:
    """The search's own report, where that found no fix that ONNX's builds can show."""
    asked = FindOptions.model_validate(options.model_dump(exclude={"fix", "branches"}))
    if options.fix:
        return _named(job, asked, job.workspace.history.resolve(options.fix))
    report = plan_find(job, asked)
    finding = report.finding()
    return _found(job, finding) if finding and finding.can_be_carried else report


def _named(job: Job, options: FindOptions, after: str) -> Fix:
    history = job.workspace.history
    for known in job.findings():
        is_ours = (known.repro, known.after_fix, known.history) == (
            job.repro.id,
            after,
            history.name,
        )
        is_asked = (
            options.action in (None, known.action, known.onnx_action)
            and options.expect == known.expect
        )
        if is_ours and is_asked and known.can_be_carried:
            return _found(job, known)
    if len(lineage := history.lineage(after)) < 2:
        raise BadInput(f"--fix {history.label(after)} has no parent, so it is no change to pick.")
    action = options.action or choose_action(job, options)
    if family(action) == "ort":
        raise BadInput("With --fix, give the --action on which ONNX fails by itself.")
    chase = _chase(job, action, Chased(Observation(outcome="ok"), options.expect))
    chase = replace(chase, flavour=options.flavour or chase.flavour)
    failure = chase.observe(lineage[-2])
    if options.bad or outcome_of(failure, options.expect) not in FAILURES:
        if not (ends := find_ends(job, action, options)):
            raise BadInput("The model fails neither before --fix nor on any release.")
        failure = ends.chase.chased.failure
    return _between(replace(chase, chased=Chased(failure, options.expect)), lineage[-2], after)


def _found(job: Job, finding: Finding) -> Fix:
    assert finding.failure and finding.before_fix and finding.after_fix
    chased = Chased(finding.failure, finding.expect)
    chase = _chase(job, finding.onnx_action or finding.action, chased)
    chase = replace(chase, flavour=finding.flavour or chase.flavour)
    if finding.flavour and finding.scope is None:
        # The search needed all of ONNX to show the failure.
        chase = replace(chase, scope=None)
    fix = _between(chase, finding.before_fix, finding.after_fix)
    return replace(fix, known_patch=finding.patch)


def _chase(job: Job, action: str, chased: Chased) -> Chase:
    settings, is_published = job.workspace.settings, job.workspace.history.is_published
    scope = scope_for(settings, action, job.repro)
    return Chase(job, job.repro, action, chased, settings.flavour, scope, on_wheels=is_published)


def _between(chase: Chase, before: str, after: str) -> Fix:
    if chase.chased.verdict(chase.observe(before)) is Verdict.same:
        chase = chase.anchored(before) or chase
    fixed = chase.observe(after)
    return Fix(chase.with_good_end(fixed) if is_good(chase.chased, fixed) else chase, before, after)
