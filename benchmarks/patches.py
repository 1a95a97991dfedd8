"""The CPU of a minimal patch against that of its search, for each case among the bugs.

python -m benchmarks.patches DATA [CASE...]
"""

import math
import sys
import tempfile
from pathlib import Path
from statistics import median

from benchmarks.history import make_case_history
from benchmarks.measuring import ours
from tests.support import cases

# A case that needs more builds counts as worse than all others, so it is not waited for.
BUDGET = 25


def ratio_for(shared: Path, name: str, folder: Path) -> float:
    case = cases.load(shared, name)
    bad, good = case["bad"], case["first_fixed_release"]
    fix = make_case_history(repo := folder / "onnx", shared, bad, good)
    asked = ("find", *case["arguments"], "--bad", bad, "--repo", repo, "--json")
    search = ours(folder / "home", *asked, "--no-patch")
    if search.report["fix_commit"] != fix:
        sys.exit(f"{name}: wrong answer: {search.report['headline']}")
    # It replays the search, whose runs are stored, and then shrinks.
    patch = ours(folder / "home", *asked, patch_budget=BUDGET)
    found, builds = patch.report["patch"], patch.report["builds"] - search.report["builds"]
    is_found = builds <= BUDGET and cases.changed_files(found) <= set(case["fix_files"])
    size = f"{cases.changed_lines(found)} lines" if is_found else "no small patch"
    print(
        f"{name:32} search {search.cpu:4.0f} s, {search.report['builds']} builds; "
        f"patch {patch.cpu:4.0f} s, {builds} builds, {size}: {patch.cpu / search.cpu:.2f}",
        flush=True,
    )
    return patch.cpu / search.cpu if is_found else math.inf


if __name__ == "__main__":
    data, ratios = Path(sys.argv[1]).resolve(), list[float]()
    for each in sys.argv[2:] or cases.NAMES:
        with tempfile.TemporaryDirectory() as scratch:
            # Tools and wheels are fetched beforehand.
            if not ratios:
                ours(Path(scratch, "fetching"), "demo")
            ratios.append(ratio_for(data, each, Path(scratch)))
    print(f"At the median, a patch takes {median(ratios):.2f} of the CPU of its search.")
