"""Which chains of commits lie between a failing release and a fixed one.

    o--o--B--o--o--F--o--o--G--o--o   main      B, G: branch points
           \\                 \\
            o--bad--pick      good              tags sit on release branches

The fix that people cherry-pick is F, so main from B is searched before the release branch.
"""

from collections.abc import Iterator, Sequence

from packaging.version import Version

from onnx_bisect.history.history import History

# ONNX has had up to 295 commits between two releases.
LOOK_BACK = 300


def between(history: History, start: str, end: str) -> list[str]:
    """From `start` to `end`; from where they fork if `start` is no ancestor."""
    chain = from_fork(history, start, end)
    # Packages are whole trees, so any two can be compared, related or not.
    return [start, *chain[1:]] if history.is_published else chain


def from_fork(history: History, other: str, end: str) -> list[str]:
    """From the last commit that `other` and `end` share, to `end`."""
    ours, theirs = history.lineage(other), history.lineage(end)
    shared = sum(a == b for a, b in zip(ours, theirs, strict=False))
    return list(theirs[max(shared - 1, 0) :])


def is_ancestor(history: History, commit: str, of: str) -> bool:
    return commit in history.lineage(of)


def commit_of(history: History, release: str) -> str | None:
    """A release's commit. A candidate has no tag: its line's branch point stands in for it."""
    if found := history.release(release):
        return found
    version = Version(release)
    tip = history.release_branches().get(f"{version.major}.{version.minor}")
    if not (tip and version.is_prerelease) or history.is_published:
        return None
    earlier = history.release(f"{version.major}.{version.minor}.{version.micro - 1}")
    return earlier or history.branch_point(tip)


def toward_fix(history: History, bad: str, goods: Sequence[str]) -> Iterator[list[str]]:
    """Chains to search in turn. `goods` are the commits of later good releases, oldest first."""
    if history.is_published:
        yield between(history, bad, goods[0] if goods else history.main())
        return
    start, main = history.branch_point(bad), history.main()
    points = (history.branch_point(good) for good in goods)
    later = [point for point in points if point != start and is_ancestor(history, start, point)]
    tips = [tip for tip in history.release_branches().values() if is_ancestor(history, bad, tip)]
    off_main = [each for each in (*goods, *tips) if history.branch_point(each) == start]
    # A fix that reached the first good release as a pick is on main before the next one forks.
    ends = [*list(dict.fromkeys(later))[:2], main]
    chains = [between(history, start, end) for end in dict.fromkeys(ends)]
    chains += [between(history, bad, end) for end in dict.fromkeys(off_main[:1] + off_main[-1:])]
    yield from (chain for chain in chains if len(chain) > 1)


def toward_origin(history: History, bad: str, sound: str | None) -> Iterator[list[str]]:
    """Chains that end in the failing commit `bad`, each reaching further back."""
    if sound and sound != bad:
        yield between(history, sound, bad)
    if not history.is_published:
        known = len(history.lineage(sound)) if sound else len(history.lineage(bad))
        yield list(history.lineage(bad)[max(known - LOOK_BACK, 0) :])
