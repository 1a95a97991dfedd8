"""The earlier commits that a pick may need."""

import re
from collections.abc import Collection, Iterator, Sequence
from functools import lru_cache
from itertools import combinations, islice

from onnx_bisect.history.history import History
from onnx_bisect.history.trees import Trees

# The earlier commits that are considered, and the sets of them that are merged. A merge takes
# about 30 ms, and only a set that merges is built.
EARLIER_COMMITS = 12
MERGES = 300
SEARCHED_NAMES = 5
OLD_LINES = re.compile(r"^@@ -(\d+)(?:,(\d+))? ", re.M)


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
    if not chain:
        return iter(())
    trees, span = history.trees, f"{chain[0]}^..{chain[-1]}"
    touched = set(history.describe([fix])[0].paths)
    defining = _defining(trees, tuple(missing[:SEARCHED_NAMES]), span).union(
        *(_last_to_write(trees, fix, path) for path in touched.intersection(conflicting))
    )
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


@lru_cache(maxsize=1024)
def _defining(trees: Trees, names: tuple[str, ...], span: str) -> frozenset[str]:
    """The commits that brought in one of these names."""
    search = ("log", "--first-parent", "--format=%H")
    found = (trees.run(*search, f"-S{name}", span, "--", "onnx") for name in names)
    return frozenset("".join(found).split())


@lru_cache(maxsize=1024)
def _last_to_write(trees: Trees, fix: str, path: str) -> frozenset[str]:
    """The commits that wrote the lines which the fix changes, or those next to them."""
    hunks = OLD_LINES.findall(trees.diff(f"{fix}^", fix, "-U1", paths=[path]))
    ranges = [f"-L{first},+{count or 1}" for first, count in hunks if count != "0"]
    if not ranges:
        return frozenset()
    blamed = trees.run("blame", "--first-parent", "-ls", *ranges, f"{fix}^", "--", path)
    return frozenset(line.partition(" ")[0] for line in blamed.split("\n"))
