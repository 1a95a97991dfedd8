"""Which commits to suspect first: those that change what the failing run went through."""

import re
from collections.abc import Sequence
from functools import lru_cache

from onnx_bisect.history.history import History
from onnx_bisect.history.trees import BUILD_INPUT
from onnx_bisect.investigate.prober import Prober
from onnx_bisect.patch.edits import Change
from onnx_bisect.patch.kept_changes import changed_pieces
from onnx_bisect.patch.relevance import ELSEWHERE, Relevance

# A commit that touches this many files is a clean-up, and less likely the fix of one bug.
SWEEPING = 6


def relevance_at(prober: Prober, failing: str) -> Relevance:
    history = prober.history
    texts = history.trees.input_texts(history.revision(failing), prober.inputs)
    return Relevance(texts, prober.traced(failing), prober.repro.facts.operators)


def weigh(
    history: History,
    relevance: Relevance,
    steps: Sequence[tuple[str, str]],
    inputs: re.Pattern[str] = BUILD_INPUT,
) -> list[float]:
    """A weight for each (parent, commit), from its changes to `inputs`."""
    weights = []
    for paths, changes in changes_of(history, tuple(steps), inputs):
        scores = list(map(relevance.of_change, changes))
        score = max(scores or map(relevance.of_file, paths), default=ELSEWHERE)
        weights.append(max(score * min(SWEEPING / max(len(paths), 1), 1), ELSEWHERE))
    return weights


@lru_cache(maxsize=32)
def changes_of(
    history: History, steps: tuple[tuple[str, str], ...], inputs: re.Pattern[str]
) -> list[tuple[tuple[str, ...], list[Change]]]:
    """Remembered, since every search in a range weighs all of its commits."""
    found = []
    for step, about in zip(steps, history.describe([each for _, each in steps]), strict=True):
        paths = tuple(filter(inputs.fullmatch, about.paths))
        found.append((paths, changed_pieces(history.trees, *step, paths)))
    return found
