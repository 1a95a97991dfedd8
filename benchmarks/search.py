"""The search against `git bisect run` with `pip wheel`, on one history that really builds.

python -m benchmarks.search DATA [--without-baseline | --one-step] [--without-replay] [--cold]
"""

import os
import shutil
import sys
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from statistics import mean, median
from typing import TypeVar

from benchmarks import baseline, replay
from benchmarks.history import COMMITS, Bug, Made, make_history
from benchmarks.measuring import Cost, ours
from onnx_bisect.builds.cache import size_of
from onnx_bisect.core.observation import RunRequest
from onnx_bisect.core.settings import Settings
from onnx_bisect.workspace import Workspace

T = TypeVar("T")
# A shared machine's speed can halve for seconds on end. A step of the baseline averages that out,
# but one warm search does not. So those are repeated before, between and after the steps.
WARM_ROUNDS = 3
BASELINE_TURNS = 2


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
def copy_of(home: Path) -> Iterator[Path]:
    """So that no search finds the runs of an earlier one."""
    with tempfile.TemporaryDirectory(dir=home.parent) as copy:
        yield shutil.copytree(home, Path(copy, "home"), copy_function=os.link)


def warm_turn(home: Path, repo: Path, made: Made) -> Iterator[tuple[Bug, float]]:
    for bug in made.bugs * WARM_ROUNDS:
        with copy_of(home) as copy:
            cost = find(copy, repo, made, bug)
        print(f"warm {bug.name:32} {cost}")
        yield bug, cost.cpu


def baseline_steps(repo: Path, made: Made, flags: Sequence[str]) -> Iterator[tuple[str, float]]:
    """Each run of a baseline, with the CPU of one of its steps."""
    if "--one-step" in flags:
        # Without ccache each step starts from a clean tree, so all cost alike.
        for _ in range(BASELINE_TURNS):
            print("one step of the baseline", cost := baseline.one_wheel(repo))
            yield "the baseline", cost.cpu
    elif "--without-baseline" not in flags:
        for name, ccache in (("the baseline", False), ("the baseline with ccache", True)):
            cost, steps = baseline.bisect(repo, made, made.bugs[1], ccache)
            print(f"{name} {cost} {steps} steps")
            yield name, cost.cpu / steps


def main(shared: Path, folder: Path, flags: Sequence[str]) -> None:
    made = make_history(repo := folder / "onnx", shared)
    print(
        f"{COMMITS} commits: {made.touching_core} touch the core, {made.touching_headers} a header"
    )
    # Tools and wheels are fetched beforehand, for both sides.
    ours(folder / "fetching", "demo")
    cold = []
    for bug in made.bugs:
        cost = find(home := folder / bug.name, repo, made, bug)
        cold.append((bug, cost.cpu))
        print(
            f"cold {bug.name:32} {cost} {cost.report['builds']} builds, {cache_mib(home):.0f} MiB"
        )
    built = None if "--cold" in flags else warmed(folder, repo, made)
    warm, steps = [*warm_turn(built, repo, made)] if built else [], []
    for step in baseline_steps(repo, made, flags):
        steps.append(step)
        warm += warm_turn(built, repo, made) if built else []
    if built:
        small_things(built, repo, made)
    counts = {bug: baseline.steps_for(repo, made, bug) for bug in made.bugs}
    for name, seconds in means(steps).items():
        print(f"against {name}, at {seconds:.0f} CPU-s a step")
        for kind, costs in (("cold", means(cold)), ("warm", means(warm))):
            if ratios := [round(seconds * counts[bug] / cpu, 1) for bug, cpu in costs.items()]:
                print(f"  {kind}: {median(ratios)} times less CPU {ratios}")


def means(samples: Sequence[tuple[T, float]]) -> dict[T, float]:
    return {key: mean(cpu for each, cpu in samples if each == key) for key, _ in samples}


if __name__ == "__main__":
    data = Path(sys.argv[1]).resolve()
    with tempfile.TemporaryDirectory() as scratch:
        main(data, Path(scratch), sys.argv[2:])
    if "--without-replay" not in sys.argv:
        replay.main(data)
