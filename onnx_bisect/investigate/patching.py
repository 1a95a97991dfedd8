"""The minimal patch for a step that is known to fix a model."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

from onnx_bisect.core.markup import counted
from onnx_bisect.core.observation import Frame
from onnx_bisect.history.trees import BUILD_INPUT, Trees
from onnx_bisect.investigate.prober import Prober
from onnx_bisect.investigate.suspects import relevance_at
from onnx_bisect.patch.changes import changes_between, edited
from onnx_bisect.patch.edits import Change, Edit
from onnx_bisect.patch.languages import is_python
from onnx_bisect.patch.moves import Moves
from onnx_bisect.patch.needs import as_errors
from onnx_bisect.patch.shrink import Shrinker, Shrunk, Trial
from onnx_bisect.search.failure import Verdict

QUICK = (".py", ".cc")


@dataclass(frozen=True)
class Patched:
    patch: str | None
    is_minimal: bool
    notes: tuple[str, ...]
    # How it was built, which the next model with this failure can reuse.
    prober: Prober
    # It is all that the step changes in the files that the build is made from.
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
    for changes in _likely_parts(built, before, after):
        if (shrunk := _shrink(built, before, after, changes)).edits:
            break
    whole, notes = core_diff(trees, old, new, built.inputs), []
    if shrunk.edits:
        if proven := _proven(built, before, shrunk.edits, changes):
            patch = patch_of(trees, old, proven)
            if not shrunk.is_minimal:
                notes.append(
                    f"Shrinking stopped at its budget of {budget} builds; "
                    "a smaller patch may exist."
                )
            if (includes := len(proven - shrunk.edits)) > 1:
                notes.append(
                    f"The patch has all {includes} #includes that the step adds to its files, "
                    "since it does not compile with none of them. Fewer may do."
                )
            return Patched(patch, not notes, tuple(notes), built, is_whole=patch == whole)
        notes.append("The fewest hunks that end the failure break other parts of ONNX's build.")
    else:
        tried = f"{shrunk.trials} of {budget} builds"
        notes.append(f"No part of the step fixed the {prober.repro.noun} in {tried}.")
    if history.package(after):
        return Patched(None, False, tuple(notes), built)
    notes.append(f"The patch is the whole change to {built.built_part}.")
    return Patched(whole, False, tuple(notes), built, is_whole=True)


def core_diff(trees: Trees, old: str, new: str, inputs: re.Pattern[str] = BUILD_INPUT) -> str:
    """The change between two trees, in the files that a build is made from."""
    paths = changed_inputs(trees, old, new, inputs)
    return trees.diff(old, new, paths=paths) if paths else ""


def changed_inputs(
    trees: Trees, old: str, new: str, inputs: re.Pattern[str] = BUILD_INPUT
) -> tuple[str, ...]:
    before, after = trees.inputs(old, inputs), trees.inputs(new, inputs)
    return tuple(sorted(path for path in before | after if before.get(path) != after.get(path)))


@lru_cache(maxsize=1024)
def patch_of(trees: Trees, tree: str, edits: frozenset[Edit]) -> str:
    texts = {edit.path: trees.text(tree, edit.path) for edit in edits}
    return trees.diff(tree, trees.with_files(tree, edited(texts, edits)))


def splits_a_move(prober: Prober, before: str, after: str, patch: str) -> bool:
    """Whether a stored patch holds one half of a move, as those of earlier versions may."""
    history, inputs = prober.history, prober.inputs
    trees, old, new = history.trees, history.revision(before), history.revision(after)
    patched = _changes(trees, old, trees.patched(old, patch), inputs)
    return _moves(trees, old, new, inputs).is_split_by(patched)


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


def _likely_parts(prober: Prober, before: str, after: str) -> list[list[Change]]:
    """The changes to look for the patch in, in turn: those of one language before all of them.

    A try with Python alone compiles nothing, and one with C++ alone cannot trip over Python.
    """
    history = prober.history
    step = _changes(history.trees, *map(history.revision, (before, after)), prober.inputs)
    reach = {*_reach(prober, before), *_reach(prober, after)}
    python = [each for each in step if is_python(each.path)]
    native = [each for each in step if each.path in reach]
    if not (python and native):
        return [python + native]
    return [native if _is_fixed_natively(prober, before, after) else python, python + native]


def _is_fixed_natively(prober: Prober, before: str, after: str) -> bool:
    """Whether the old Python passes on the new native part, which a wheel or a build has ready."""
    history, step = prober.history, "Trying the old Python on the new C++"
    if replace(prober, use_wheels=True).runs_wheel(after):
        overlay = prober.job.workspace.targets.overlay(before, after)
        request = prober.request(before).model_copy(update={"target": overlay})
        return prober.failure.is_gone(prober.evidence.need_one(request, step))
    trees, old, new = history.trees, history.revision(before), history.revision(after)
    paths = [path for path in changed_inputs(trees, old, new, prober.inputs) if not is_python(path)]
    return prober.failure.is_gone(prober.observe(before, trees.diff(old, new, paths=paths), step))


def _shrink(prober: Prober, before: str, after: str, changes: Sequence[Change]) -> Shrunk:
    history, budget = prober.history, prober.job.workspace.settings.patch_budget
    trees, old, new = history.trees, history.revision(before), history.revision(after)
    relevance = relevance_at(prober, before)
    # Of two that matter alike, the one that compiles sooner.
    ranked = sorted(
        changes, key=lambda each: (-relevance.of_change(each), not each.path.endswith(QUICK))
    )
    tries = iter(range(1, budget + 1))

    def attempt(edits: frozenset[Edit]) -> Trial:
        hunks = counted(len(edits), "hunk")
        step = f"Shrinking the fix: try {next(tries)} of at most {budget}, with {hunks}"
        seen = prober.observe(before, patch_of(trees, old, edits), step)
        if seen.outcome == "unbuildable":
            return Trial(False, seen.log)
        if prober.failure.is_gone(seen):
            return Trial(True)
        is_same = prober.failure.verdict(seen) is Verdict.same
        return Trial(False, None if is_same else as_errors(seen))

    def entered(edits: frozenset[Edit]) -> Sequence[Frame]:
        return prober.traced(before, patch_of(trees, old, edits)).executed

    texts, moves = trees.input_texts(old, prober.inputs), _moves(trees, old, new, prober.inputs)
    return Shrinker(texts, ranked, attempt, budget, moves, entered).shrink()


@lru_cache(maxsize=16)
def _changes(trees: Trees, old: str, new: str, inputs: re.Pattern[str]) -> list[Change]:
    return changes_between(trees.input_texts(old, inputs), trees.input_texts(new, inputs))


@lru_cache(maxsize=16)
def _moves(trees: Trees, old: str, new: str, inputs: re.Pattern[str]) -> Moves:
    return Moves(trees.input_texts(old, inputs), _changes(trees, old, new, inputs))


def _reach(prober: Prober, commit: str) -> Mapping[str, str]:
    """The files that the compiler reads."""
    scope = None if prober.runtime else prober.scope
    return prober.job.workspace.builds.sources(commit, "", scope).files


def _proven(
    prober: Prober, before: str, edits: frozenset[Edit], changes: Sequence[Change]
) -> frozenset[Edit] | None:
    """The edits, if every file that they affect compiles by itself, and the model is fixed.

    Within a batch, a header may have done without an #include that it needs. Then those that the
    step adds to these files come too.
    """
    trees, old = prober.history.trees, prober.history.revision(before)
    step, paths = "Proving the patch on every file that it affects", {each.path for each in edits}
    added = (each for each in changes if (each.kind, each.how) == ("include", "added"))
    includes = {edit for each in added if each.path in paths for edit in each.edits}
    for tried in dict.fromkeys([edits, edits | includes]):
        seen = prober.compiling(paths).observe(before, patch_of(trees, old, tried), step)
        if seen.outcome != "unbuildable":
            return tried if prober.failure.is_gone(seen) else None
    return None
