"""The CPU of many searches at once, with all servers and workers, against the first release.

python -m benchmarks.fleet [COUNT...]
"""

import sys
import tempfile
from pathlib import Path

from benchmarks.measuring import CHECKOUT, RELEASED, Cost, measure, released_checkout, with_bytecode

# Each checkout has this function, and runs it on its own code.
PROGRAM = """
import contextlib, sys
from benchmarks.service import Postgres, many_jobs
with contextlib.closing(Postgres()) as server:
    many_jobs(server, int(sys.argv[1]))
"""


def searches(checkout: Path, count: int) -> Cost:
    return measure([sys.executable, "-c", PROGRAM, count], with_bytecode(checkout))


def main(folder: Path, counts: list[int]) -> None:
    today = {count: searches(CHECKOUT, count) for count in counts}
    first = today[counts[0]]
    for cost in today.values():
        print(f"{cost}  {cost.output.strip()}; {cost.cpu / first.cpu:.1f} of the first", flush=True)
    baseline = searches(released_checkout(folder), counts[0])
    print(f"{baseline}  {baseline.output.strip()}, at {RELEASED}")
    print(f"{baseline.cpu / first.cpu:.1f} times less CPU")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch), [int(each) for each in sys.argv[1:]] or [200])
