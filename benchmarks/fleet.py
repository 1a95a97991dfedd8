"""The CPU of many searches at once, with all servers and workers, against the first release.

python -m benchmarks.fleet [COUNT...]
"""

import sys
import tempfile
from functools import partial
from pathlib import Path

from benchmarks.measuring import CHECKOUT, RELEASED, measure, released_checkout, with_bytecode
from benchmarks.pace import Paced, paced

# Each checkout has this function, and runs it on its own code.
PROGRAM = """
import contextlib, sys
from benchmarks.service import Postgres, many_jobs
with contextlib.closing(Postgres()) as server:
    many_jobs(server, int(sys.argv[1]))
"""


def searches(checkout: Path, count: int) -> Paced:
    command = [sys.executable, "-c", PROGRAM, count]
    run = paced(partial(measure, command, with_bytecode(checkout)))
    print(f"{run}  {run.cost.output.strip()}", flush=True)
    return run


def main(folder: Path, count: int, *more: int) -> None:
    print(f"At {RELEASED}:")
    baseline = searches(released_checkout(folder), count)
    print("Today:")
    first = searches(CHECKOUT, count)
    print(f"The baseline's CPU over today's: {baseline.times(first)}", flush=True)
    for larger in more:
        print(
            f"The CPU of {larger} over that of {count}: {searches(CHECKOUT, larger).times(first)}"
        )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch), *map(int, sys.argv[1:] or ["200"]))
