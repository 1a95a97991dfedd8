"""Builds of ONNX Runtime, kept beside those of ONNX in HOME/builds/IDENTITY."""

import logging
import math
import re
import shutil
import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from onnx_bisect.builds.builds import LOG_FILE, PROBE_FILE, RECORD_FILE, BuildRecord, build_folder
from onnx_bisect.builds.making import Unbuildable
from onnx_bisect.builds.toolchain import Toolchain
from onnx_bisect.core.errors import MachineError
from onnx_bisect.core.folders import lock_for, make_once
from onnx_bisect.core.observation import Target
from onnx_bisect.core.scratch import scratch_folder
from onnx_bisect.core.settings import Settings
from onnx_bisect.history.history import History
from onnx_bisect.runtime.hunks import HunkResult, apply_hunks
from onnx_bisect.runtime.recipe import RECIPE
from onnx_bisect.runtime.repository import RuntimeSources
from onnx_bisect.runtime.source import forget_checkouts
from onnx_bisect.runtime.targets import BuildTargets
from onnx_bisect.runtime.tree import BuildTree, failed_sources, runtime_tools
from onnx_bisect.sandbox.reading import observe
from onnx_bisect.sandbox.sandbox import Finished, Sandbox
from onnx_bisect.search.reruns import hit_a_limit

log = logging.getLogger(__name__)

# The name that programs linked to the library ask for, and the one that -lonnxruntime finds.
LIBRARY_FILE, LINK_NAME = "libonnxruntime.so.1", "libonnxruntime.so"
KNOWN_GOOD = '<ir_version: 7, opset_import: ["" : 13]> g (float[2] x) => (float[2] y) {y = Relu(x)}'


class RuntimeRecord(BuildRecord):
    hunks: tuple[HunkResult, ...] = ()
    # The runtime's own files that did not compile.
    failed: tuple[str, ...] = ()
    # How many objects were out of date. ccache may have had some of them.
    compiled: int = 0


@dataclass(frozen=True)
class RuntimeBuilds:
    settings: Settings
    toolchain: Toolchain
    sandbox: Sandbox
    history: History
    sources: RuntimeSources

    def targets(self, commit: str | None = None) -> BuildTargets:
        """For that commit of the runtime, or else for its source as it stands now."""
        return BuildTargets(self.settings, self.toolchain, self.history, self.sources.at(commit))

    def make(self, target: Target, only: Sequence[str] = ()) -> tuple[Path, RuntimeRecord]:
        """The build's folder and record, made if need be. `only` compiles those files alone."""
        folder = build_folder(self.settings, target)
        make_once(folder, lambda to: self._build(target, only, to))
        return folder, RuntimeRecord.model_validate_json((folder / RECORD_FILE).read_bytes())

    def run_probe(
        self,
        folder: Path,
        arguments: Sequence[str | Path],
        cwd: Path,
        read: Sequence[Path] = (),
        write: Sequence[Path] = (),
        env: Mapping[str, str] | None = None,
    ) -> Finished:
        prefix = runtime_tools(self.settings, self.toolchain).prefix
        libraries = [prefix / "lib"] if prefix else []
        # The build may come from a machine that keeps its tools elsewhere.
        found = {"LD_LIBRARY_PATH": ":".join(map(str, libraries))} if libraries else {}
        return self.sandbox.run(
            [folder / PROBE_FILE, folder / LIBRARY_FILE, *arguments],
            cwd=cwd,
            read=[folder, cwd, *libraries, *read],
            write=write,
            env={**found, **(env or {})},
        )

    def _build(self, target: Target, only: Sequence[str], folder: Path) -> None:
        targets = self.targets(target.runtime_commit)
        where = (target.ref, target.patch)
        if (
            targets.check(*where, only) if only else targets.build(*where)
        ).identity != target.identity:
            # Whoever planned it may have fetched the branch later than this process did.
            forget_checkouts()
            raise MachineError(
                f"{targets.source.name} is not the ONNX Runtime source that this job began with, "
                "or the build settings differ. Start the job again."
            )
        onnx = targets.onnx_files(*where)
        hunks = apply_hunks(targets.source.onnx_patch(), onnx)
        tree = BuildTree(self.settings, self.toolchain, self.sandbox, targets.source)
        error, output = None, ""
        with lock_for(tree.folder):
            started = time.monotonic()
            try:
                tree.load(onnx)
                if not only:
                    _announce(target, *tree.pending(), self.settings.jobs)
                output += tree.compile(only or RECIPE.central)
                if not only:
                    output += tree.link()
                    _keep(tree, folder)
                    self._self_test(folder)
            except Unbuildable as failure:
                error, output = str(failure), output + failure.log
        record = RuntimeRecord(
            target=target,
            error=error,
            seconds=time.monotonic() - started,
            hunks=hunks,
            failed=tuple(failed_sources(output)),
            compiled=len(re.findall(r"^\[\d+/\d+\] Building ", output, re.M)),
        )
        (folder / LOG_FILE).write_text(output)
        (folder / RECORD_FILE).write_text(record.model_dump_json())

    def _self_test(self, folder: Path) -> None:
        import onnx.parser

        with scratch_folder() as scratch:
            Path(scratch, "good.onnx").write_bytes(
                onnx.parser.parse_model(KNOWN_GOOD).SerializeToString()
            )
            finished = self.run_probe(folder, ["good.onnx", "all"], Path(scratch))
        seen = observe(finished, self.sandbox)
        how = seen.message or seen.signal
        if hit_a_limit(seen):
            raise MachineError(f"The build could not be tried on a known-good model: {how}")
        if seen.outcome != "ok":
            raise Unbuildable(f"It compiles, but a known-good model fails on it: {how}", seen.log)


def _announce(target: Target, pending: int, total: int, jobs: int) -> None:
    seconds = max(pending, 1) * RECIPE.cpu_seconds_per_object
    log.log(
        # A wait of minutes is worth telling to those who asked for no progress, too.
        logging.WARNING if pending > total // 2 else logging.INFO,
        "Building %s: %d of %d objects, about %d CPU-seconds (%d min at %d jobs), less if cached",
        *(target.label, pending, total, seconds, math.ceil(seconds / jobs / 60), jobs),
    )


def _keep(tree: BuildTree, folder: Path) -> None:
    shutil.copy(tree.library, folder / LIBRARY_FILE)
    # A linker script, because a folder that travels between machines may lose a symbolic link.
    (folder / LINK_NAME).write_text(f"INPUT({LIBRARY_FILE})\n")
    shutil.copy(tree.probe, folder / PROBE_FILE)
    shutil.copytree(tree.headers, folder / "include")
