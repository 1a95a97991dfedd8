"""Run candidates on the versions that define a failure, and say which still show it."""

import re
import shutil
from collections.abc import Mapping
from pathlib import Path

from onnx_bisect.core.observation import Observation, RunRequest, Target
from onnx_bisect.repro.reduce.task import Task
from onnx_bisect.repro.repro import Repro
from onnx_bisect.runners.bench import Bench
from onnx_bisect.runners.comparer import judged_run
from onnx_bisect.runtime.oracle import Oracle
from onnx_bisect.search.outcomes import FAILURES, outcome_of
from onnx_bisect.search.signature import same_failure

ANONYMOUS_NAME = re.compile(r"\b[A-Za-z]+_\d+\b")


def alike(original: Observation, seen: Observation, expect: tuple[str, ...]) -> bool:
    """Whether a smaller model does on some version what the original does there."""
    outcome = outcome_of(original, expect)
    # A runtime's wrong values show at another output once the graph is cut.
    if outcome not in FAILURES or original.outcome == "wrong":
        return outcome_of(seen, expect) == outcome
    return same_failure(original, seen, expect)


class Trials:
    def __init__(self, bench: Bench, repro: Repro, task: Task, home: Path) -> None:
        self._task = task
        self._facts = repro.facts
        self.oracle = Oracle(repro=repro.id)
        if task.oracle:
            self.oracle = Oracle.model_validate_json(task.oracle)
        self.originals = [self.run(bench, repro, target) for target in task.witnesses]
        self._bench = bench.with_repros_in(home)
        self._home = home

    def holds(self, folder: Path, renamed: Mapping[str, str]) -> bool:
        trial = self._bench.repros.adopt(folder, self._facts)
        return all(
            alike(
                original,
                with_old_names(self.run(self._bench, trial, target), renamed),
                self._task.expect,
            )
            for target, original in zip(self._task.witnesses, self.originals, strict=True)
        )

    def clear(self) -> None:
        shutil.rmtree(self._home, ignore_errors=True)

    def run(self, bench: Bench, repro: Repro, target: Target) -> Observation:
        oracle = self.oracle if repro.id == self.oracle.repro else self.oracle.about(repro.id)
        request = RunRequest(repro=repro.id, action=self._task.action, target=target)
        seen = judged_run(bench, request, oracle)
        if seen.wider_scope:
            return self.run(bench, repro, bench.targets.widened(target, seen.wider_scope))
        return seen


def with_old_names(seen: Observation, renamed: Mapping[str, str]) -> Observation:
    def old(text: str) -> str:
        return ANONYMOUS_NAME.sub(lambda name: renamed.get(name[0], name[0]), text)

    produced = seen.produced and seen.produced.model_copy(
        update={
            "types": {old(name): old(kind) for name, kind in seen.produced.types.items()},
            "operators": tuple(map(old, seen.produced.operators)),
            "invalid": seen.produced.invalid and old(seen.produced.invalid),
        }
    )
    message = seen.message and old(seen.message)
    return seen.model_copy(update={"message": message, "produced": produced})
