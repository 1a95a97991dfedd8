"""A warm `check` of a working tree in which one file has changed, against `pip wheel`.

python -m benchmarks.check [--without-baseline]
"""

import sys
import tempfile
from contextlib import closing
from pathlib import Path

from benchmarks import baseline
from benchmarks.measuring import Cost, ours
from onnx_bisect.core.paths import KNOWN
from tests.support.packages import sources, with_function
from tests.support.repository import Repo

RELEASE = "1.14.1"
# The inference engine, the operators of the most repros, and a file of Python.
CHANGED = ("onnx/shape_inference/implementation.cc", "onnx/defs/tensor/defs.cc", "onnx/helper.py")


def make_clone(path: Path) -> Path:
    with closing(Repo(path)) as repo:
        repo.commit(sources(RELEASE), f"Import onnx {RELEASE}")
        repo.save()
        repo.git("reset", "--quiet", "--hard")
    return path


def check(home: Path, clone: Path) -> Cost:
    cost = ours(home, "check", "--known", "--base", "HEAD", "--at", clone, "--json")
    if cost.report["ran"] != len(list(KNOWN.iterdir())):
        sys.exit(f"Not every repro was run: {cost.report['headline']}")
    return cost


def after_changing(file: Path, home: Path, clone: Path) -> Cost:
    before = file.read_bytes()
    in_python = before + b"\n\ndef _step():\n    pass\n"
    file.write_bytes(in_python if file.suffix == ".py" else with_function(before, 1))
    cost = check(home, clone)
    file.write_bytes(before)
    if not cost.report["at"].endswith("+uncommitted") or cost.report["notes"]:
        sys.exit(f"The change was not built: {cost.report['headline']} {cost.report['notes']}")
    return cost


def main(folder: Path, with_baseline: bool) -> None:
    clone, home = make_clone(folder / "onnx"), folder / "home"
    # Tools are fetched beforehand, for both sides.
    ours(folder / "fetching", "doctor")
    print(f"{'cold, nothing changed':40} {check(home, clone)}", flush=True)
    costs = {name: after_changing(clone / name, home, clone) for name in CHANGED}
    for name, cost in costs.items():
        print(f"{name:40} {cost}", flush=True)
    if with_baseline:
        wheel = baseline.one_wheel(clone)
        print(f"{'pip wheel':40} {wheel}")
        for name, cost in costs.items():
            print(f"  {name}: {wheel.cpu / cost.cpu:.1f} times less CPU")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch), "--without-baseline" not in sys.argv)
