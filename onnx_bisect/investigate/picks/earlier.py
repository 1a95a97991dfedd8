"""The earlier commits that a pick may need."""

import re
from collections.abc import Collection, Iterator, Sequence
from itertools import combinations, islice

from onnx_bisect.history.history import History

# The earlier commits that are considered, and the sets of them that are merged. A merge takes
# about 30 ms, and only a set that merges is built.
EARLIER_COMMITS = 12
MERGES = 300
SEARCHED_NAMES = 5


def earlier_sets(
    history: History,
    fix: str,
    chain: Sequence[str],
    inputs: re.Pattern[str],
    conflicting: Collection[str],
    missing: Sequence[str],
    likely: Collection[str] = (),
) -> Iterator[list[str]]:
    """Sets from `chain`, which is oldest first. Smallest first, and then the likeliest commits.

    The fix alone conflicts in the files `conflicting`, or lacks the names `missing`.
    """
    touched = set(history.describe([fix])[0].paths)
    defining = _defining(history, missing, chain)
    scores = {
        commit.id: 4 * (commit.id in defining)
        + 2 * any(path in conflicting for path in commit.paths)
        + any(inputs.fullmatch(path) for path in touched.intersection(commit.paths))
        + (commit.id in likely)
        for commit in history.describe(chain)
    }
    related = sorted(filter(scores.get, reversed(chain)), key=lambda commit: -scores[commit])
    sets = (
        sorted(chosen, key=chain.index)
        for size in range(1, EARLIER_COMMITS + 1)
        for chosen in combinations(related[:EARLIER_COMMITS], size)
    )
    return islice(sets, MERGES)


def _defining(history: History, names: Sequence[str], chain: Sequence[str]) -> set[str]:
    """The commits that brought in one of these names."""
    found = set()
    for name in names[:SEARCHED_NAMES] if chain else ():
        span = f"{chain[0]}^..{chain[-1]}"
        search = ("log", "--first-parent", "--format=%H", f"-S{name}", span, "--", "onnx")
        found.update(history.trees.run(*search).split())
    return found
