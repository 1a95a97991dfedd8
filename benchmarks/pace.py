"""How fast the machine is while something runs. On shared cores, that can halve within minutes."""

import ast
import inspect
import threading
import time
from collections.abc import Callable
from dataclasses import dataclass
from statistics import mean

from benchmarks.measuring import Cost

PAUSE_SECONDS = 0.5
# Parsing and printing this is the yardstick: a few milliseconds, mostly of Python.
SOURCE = inspect.getsource(ast.literal_eval)


@dataclass(frozen=True)
class Paced:
    cost: Cost
    # The mean CPU-seconds of the yardstick meanwhile.
    yardstick: float

    def times(self, other: "Paced") -> str:
        """This CPU over the other's: as it was counted, and for a machine of one speed."""
        counted = self.cost.cpu / other.cost.cpu
        return (
            f"{counted:.1f} times, or {counted * other.yardstick / self.yardstick:.1f} at one pace"
        )

    def __str__(self) -> str:
        return f"{self.cost}, yardstick {1000 * self.yardstick:.2f} ms"


def paced(run: Callable[[], Cost]) -> Paced:
    times: list[float] = []
    has_ended = threading.Event()

    def sample() -> None:
        while not times or not has_ended.wait(PAUSE_SECONDS):
            started = time.thread_time()
            for _ in range(3):
                ast.dump(ast.parse(SOURCE))
            times.append(time.thread_time() - started)

    (sampler := threading.Thread(target=sample)).start()
    try:
        cost = run()
    finally:
        has_ended.set()
        sampler.join()
    return Paced(cost, mean(times))
