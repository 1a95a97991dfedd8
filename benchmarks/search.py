"""The search against `git bisect run` with `pip wheel`, on one history that really builds.

python -m benchmarks.search DATA [--without-baseline | --one-step] [--without-replay] [--cold]
"""

import os
import shutil
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from statistics import mean, median

from benchmarks import baseline, replay
from benchmarks.history import COMMITS, Bug, Made, make_history
from benchmarks.measuring import Cost, ours
from onnx_bisect.builds.cache import size_of
from onnx_bisect.core.observation import RunRequest
from onnx_bisect.core.settings import Settings
from onnx_bisect.workspace import Workspace

Baseline = Callable[[], float]


def find(home: Path, repo: Path, made: Made, bug: Bug) -> Cost:
    """With no patch, which the baseline does not make either."""
    ends = ("--bad", made.first, "--good", made.last, "--repo", repo)
    cost = ours(home, "find", bug.model, *bug.options, *ends, "--no-patch", "--json")
    if cost.report["fix_commit"] != bug.fix:
        sys.exit(f"{bug.name}: wrong answer: {cost.report['headline']}")
    return cost


def cache_mib(home: Path) -> float:
    return (size_of(home / "builds") + size_of(home / "ccache")) / 2**20


def small_things(home: Path, repo: Path, made: Made) -> None:
    bug, workspace = made.bugs[1], Workspace(Settings(home=home, repo=str(repo)))
    request = RunRequest(
        repro=workspace.repros.add(bug.model).id,
        action="infer",
        target=workspace.targets.build(made.last),
    )
    runs = []
    for _ in range(11):
        started = time.monotonic()
        workspace.perform(request)
        runs.append(time.monotonic() - started)
    print(f"a run on a cached build   {median(runs):.3f} s")
    shutil.rmtree(home / "observations")
    print("triage and a sweep of every wheel", ours(home, "find", bug.model, "--releases-only"))
    print(f"--help                    {median(ours(home, '--help').wall for _ in range(11)):.2f} s")


def warmed(folder: Path, repo: Path, made: Made) -> Path:
    """A home that holds the builds of the whole range."""
    home = folder / "warm"
    ours(home, "warm", made.first, "--repo", repo)
    one = cache_mib(home)
    warming = ours(home, "warm", f"{made.first}..{made.last}", "--repo", repo, "--json")
    each = (cache_mib(home) - one) / (warming.report["commits"] - 1)
    print(f"warming {warming} {warming.report['builds']} builds, {each:.1f} MiB a commit")
    return home


@contextmanager
def new_home(folder: Path, like: Path | None = None) -> Iterator[Path]:
    """So that no search finds the runs of an earlier one."""
    with tempfile.TemporaryDirectory(dir=folder) as scratch:
        home = Path(scratch, "home")
        yield shutil.copytree(like, home, copy_function=os.link) if like else home


def baselines(repo: Path, made: Made, flags: Sequence[str]) -> dict[str, Baseline]:
    """Each runs, and gives the CPU of one of its steps."""

    def one_step() -> float:
        # Without ccache each step starts from a clean tree, so all cost alike.
        print("one step of the baseline", cost := baseline.one_wheel(repo))
        return cost.cpu

    def in_full(ccache: bool) -> float:
        cost, steps = baseline.bisect(repo, made, made.bugs[1], ccache)
        print(f"the baseline {cost} {steps} steps")
        return cost.cpu / steps

    if "--one-step" in flags:
        return {"the baseline": one_step}
    return {"the baseline": partial(in_full, False), "ccache": partial(in_full, True)}


def searches(
    folder: Path, repo: Path, made: Made, built: Path | None, is_enough: Callable[[], bool]
) -> dict[str, dict[Bug, float]]:
    """The mean CPU of each cold and warm search. They are repeated until it is enough."""
    seconds: dict[str, dict[Bug, list[float]]] = defaultdict(lambda: defaultdict(list))

    def repeat(kind: str, bugs: Sequence[Bug], like: Path | None) -> None:
        while True:
            for bug in bugs:
                with new_home(folder, like) as home:
                    cost = find(home, repo, made, bug)
                    builds = f"{cost.report['builds']} builds, {cache_mib(home):.0f} MiB"
                print(f"{kind} {bug.name:32} {cost} {builds * (not like)}")
                seconds[kind][bug].append(cost.cpu)
            if is_enough():
                return

    with ThreadPoolExecutor(len(made.bugs) + 1) as pool:
        lanes = [pool.submit(repeat, "cold", [bug], None) for bug in made.bugs]
        lanes += [pool.submit(repeat, "warm", made.bugs, built)] if built else []
    for lane in lanes:
        lane.result()
    return {kind: {bug: mean(seconds[kind][bug]) for bug in made.bugs} for kind in sorted(seconds)}


def compare(folder: Path, repo: Path, made: Made, built: Path | None, flags: Sequence[str]) -> None:
    """Repeats our searches for as long as each baseline runs, and beside it.

    A shared machine's speed can halve from one minute to the next, so both need the same minutes.
    """
    steps = {bug: baseline.steps_for(repo, made, bug) for bug in made.bugs}
    for name, theirs in baselines(repo, made, flags).items():
        print(f"beside {name}:")
        with ThreadPoolExecutor(1) as pool:
            step = pool.submit(theirs)
            measured = searches(folder, repo, made, built, step.done)
        for kind, means in measured.items():
            ratios = [round(step.result() * steps[bug] / cpu, 1) for bug, cpu in means.items()]
            seconds = [round(cpu, 2) for cpu in means.values()]
            print(f"  {kind}: {median(ratios)} times less CPU {ratios}, at {seconds} CPU-s")


def main(shared: Path, folder: Path, flags: Sequence[str]) -> None:
    made = make_history(repo := folder / "onnx", shared)
    print(
        f"{COMMITS} commits: {made.touching_core} touch the core, {made.touching_headers} a header"
    )
    # Tools and wheels are fetched beforehand, for both sides.
    ours(folder / "fetching", "demo")
    for bug in made.bugs:
        ours(folder / "fetching", "find", bug.model, *bug.options, "--releases-only")
    built = None if "--cold" in flags else warmed(folder, repo, made)
    if "--without-baseline" in flags:
        searches(folder, repo, made, built, is_enough=lambda: True)
    else:
        compare(folder, repo, made, built, flags)
    if built:
        small_things(built, repo, made)


if __name__ == "__main__":
    data = Path(sys.argv[1]).resolve()
    with tempfile.TemporaryDirectory() as scratch:
        main(data, Path(scratch), sys.argv[2:])
    if "--without-replay" not in sys.argv:
        replay.main(data)
