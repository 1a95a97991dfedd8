"""The minimal patch for a step that is known to fix a model."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import lru_cache

from onnx_bisect.core.markup import counted
from onnx_bisect.history.history import History
from onnx_bisect.history.trees import Trees
from onnx_bisect.investigate.prober import Prober
from onnx_bisect.investigate.suspects import relevance_at
from onnx_bisect.patch.changes import Change, Edit, changes_between, edited
from onnx_bisect.patch.moves import Moves
from onnx_bisect.patch.shrink import Shrinker, Trial
from onnx_bisect.search.failure import Verdict


@dataclass(frozen=True)
class Patched:
    patch: str | None
    is_minimal: bool
    notes: tuple[str, ...]
    # How it was built, which the next model with this failure can reuse.
    prober: Prober
    # It is all that the step changes in the C++ core.
    is_whole: bool = False


def minimal_patch(prober: Prober, before: str, after: str) -> Patched:
    history, budget = prober.history, prober.job.workspace.settings.patch_budget
    built = on_builds(prober, before)
    if built is None:
        why = prober.job.evidence.peek([replace(prober, use_wheels=False).request(before)])[0]
        how = f"does not build ({why.message})" if why and why.stage == "build" else "passes"
        note = f"There is no patch: our build of {history.label(before)} {how}, unlike its wheel."
        return Patched(None, False, (note,), prober)
    trees, old, new = history.trees, history.revision(before), history.revision(after)
    texts = trees.input_texts(old)
    relevance = relevance_at(built, before)
    reach = {*_reach(built, before), *_reach(built, after)}
    changes = [each for each in _changes(trees, old, new) if each.path in reach]
    # Of two that matter alike, the one that compiles sooner.
    ranked = sorted(changes, key=lambda c: (-relevance.of_change(c), not c.path.endswith(".cc")))
    tries = iter(range(1, budget + 1))

    def attempt(edits: frozenset[Edit]) -> Trial:
        hunks = counted(len(edits), "hunk")
        step = f"Shrinking the fix: try {next(tries)} of at most {budget}, with {hunks}"
        seen = built.observe(before, patch_of(trees, old, edits), step)
        is_broken = seen.outcome == "unbuildable"
        return Trial(built.failure.is_gone(seen), seen.log if is_broken else None)

    shrunk = Shrinker(texts, ranked, attempt, budget, _moves(trees, old, new)).shrink()
    notes = []
    if shrunk.edits:
        patch = patch_of(trees, old, shrunk.edits)
        if _builds_whole(built, before, patch, {edit.path for edit in shrunk.edits}):
            spent = (
                f"Shrinking stopped at its budget of {budget} builds; a smaller patch may exist."
            )
            is_whole = patch == core_diff(trees, old, new)
            told = () if shrunk.is_minimal else (spent,)
            return Patched(patch, shrunk.is_minimal, told, built, is_whole)
        notes.append("The fewest hunks that fix the model break other parts of ONNX's build.")
    else:
        notes.append(f"No part of the step fixed the model in {shrunk.trials} of {budget} builds.")
    if history.package(after):
        return Patched(None, False, tuple(notes), built)
    notes.append("The patch is the whole change to ONNX's C++ core.")
    return Patched(core_diff(trees, old, new), False, tuple(notes), built, is_whole=True)


def core_diff(trees: Trees, old: str, new: str) -> str:
    """The change between two trees, in the files that the C++ core is made from."""
    paths = changed_inputs(trees, old, new)
    return trees.diff(old, new, paths=paths) if paths else ""


def changed_inputs(trees: Trees, old: str, new: str) -> tuple[str, ...]:
    before, after = trees.inputs(old), trees.inputs(new)
    return tuple(sorted(path for path in before | after if before.get(path) != after.get(path)))


@lru_cache(maxsize=1024)
def patch_of(trees: Trees, tree: str, edits: frozenset[Edit]) -> str:
    return trees.diff(tree, trees.with_files(tree, edited(trees.input_texts(tree), edits)))


def splits_a_move(history: History, before: str, after: str, patch: str) -> bool:
    """Whether a stored patch holds one half of a move, as those of earlier versions may."""
    trees, old, new = history.trees, history.revision(before), history.revision(after)
    return _moves(trees, old, new).is_split_by(_changes(trees, old, trees.patched(old, patch)))


def on_builds(prober: Prober, before: str) -> Prober | None:
    """A prober for whatever goes wrong at `before`, on our own build of it."""
    seen = prober.observe(before)
    if prober.failure.verdict(seen) is Verdict.other:
        prober = replace(prober, failure=replace(prober.failure, seen=seen))
    return (
        prober.reproduced_in_any_build(before)
        if prober.runs_wheel(before)
        else replace(prober, use_wheels=False)
    )


@lru_cache(maxsize=16)
def _changes(trees: Trees, old: str, new: str) -> list[Change]:
    return changes_between(trees.input_texts(old), trees.input_texts(new))


@lru_cache(maxsize=16)
def _moves(trees: Trees, old: str, new: str) -> Moves:
    return Moves(trees.input_texts(old), _changes(trees, old, new))


def _reach(prober: Prober, commit: str) -> Mapping[str, str]:
    """The files that the build reads."""
    scope = None if prober.runtime else prober.scope
    return prober.job.workspace.builds.sources(commit, "", scope).files


def _builds_whole(prober: Prober, before: str, patch: str, paths: set[str]) -> bool:
    step = "Proving the patch on every file that it affects"
    return prober.failure.is_gone(prober.compiling(paths).observe(before, patch, step))
