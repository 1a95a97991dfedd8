"""The search for a fix in ONNX's Python, against `git bisect run` with `pip wheel`.

python -m benchmarks.python_fix DATA [--without-baseline]
"""

import shutil
import sys
import tempfile
from pathlib import Path

from benchmarks import baseline
from benchmarks.history import COMMITS, Bug, make_python_history
from benchmarks.measuring import Cost, ours


def find(home: Path, repo: Path, bug: Bug) -> Cost:
    """With no patch, which the baseline does not make either."""
    cost = ours(home, "find", bug.model, *bug.options, "--repo", repo, "--no-patch", "--json")
    if cost.report["fix_commit"] != bug.fix:
        sys.exit(f"{bug.name}: wrong answer: {cost.report['headline']}")
    return cost


def keep_only_native_parts(home: Path) -> None:
    shutil.rmtree(home / "observations")
    for site in home.glob("builds/*/site"):
        shutil.rmtree(site.parent)


def main(shared: Path, folder: Path, with_baseline: bool) -> None:
    made = make_python_history(repo := folder / "onnx", shared)
    (bug,) = made.bugs
    print(
        f"{COMMITS} commits: {made.touching_core} touch the core, {made.touching_headers} a header"
    )
    # Tools and wheels are fetched beforehand, for both sides.
    ours(folder / "fetching", "find", bug.model, "--releases-only")
    costs = {"cold": find(home := folder / "home", repo, bug)}
    compiled = len(list(home.glob("builds/*/module")))
    keep_only_native_parts(home)
    costs["native parts built"] = find(home, repo, bug)
    for name, cost in costs.items():
        print(f"{name:20} {cost}", flush=True)
    print(f"{compiled} native parts were compiled")
    if with_baseline:
        step, steps = baseline.one_step(repo, bug), baseline.steps_for(repo, made, bug)
        print(f"{'a baseline step':20} {step}, of which git takes {steps}")
        for name, cost in costs.items():
            print(f"  {name}: {step.cpu * steps / cost.cpu:.1f} times less CPU")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(sys.argv[1]).resolve(), Path(scratch), "--without-baseline" not in sys.argv)
