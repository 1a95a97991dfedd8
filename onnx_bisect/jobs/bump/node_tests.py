"""Run the node tests of both ends on both runtimes, and run again those whose outcome changed."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace

from onnx_bisect.jobs.bump.grouping import Square
from onnx_bisect.jobs.bump.results import Result
from onnx_bisect.jobs.bump.running import ORT_RTOL, Item, Runner, Runtime
from onnx_bisect.jobs.bump.suites import NodeTest, Suite

# A second process for each costs a third of a second. More regressions than this are no fluke.
MAX_CONFIRMED = 50


@dataclass(frozen=True)
class Side:
    """(from, runtime) or (to, new runtime)."""

    suite: Suite
    runtime: Runtime

    def item(self, name: str, ort_rtol: float = ORT_RTOL, attempt: int = 0) -> Item:
        return Item(self.suite.folder / self.suite.tests[name].case, ort_rtol, attempt)

    def run(self, runner: Runner, items: Mapping[str, Item]) -> dict[str, Result]:
        results = runner.run(self.runtime, items.values())
        return {name: results[item.key] for name, item in items.items()}


def run_squares(runner: Runner, old: Side, new: Side) -> list[Square]:
    before, new_test = _on(runner, old.runtime, old.suite, new.suite)
    old_test, after = _on(runner, new.runtime, old.suite, new.suite)
    squares = {
        name: Square(
            old=old.suite.tests.get(name),
            new=new.suite.tests.get(name),
            before=before.get(name),
            after=after.get(name),
            old_test_new_runtime=old_test.get(name),
            new_test_old_runtime=new_test.get(name),
        )
        for name in sorted({*before, *after})
    }
    regressed = [name for name, square in squares.items() if _may_be_chance(square)]
    doubted = sorted(regressed, key=lambda name: not squares[name].test.random)[:MAX_CONFIRMED]
    before_again, after_again = (_again(runner, side, doubted) for side in (old, new))
    for name in doubted:
        squares[name] = confirmed(squares[name], before_again[name], after_again[name])
    return list(squares.values())


def confirmed(square: Square, before: Result, after: Result) -> Square:
    """A pass by luck is no pass, so it is no ground for a regression. A rare failure still is."""
    if before.outcome != "pass":
        return replace(square, before=before, unstable=True)
    return replace(square, unstable=not square.after or after.outcome != square.after.outcome)


def too_new_for(runtime: Runtime, opsets: Mapping[str, int]) -> Result | None:
    for domain, known in runtime.opsets:
        if opsets.get(domain, 0) > known:
            message = f"Opset {opsets[domain]} of {domain or 'ai.onnx'}; this build knows {known}."
            return Result(outcome="too_new", message=message)
    return None


def _may_be_chance(square: Square) -> bool:
    is_certain = square.after and square.after.outcome == "no_kernel" and not square.test.random
    return square.group == "regressed" and not is_certain


def _on(runner: Runner, runtime: Runtime, *suites: Suite) -> list[dict[str, Result]]:
    def item(suite: Suite, test: NodeTest) -> Item:
        return Item(suite.folder / test.case)

    pairs = [(suite, test) for suite in suites for test in suite.tests.values()]
    results = runner.run(
        runtime, (item(s, t) for s, t in pairs if not too_new_for(runtime, t.opsets))
    )
    return [
        {
            name: too_new_for(runtime, test.opsets) or results[item(suite, test).key]
            for name, test in suite.tests.items()
        }
        for suite in suites
    ]


def _again(runner: Runner, side: Side, names: Iterable[str]) -> dict[str, Result]:
    return side.run(runner, {name: side.item(name, attempt=1) for name in names})
