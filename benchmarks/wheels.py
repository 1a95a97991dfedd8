"""The disk that the demo leaves, and a sweep of the wheels on it, against the first release.

python -m benchmarks.wheels
"""

import sys
import tempfile
from pathlib import Path

from benchmarks.measuring import CHECKOUT, RELEASED, Cost, measure, ours, released_checkout

MODEL = CHECKOUT / "examples" / "function-missing-optional-input.onnxtxt"


def first_run(checkout: Path, folder: Path) -> tuple[int, Cost]:
    """The bytes of tools and wheels after the demo, and a sweep that knows no earlier run."""

    def run(home: str, *arguments: object) -> Cost:
        places = {"tools": folder / "tools", "repo": "published"}
        return ours(folder / home, *arguments, checkout=checkout, **places)

    run("demo", "demo")
    size = int(measure(["du", "-sB1", folder / "tools"]).output.split()[0])
    # The first may still fetch a wheel that the demo did not need.
    sweeps = [run(home, "find", MODEL, "--releases-only", "--json") for home in ("one", "two")]
    return size, sweeps[-1]


def main(folder: Path) -> None:
    size, sweep = first_run(CHECKOUT, folder / "today")
    print(f"today     {size / 1e9:.2f} GB  sweep {sweep}", flush=True)
    old_size, old = first_run(released_checkout(folder), folder / "before")
    print(f"{RELEASED}   {old_size / 1e9:.2f} GB  sweep {old}")
    if sweep.report["affected_releases"] != old.report["affected_releases"]:
        sys.exit("The two sweeps disagree.")
    print(f"{size / old_size:.2f} of the disk, and {sweep.cpu / old.cpu:.2f} of the CPU")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch))
