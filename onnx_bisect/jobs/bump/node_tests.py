"""Run the node tests of both versions on both runtimes, and run the regressions again."""

from collections.abc import Sequence
from dataclasses import replace

from onnx_bisect.investigate.job import Job
from onnx_bisect.jobs.bump.grouping import FourRuns
from onnx_bisect.jobs.bump.requests import run_batches
from onnx_bisect.jobs.bump.results import Result
from onnx_bisect.jobs.bump.runtimes import Runtime
from onnx_bisect.jobs.bump.suites import Suite

# A second process for each costs a third of a second. More regressions than this are no fluke.
MAX_CONFIRMED = 50


def run_node_tests(
    job: Job, suites: Sequence[Suite], runtimes: Sequence[Runtime]
) -> list[FourRuns]:
    old, new = suites
    before, new_test, old_test, after = _run_suites(job, suites, runtimes)
    tests = {
        name: FourRuns(
            old=old.tests.get(name),
            new=new.tests.get(name),
            before=before.get(name),
            after=after.get(name),
            old_test_new_runtime=old_test.get(name),
            new_test_old_runtime=new_test.get(name),
        )
        for name in sorted({*before, *after})
    }
    regressed = [name for name, runs in tests.items() if _may_be_chance(runs)]
    doubted = sorted(regressed, key=lambda name: not tests[name].test.random)[:MAX_CONFIRMED]
    pairs = list(zip(suites, runtimes, strict=True))
    alone = [suite.batch(on, [name], attempt=1) for name in doubted for suite, on in pairs]
    again = iter(run_batches(job, alone, "Running the regressed node tests again"))
    for name in doubted:
        tests[name] = with_second_runs(tests[name], next(again)[name], next(again)[name])
    return list(tests.values())


def with_second_runs(runs: FourRuns, before: Result, after: Result) -> FourRuns:
    """Mark a test as unstable where its second runs differ. A pass by luck counts as no pass."""
    if runs.before and before.outcome not in (runs.before.outcome, "pass"):
        return replace(runs, before=before, unstable=True)
    return replace(runs, unstable=not runs.after or after.outcome != runs.after.outcome)


def _may_be_chance(runs: FourRuns) -> bool:
    is_certain = runs.after and runs.after.outcome == "no_kernel" and not runs.test.random
    return runs.group == "regressed" and not is_certain


def _run_suites(
    job: Job, suites: Sequence[Suite], runtimes: Sequence[Runtime]
) -> list[dict[str, Result]]:
    """Each suite's results on the first runtime, then on the second. Equal tests run once."""
    old, new = suites
    known = {test.case for test in old.tests.values()}
    changed = [test for test in new.tests.values() if test.case not in known]
    batches = [
        suite.batch(runtime, [test.name for test in tests if not runtime.too_new(test.opsets)])
        for runtime in runtimes
        for suite, tests in ((old, old.tests.values()), (new, changed))
    ]
    found, results = iter(run_batches(job, batches, "Running the node tests")), []
    for runtime in runtimes:
        by_case = {s.tests[name].case: each for s in suites for name, each in next(found).items()}
        results += [
            {name: runtime.too_new(t.opsets) or by_case[t.case] for name, t in suite.tests.items()}
            for suite in suites
        ]
    return results
