"""The commit that caused a regression.

o--o--F--o--X--o   base      F: where the two forked
      |
      o--C--o      at        C brought the failure in; or F had it, and `at` lacks the fix X
"""

from collections.abc import Sequence

from onnx_bisect.core.errors import BadInput, MachineError
from onnx_bisect.core.markup import counted
from onnx_bisect.history.history import History
from onnx_bisect.history.trees import PACKAGE_INPUT
from onnx_bisect.investigate.boundary import Boundary, bisect_fix, bisect_origin
from onnx_bisect.investigate.prober import Prober
from onnx_bisect.jobs.check.judging import Judged
from onnx_bisect.jobs.check.report import Cause
from onnx_bisect.jobs.check.trials import End
from onnx_bisect.search.failure import Failure, Verdict

# Up to this many commits are built as the ends were. For more, slim builds cost less.
FEW_COMMITS = 3
SHOWN_FILES = 5
NO_COMMIT = "No commit can be named"


def cause_of(judged: Judged, base: End, at: End) -> Cause:
    """A history that cannot be read costs the commit's name, and never the verdict."""
    try:
        old, new = base.in_history(), at.in_history()
        if not (old and new):
            lacking = at if old else base
            return Cause(text=f"{NO_COMMIT}, since the history has none for {lacking.label}.")
        return _search(judged, old, new, are_built=bool(base.commit and at.commit))
    except (BadInput, MachineError) as error:
        return Cause(text=f"{NO_COMMIT}. {error}")


def _search(judged: Judged, old: str, new: str, are_built: bool) -> Cause:
    trial = judged.trial
    history, case = trial.job.workspace.history, trial.case
    if history.lineage(old)[0] != history.lineage(new)[0]:
        return Cause(text=f"{NO_COMMIT}, since the two ends have no history in common.")
    direct = history.since(old, new)
    if are_built and direct and len(direct) == 2 and not history.merged(new):
        # The verdict has run both, several times.
        commit = None if history.package(new) else new
        return _brought_in(history, Boundary(old, new, (new,), commit))
    chain = direct or history.from_fork(old, new)
    changing = sum(each.may_change(PACKAGE_INPUT) for each in history.describe(chain[1:]))
    scope = trial.scope if are_built and direct and changing <= FEW_COMMITS else trial.own_scope
    failure = Failure(judged.after, case.expect)
    guess = Prober(
        trial.job, trial.job.repro, trial.action, failure, trial.flavour, scope, case.repeats
    )
    if not (prober := guess.reproduced_at(new) or guess.reproduced_in_any_build(new)):
        return Cause(text=f"{NO_COMMIT}, since our build of {history.label(new)} does not fail so.")
    prober = prober.with_good_end(judged.before) if judged.before else prober
    if not direct and prober.failure.verdict(prober.observe(chain[0])) is Verdict.same:
        fix = bisect_fix(prober, chain[0], [history.from_fork(new, old)], trust_end=False)
        cause = fix and _lacking(history, fix, new, chain[0])
    else:
        origin = _origin(prober, chain)
        cause = origin and _brought_in(history, origin)
    untold = f"{NO_COMMIT}, since none that was tried between the two ends passes."
    return cause or Cause(text=untold)


def _origin(prober: Prober, chain: Sequence[str]) -> Boundary | None:
    """The first failure. If that is a merge, the first one in the branch that it merged."""
    history = prober.history
    found = bisect_origin(prober, chain[-1], chain)
    tip = found and found.commit and history.merged(found.commit)
    if found and tip and prober.failure.verdict(prober.observe(tip)) is Verdict.same:
        branch = history.from_fork(found.before, tip)
        within = _origin(prober, branch) if len(branch) > 1 else None
        return within if within and within.commit else found
    return found


def _brought_in(history: History, found: Boundary) -> Cause:
    if found.commit and history.uncommitted(found.commit):
        paths = history.describe([found.commit])[0].paths
        more = len(paths) - SHOWN_FILES
        files = ", ".join(paths[:SHOWN_FILES]) + f" and {counted(more, 'other file')}" * (more > 0)
        return Cause(kind="uncommitted", text=f"The uncommitted changes caused it: {files}.")
    if found.commit:
        info = history.info([found.commit])[found.commit]
        return Cause(kind="introduced", commit=info, text=f"Caused by {info.label}: {info.subject}")
    text = f"It came in {_span(history, found)}"
    return Cause(kind="introduced", candidates=found.candidates, text=text)


def _lacking(history: History, fix: Boundary, new: str, fork: str) -> Cause:
    at, had = history.label(new), f"{history.label(fork)} had the failure already"
    since = "" if new == fork else f", and {at} forked from there"
    if fix.commit and not history.uncommitted(fix.commit):
        info = history.info([fix.commit])[fix.commit]
        lacks = f"{at} lacks the fix" if new == fork else f"{had}{since}. It lacks the fix"
        return Cause(kind="lacks_fix", commit=info, text=f"{lacks} {info.label}: {info.subject}")
    lacks = f"{at} lacks a fix" if new == fork else f"{had}{since}. It lacks a fix"
    text = f"{lacks} that came {_span(history, fix)}"
    return Cause(kind="lacks_fix", candidates=fix.candidates, text=text)


def _span(history: History, found: Boundary) -> str:
    span = f"after {history.label(found.before)}, up to {history.label(found.after)}."
    hint = ["For the commit, give --repo a git repository."] * bool(history.package(found.after))
    return " ".join([span, *found.notes, *hint])
