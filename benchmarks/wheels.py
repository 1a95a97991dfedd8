"""The disk that the demo leaves, and a sweep of the wheels on it, against the first release.

python -m benchmarks.wheels
"""

import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path
from statistics import median

from benchmarks.measuring import CHECKOUT, RELEASED, Cost, measure, ours, released_checkout

MODEL = CHECKOUT / "examples" / "function-missing-optional-input.onnxtxt"
# One sweep's CPU varies by a fifth, so the two sides take turns and the medians count.
TURNS = 7


@dataclass(frozen=True)
class Side:
    checkout: Path
    folder: Path

    def run(self, home: str, *arguments: object) -> Cost:
        places = {"tools": self.folder / "tools", "repo": "published"}
        return ours(self.folder / home, *arguments, checkout=self.checkout, **places)

    def bytes_after_demo(self) -> int:
        self.run("demo", "demo")
        return int(measure(["du", "-sB1", self.folder / "tools"]).output.split()[0])

    def sweep(self, turn: int) -> Cost:
        """In a home that knows no earlier run."""
        return self.run(f"home-{turn}", "find", MODEL, "--releases-only", "--json")


def main(folder: Path) -> None:
    sides = Side(CHECKOUT, folder / "today"), Side(released_checkout(folder), folder / "before")
    sizes = [side.bytes_after_demo() for side in sides]
    # The first turn may still fetch a wheel that the demo did not need.
    _, *turns = ([side.sweep(turn) for side in sides] for turn in range(TURNS + 1))
    medians = []
    for name, size, sweeps in zip(
        ("today", RELEASED), sizes, zip(*turns, strict=True), strict=True
    ):
        seconds = sorted(round(each.cpu, 2) for each in sweeps)
        medians.append(median(seconds))
        print(f"{name:8} {size / 1e9:.2f} GB  sweep {medians[-1]} CPU-s, of {seconds}")
    if len({tuple(each.report["affected_releases"]) for turn in turns for each in turn}) > 1:
        sys.exit("The sweeps disagree.")
    print(f"{sizes[0] / sizes[1]:.2f} of the disk, and {medians[0] / medians[1]:.3f} of the CPU")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch))
