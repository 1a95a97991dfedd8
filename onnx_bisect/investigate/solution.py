"""The fix of one failure: the step that made it, and the patch within that step."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace

from onnx_bisect.core.observation import Target
from onnx_bisect.investigate.boundary import Boundary, bisect_fix
from onnx_bisect.investigate.patching import Patched, minimal_patch
from onnx_bisect.investigate.prober import Prober
from onnx_bisect.repro.reduce.task import Reduction, Task
from onnx_bisect.runners.reducer import reduce_request
from onnx_bisect.runners.targets import scope_for
from onnx_bisect.search.failure import Verdict

# A model with more nodes is reduced first: fewer operators make smaller builds, which fewer
# commits change.
LARGE_MODEL = 50


@dataclass(frozen=True)
class Solution:
    boundary: Boundary
    # Runs that had to pass before a pass was believed.
    repeats: int
    patched: Patched | None = None
    duplicate_of: str | None = None
    notes: tuple[str, ...] = ()


def search(
    prober: Prober,
    failing: str,
    chains: Iterable[Sequence[str]],
    with_patch: bool,
    trust_end: bool = True,
) -> Solution | None:
    boundary = bisect_fix(prober, failing, chains, trust_end)
    if boundary is None:
        return None
    # Across a gap in a real history, a patch would pass for the commit that could not be named.
    is_step = boundary.confirmed or prober.history.package(boundary.after)
    prober.evidence.tell(_sentence(prober, boundary))
    if not (with_patch and is_step):
        return Solution(boundary, prober.repeats, notes=prober.notes)
    patched = minimal_patch(prober, boundary.before, boundary.after)
    return Solution(boundary, patched.prober.repeats, patched, notes=patched.prober.notes)


def _sentence(prober: Prober, found: Boundary) -> str:
    history = prober.history
    stand_in = (
        "The fix of the script's model" if prober.job.repro.script else "The reduced model's fix"
    )
    whose = "The fix" if prober.repro.id == prober.job.repro.id else stand_in
    if found.commit:
        subject = history.describe([found.commit])[0].subject
        return f"{whose} is {history.label(found.commit)}: {subject}"
    return f"{whose} lies after {history.label(found.before)}, up to {history.label(found.after)}."


def by_reduction(
    prober: Prober, witnesses: Sequence[Target], solve: Callable[[Prober], Solution | None]
) -> Solution | None:
    """Solve a large model's small form, and believe that only if it holds for the large one."""
    # A package is always built whole, so a smaller model would save nothing.
    is_large = prober.repro.facts.nodes > LARGE_MODEL and not prober.is_package
    if not is_large or not (small := _reduced(prober, witnesses)):
        return None
    found = solve(small)
    if not found or not found.boundary.confirmed:
        return None
    built = found.patched.prober if found.patched else small
    original = replace(prober, flavour=built.flavour)
    patch = found.patched.patch if found.patched else None
    if not holds(original, found.boundary.before, found.boundary.after, patch):
        return None
    note = (
        f"The search used a reduced model ({small.repro.facts.nodes} of {prober.repro.facts.nodes} "
        "nodes). Its answer was then confirmed on the whole model."
    )
    return replace(found, notes=(*found.notes, note))


def with_duplicate(prober: Prober, found: Solution) -> Solution:
    """Name an earlier repro that has the same fix. That labels the answer, and never changes it."""
    ours, patch = found.boundary, found.patched.patch if found.patched else None
    for known in prober.job.findings_with(after_fix=ours.after) if ours.confirmed else ():
        is_other = known.repro != prober.repro.id and known.confirmed and not known.duplicate_of
        is_same_step = known.history == prober.history.name
        # A step between two packages holds many fixes, which only the patch tells apart.
        if is_other and is_same_step and (ours.commit or (patch and patch == known.patch)):
            note = f"{known.name} has the same fix."
            return replace(found, duplicate_of=known.repro, notes=(*found.notes, note))
    return found


def holds(prober: Prober, before: str, after: str, patch: str | None) -> bool:
    failure = prober.failure
    return (
        failure.verdict(prober.observe(before)) is Verdict.same
        and failure.is_gone(prober.observe(after))
        and (not patch or failure.is_gone(prober.observe(before, patch)))
    )


def _reduced(prober: Prober, witnesses: Sequence[Target]) -> Prober | None:
    workspace, expect = prober.job.workspace, tuple(prober.failure.expect)
    has_fix = len(witnesses) > 1
    task = Task(
        action=prober.action,
        expect=expect,
        witnesses=tuple(witnesses),
        has_fix=has_fix,
        seconds=prober.job.workspace.settings.reduce_seconds,
    )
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
