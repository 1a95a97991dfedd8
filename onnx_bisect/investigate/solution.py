"""The fix of one failure: the step that made it, and the patch within that step."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace

from onnx_bisect.core.errors import BadInput
from onnx_bisect.core.observation import Target
from onnx_bisect.investigate.boundary import Boundary, bisect_fix
from onnx_bisect.investigate.findings import Finding
from onnx_bisect.investigate.patching import Patched, minimal_patch
from onnx_bisect.investigate.prober import Prober
from onnx_bisect.repro.reduce.task import Reduction, Task
from onnx_bisect.runners.reducer import reduce_request
from onnx_bisect.runners.targets import scope_for
from onnx_bisect.search.failure import Verdict
from onnx_bisect.search.signature import signature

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
    prober: Prober, failing: str, chains: Iterable[Sequence[str]], with_patch: bool
) -> Solution | None:
    boundary = bisect_fix(prober, failing, chains)
    if boundary is None:
        return None
    # Across a gap in a real history, a patch would pass for the commit that could not be named.
    is_step = boundary.confirmed or prober.history.package(boundary.after)
    if not (with_patch and is_step):
        return Solution(boundary)
    return Solution(boundary, minimal_patch(prober, boundary.before, boundary.after))


def by_reduction(
    prober: Prober, witnesses: Sequence[Target], solve: Callable[[Prober], Solution | None]
) -> Solution | None:
    """Solve a large model's small form, and believe that only if it holds for the large one."""
    if prober.repro.facts.nodes <= LARGE_MODEL or not (small := _reduced(prober, witnesses)):
        return None
    found = solve(small)
    if not found or not found.boundary.confirmed:
        return None
    built = found.patched.prober if found.patched else small
    original = replace(prober, flavour=built.flavour)
    patch = found.patched.patch if found.patched else None
    if not _holds(original, found.boundary.before, found.boundary.after, patch):
        return None
    note = (
        f"The search used a reduced model ({small.repro.facts.nodes} of {prober.repro.facts.nodes} "
        "nodes). Its answer was then confirmed on the whole model."
    )
    return replace(found, notes=(*found.notes, note))


def by_known_fix(
    prober: Prober, witnesses: Sequence[Target], first_good: str | None
) -> Solution | None:
    """The fix of a solved repro, where runs on that fix and its parent show it to be ours too."""
    ours = signature(prober.failure.seen, prober.failure.expect)
    alike = [
        each
        for each in prober.job.findings()
        if each.repro != prober.repro.id and each.duplicate_of is None and each.confirmed
        if (each.action, each.history) == (prober.action, prober.history.name)
        if each.first_fixed_release == first_good and each.failure
        if each.signature == ours or (each.signature or "")[:5] == (ours or "")[:5] == "wrong"
    ]
    for known in alike[:KNOWN_FIXES_TRIED]:
        try:
            if found := _shares(prober, witnesses, known):
                return found
        except BadInput:
            # Its commits have left the history.
            continue
    return None


def _shares(prober: Prober, witnesses: Sequence[Target], known: Finding) -> Solution | None:
    assert known.before_fix and known.after_fix
    before, after = map(prober.history.resolve, (known.before_fix, known.after_fix))
    if prober.skip & {before, after} or (
        prober.runs_wheel(before) and not _holds(prober, before, after, None)
    ):
        return None
    notes = [f"No search was needed: the fix of {known.name} is this model's fix too."]
    tried = prober
    if not _fits(prober, known) and (small := _reduced(prober, witnesses)) and _fits(small, known):
        tried = small
        notes.append(
            f"That fix's builds hold only some operators, so they ran the model reduced to "
            f"{small.repro.facts.nodes} of {prober.repro.facts.nodes} nodes. The whole model ran "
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


def _fits(prober: Prober, known: Finding) -> bool:
    """Whether the builds of a known fix hold every operator of this model."""
    if known.scope is None or known.scope.operators is None:
        return True
    facts = prober.repro.facts
    return set(facts.operators) - set(facts.functions) <= set(known.scope.operators)


def _holds(prober: Prober, before: str, after: str, patch: str | None) -> bool:
    failure = prober.failure
    return (
        failure.verdict(prober.observe(before)) is Verdict.same
        and failure.is_gone(prober.observe(after))
        and (not patch or failure.is_gone(prober.observe(before, patch)))
    )


def _reduced(prober: Prober, witnesses: Sequence[Target]) -> Prober | None:
    workspace, expect = prober.job.workspace, tuple(prober.failure.expect)
    has_fix = len(witnesses) > 1
    task = Task(action=prober.action, expect=expect, witnesses=tuple(witnesses), has_fix=has_fix)
    seen = prober.evidence.need_one(reduce_request(prober.repro, task), "Reducing the model")
    if seen.outcome != "ok":
        return None
    reduction = Reduction.model_validate(seen.answer)
    small = workspace.repros.get(reduction.reduced)
    return replace(
        prober,
        repro=small,
        failure=replace(prober.failure, expect=reduction.expect),
        scope=scope_for(workspace.settings, prober.action, small),
    )
