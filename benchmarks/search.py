"""The search against `git bisect run` with `pip wheel`, on one history that really builds.

python -m benchmarks.search DATA [--without-baseline | --one-step] [--without-replay] [--cold]
"""

import shutil
import sys
import tempfile
import time
from collections.abc import Iterator, Sequence
from pathlib import Path
from statistics import median

from benchmarks import baseline, replay
from benchmarks.history import COMMITS, Bug, Made, make_history
from benchmarks.measuring import Cost, ours
from onnx_bisect.builds.cache import size_of
from onnx_bisect.core.observation import RunRequest
from onnx_bisect.core.settings import Settings
from onnx_bisect.workspace import Workspace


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


def warm(folder: Path, repo: Path, made: Made) -> dict[Bug, Cost]:
    costs = {}
    home = folder / "warm"
    ours(home, "warm", made.first, "--repo", repo)
    one = cache_mib(home)
    warming = ours(home, "warm", f"{made.first}..{made.last}", "--repo", repo, "--json")
    each = (cache_mib(home) - one) / (warming.report["commits"] - 1)
    print(f"warming {warming} {warming.report['builds']} builds, {each:.1f} MiB a commit")
    for bug in made.bugs:
        costs[bug] = find(home, repo, made, bug)
        print(f"warm {bug.name:32} {costs[bug]}")
    small_things(home, repo, made)
    return costs


def baseline_steps(repo: Path, made: Made, flags: Sequence[str]) -> Iterator[tuple[str, float]]:
    """Each baseline, with the CPU of one of its steps."""
    if "--one-step" in flags:
        # Without ccache each step starts from a clean tree, so all cost alike.
        cost = baseline.one_wheel(repo)
        yield f"one step of the baseline {cost}", cost.cpu
    elif "--without-baseline" not in flags:
        for ccache in (False, True):
            cost, steps = baseline.bisect(repo, made, made.bugs[1], ccache)
            yield f"baseline{' with ccache' * ccache} {cost} {steps} steps", cost.cpu / steps


def main(shared: Path, folder: Path, flags: Sequence[str]) -> None:
    made = make_history(repo := folder / "onnx", shared)
    print(
        f"{COMMITS} commits: {made.touching_core} touch the core, {made.touching_headers} a header"
    )
    # Tools and wheels are fetched beforehand, for both sides.
    ours(folder / "fetching", "demo")
    cold = {}
    for bug in made.bugs:
        cold[bug] = cost = find(home := folder / bug.name, repo, made, bug)
        print(
            f"cold {bug.name:32} {cost} {cost.report['builds']} builds, {cache_mib(home):.0f} MiB"
        )
    costs_of = (
        {"cold": cold} if "--cold" in flags else {"cold": cold, "warm": warm(folder, repo, made)}
    )
    for title, step in baseline_steps(repo, made, flags):
        print(title)
        theirs = {bug: step * baseline.steps_for(repo, made, bug) for bug in made.bugs}
        for name, costs in costs_of.items():
            ratios = [round(theirs[bug] / costs[bug].cpu, 1) for bug in made.bugs]
            print(f"  {name}: {median(ratios)} times less CPU {ratios}")


if __name__ == "__main__":
    data = Path(sys.argv[1]).resolve()
    with tempfile.TemporaryDirectory() as scratch:
        main(data, Path(scratch), sys.argv[2:])
    if "--without-replay" not in sys.argv:
        replay.main(data)
