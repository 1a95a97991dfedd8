"""Run cases on a runtime: in parallel batches, with a crash pinned on the case that caused it."""

import json
import logging
import re
import tempfile
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

from pydantic import TypeAdapter

from onnx_bisect.builds.wheels import Wheel
from onnx_bisect.core.errors import MachineError
from onnx_bisect.core.folders import lock_for
from onnx_bisect.core.observation import Target
from onnx_bisect.core.values import digest
from onnx_bisect.jobs.bump import scripts
from onnx_bisect.jobs.bump.results import Result, classified
from onnx_bisect.jobs.bump.threads import each_at_once
from onnx_bisect.sandbox.reading import observe
from onnx_bisect.sandbox.sandbox import Finished
from onnx_bisect.workspace import Workspace

log = logging.getLogger(__name__)

# Starting a runtime costs about as much as this many node tests.
SMALLEST_BATCH = 100
ORT_RTOL = 1e-3
KEPT = TypeAdapter(dict[str, Result])


@dataclass(frozen=True)
class Runtime:
    """A wheel, or the library of a build."""

    label: str
    target: Target
    wheel: Wheel | None = None
    library: Path | None = None
    # The folder of the libraries that it links to.
    links: Path | None = None
    # A build takes any opset, so that it can run an unreleased one. These are the ones it knows.
    opsets: tuple[tuple[str, int], ...] = ()


@dataclass(frozen=True)
class Item:
    case: Path
    # The rtol at which `Result.atol_needed` is worked out.
    ort_rtol: float = ORT_RTOL
    # Later attempts each get a process of their own.
    attempt: int = 0

    @property
    def key(self) -> str:
        return f"{self.case.name} {self.ort_rtol} {self.attempt}"


class Runner:
    def __init__(self, workspace: Workspace) -> None:
        self._workspace = workspace
        self._root = workspace.settings.home / "bump" / "results"
        self._version = scripts.version_of(
            "run_cases", "one_case", "compare", "python_api", "c_api"
        )

    def run(self, runtime: Runtime, items: Iterable[Item]) -> dict[str, Result]:
        """The result of each item, by key. Equal cases run once, and results are kept."""
        wanted = {item.key: item for item in items}
        path = self._root / f"{digest(runtime.target.identity, self._version)}.json"
        known = _read(path)
        missing = [item for key, item in wanted.items() if key not in known]
        if missing:
            log.info("Running %d models on ONNX Runtime %s", len(missing), runtime.label)
            fresh = self._run_all(runtime, missing)
            known |= fresh
            with lock_for(path):
                lasting = {key: result for key, result in fresh.items() if result.is_lasting}
                path.with_suffix(".draft").write_bytes(KEPT.dump_json(_read(path) | lasting))
                path.with_suffix(".draft").replace(path)
        return {key: classified(known[key]) for key in wanted}

    def _run_all(self, runtime: Runtime, items: Sequence[Item]) -> dict[str, Result]:
        jobs = self._workspace.settings.jobs
        together = [item for item in items if not item.attempt]
        count = min(jobs, -(-len(together) // SMALLEST_BATCH))
        batches = [together[start::count] for start in range(count)]
        batches += [[item] for item in items if item.attempt]
        self._root.mkdir(parents=True, exist_ok=True)
        parts = each_at_once(self._workspace, lambda each: self._run_batch(runtime, each), batches)
        return {key: result for part in parts for key, result in part.items()}

    def _run_batch(self, runtime: Runtime, items: Sequence[Item]) -> dict[str, Result]:
        results: list[Result] = []
        while rest := items[len(results) :]:
            done, finished = self._start(runtime, rest)
            results += done
            if len(done) == len(rest):
                break
            if done:
                # An earlier case may have spoilt the process, so the suspect opens the next one.
                continue
            results.append(self._death(runtime, finished))
        return {item.key: result for item, result in zip(items, results, strict=True)}

    def _start(self, runtime: Runtime, items: Sequence[Item]) -> tuple[list[Result], Finished]:
        seconds = self._workspace.settings.run_seconds
        built = (runtime.library, runtime.links)
        with tempfile.TemporaryDirectory(dir=self._root, prefix=".scratch-") as name:
            folder = Path(name)
            request = {
                "library": runtime.library and str(runtime.library),
                "seconds": seconds,
                "cases": [(str(item.case), item.ort_rtol) for item in items],
            }
            written = folder / "results"
            written.touch()
            finished = scripts.start(
                self._workspace,
                "run_cases",
                scripts.request_file(folder, request),
                written,
                folder=folder,
                wheel=runtime.wheel,
                read=[*{item.case.parent for item in items}, *filter(None, built)],
                seconds=seconds * len(items) + scripts.SUITE_SECONDS,
            )
            lines = re.findall(r".*\n", written.read_text())
        return [Result.model_validate(json.loads(line)) for line in lines], finished

    def _death(self, runtime: Runtime, finished: Finished) -> Result:
        seen = observe(finished, self._workspace.sandbox)
        if seen.outcome == "timeout" or seen.signal == "SIGALRM":
            seconds = self._workspace.settings.run_seconds
            return Result(outcome="timeout", message=f"It did not finish in {seconds:g} s.")
        if seen.outcome != "crash":
            raise MachineError(
                f"Could not run tests on ONNX Runtime {runtime.label}. {seen.message}"
            )
        words = [seen.signal, seen.stack and f"in {seen.stack[0]}", seen.message]
        return Result(outcome="crash", message=" ".join(str(word) for word in words if word))


def _read(path: Path) -> dict[str, Result]:
    return KEPT.validate_json(path.read_bytes()) if path.exists() else {}
