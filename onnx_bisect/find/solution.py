"""The fix of one failure: the step that made it, and the patch within that step."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace

from onnx_bisect.errors import BadInput
from onnx_bisect.find.chase import Chase
from onnx_bisect.find.commits import Boundary, find_fix
from onnx_bisect.find.patching import Patched, minimal_patch
from onnx_bisect.job import Finding
from onnx_bisect.repro.reduce.report import Reduction, Task
from onnx_bisect.repro.reduce.runner import reduce_request
from onnx_bisect.run.observation import Target
from onnx_bisect.run.targets import scope_for
from onnx_bisect.search.signature import signature
from onnx_bisect.search.verdict import Verdict

# A model with more nodes is reduced first: fewer operators make smaller builds, which fewer
# commits change.
LARGE_MODEL = 50
KNOWN_FIXES_TRIED = 3


@dataclass(frozen=True)
class Solution:
    boundary: Boundary
    patched: Patched | None = None
    duplicate_of: str | None = None
    notes: tuple[str, ...] = ()


def search(
    chase: Chase, failing: str, chains: Iterable[Sequence[str]], with_patch: bool
) -> Solution | None:
    boundary = find_fix(chase, failing, chains)
    if boundary is None:
        return None
    # Across a gap in a real history, a patch would pass for the commit that could not be named.
    is_step = boundary.confirmed or chase.history.is_published
    if not (with_patch and is_step):
        return Solution(boundary)
    return Solution(boundary, minimal_patch(chase, boundary.before, boundary.after))


def by_reduction(
    chase: Chase, witnesses: Sequence[Target], solve: Callable[[Chase], Solution | None]
) -> Solution | None:
    """Solve a large model's small form, and believe that only if it holds for the large one."""
    if chase.repro.facts.nodes <= LARGE_MODEL or not (small := _reduced(chase, witnesses)):
        return None
    found = solve(small)
    if not found or not found.boundary.confirmed:
        return None
    built = found.patched.chase if found.patched else small
    original = replace(chase, flavour=built.flavour)
    patch = found.patched.patch if found.patched else None
    if not _holds(original, found.boundary.before, found.boundary.after, patch):
        return None
    note = (
        f"The search used a reduced model ({small.repro.facts.nodes} of {chase.repro.facts.nodes} "
        "nodes). Its answer was then confirmed on the whole model."
    )
    return replace(found, notes=(*found.notes, note))


def by_known_fix(
    chase: Chase, witnesses: Sequence[Target], first_good: str | None
) -> Solution | None:
    """The fix of a solved repro, where runs on that fix and its parent show it to be ours too."""
    ours = signature(chase.chased.failure, chase.chased.expect)
    alike = [
        each
        for each in chase.job.findings()
        if each.repro != chase.repro.id and each.duplicate_of is None and each.confirmed
        if (each.action, each.history) == (chase.action, chase.history.name)
        if each.first_fixed_release == first_good and each.failure
        if each.signature == ours or (each.signature or "")[:5] == (ours or "")[:5] == "wrong"
    ]
    for known in alike[:KNOWN_FIXES_TRIED]:
        try:
            if found := _shares(chase, witnesses, known):
                return found
        except BadInput:
            # Its commits have left the history.
            continue
    return None


def _shares(chase: Chase, witnesses: Sequence[Target], known: Finding) -> Solution | None:
    assert known.before_fix and known.after_fix
    before, after = map(chase.history.resolve, (known.before_fix, known.after_fix))
    if chase.skip & {before, after} or (chase.on_wheels and not _holds(chase, before, after, None)):
        return None
    notes = [f"No search was needed: the fix of {known.name} is this model's fix too."]
    tried = chase
    if not _fits(chase, known) and (small := _reduced(chase, witnesses)) and _fits(small, known):
        tried = small
        notes.append(
            f"That fix's builds hold only some operators, so they ran the model reduced to "
            f"{small.repro.facts.nodes} of {chase.repro.facts.nodes} nodes. The whole model ran "
            "on the wheels."
        )
    if _fits(tried, known):
        tried = replace(tried, scope=known.scope)
    tried = replace(tried, flavour=known.flavour or tried.flavour)
    if not _holds(tried, before, after, known.patch):
        return None
    boundary = Boundary(before, after, (after,), known.fix_commit, confirmed=True)
    patched = Patched(known.patch, known.patch_is_minimal, (), tried)
    boundary = replace(boundary, stops_failing=known.fix_commit)
    return Solution(boundary, patched, known.repro, tuple(notes))


def _fits(chase: Chase, known: Finding) -> bool:
    """Whether the builds of a known fix hold every operator of this model."""
    if known.scope is None or known.scope.operators is None:
        return True
    facts = chase.repro.facts
    return set(facts.operators) - set(facts.functions) <= set(known.scope.operators)


def _holds(chase: Chase, before: str, after: str, patch: str | None) -> bool:
    chased = chase.chased
    return (
        chased.verdict(chase.observe(before)) is Verdict.same
        and chased.is_gone(chase.observe(after))
        and (not patch or chased.is_gone(chase.observe(before, patch)))
    )


def _reduced(chase: Chase, witnesses: Sequence[Target]) -> Chase | None:
    workspace, expect = chase.job.workspace, tuple(chase.chased.expect)
    has_fix = len(witnesses) > 1
    task = Task(action=chase.action, expect=expect, witnesses=tuple(witnesses), has_fix=has_fix)
    seen = chase.evidence.need_one(reduce_request(chase.repro, task), "Reducing the model")
    if seen.outcome != "ok":
        return None
    reduction = Reduction.model_validate(seen.answer)
    small = workspace.repros.get(reduction.reduced)
    return replace(
        chase,
        repro=small,
        chased=replace(chase.chased, expect=reduction.expect),
        scope=scope_for(workspace.settings, chase.action, small),
    )
