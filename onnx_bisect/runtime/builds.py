"""Builds of ONNX Runtime, kept beside those of ONNX in HOME/builds/IDENTITY."""

import logging
import math
import re
import shutil
import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from pydantic import Field

from onnx_bisect.builds.record import (
    LOG_FILE,
    PROBE_FILE,
    RECORD_FILE,
    BuildRecord,
    Unbuildable,
    build_folder,
)
from onnx_bisect.builds.toolchain import Toolchain
from onnx_bisect.core.errors import BisectError, MachineError
from onnx_bisect.core.folders import lock_for, make_once
from onnx_bisect.core.observation import Scope, Target
from onnx_bisect.core.records import read_cached, write_record
from onnx_bisect.core.scratch import scratch_folder
from onnx_bisect.core.settings import Settings
from onnx_bisect.core.values import digest
from onnx_bisect.history.history import History
from onnx_bisect.repro.repro import Repro
from onnx_bisect.runtime.hunks import HunkResult, apply_hunks
from onnx_bisect.runtime.kernels import KernelsLeftOut, asked_for, reduced
from onnx_bisect.runtime.own_command import CommandTree
from onnx_bisect.runtime.recipe import LIBRARY_FILE, LINK_NAME, RECIPE
from onnx_bisect.runtime.repository import RuntimeSources
from onnx_bisect.runtime.source import forget_checkouts
from onnx_bisect.runtime.targets import BuildTargets
from onnx_bisect.runtime.tree import BuildTree, failed_sources, runtime_libraries
from onnx_bisect.sandbox.reading import observe
from onnx_bisect.sandbox.sandbox import Finished, Sandbox
from onnx_bisect.search.reruns import hit_a_limit

log = logging.getLogger(__name__)

# Every build has the kernel of this model, which is among the quickest to compile.
KNOWN_OPERATOR = "Identity"
KNOWN_GOOD = (
    '<ir_version: 7, opset_import: ["" : 13]> g (float[2] x) => (float[2] y) {y = Identity(x)}'
)
RECIPE_AT_FAULT = (
    "our recipe is at fault, unless this source does not compile at all",
    "To build it in your own way, give --runtime-build COMMAND on the command line.",
)
COMMAND_AT_FAULT = (
    "the command of --runtime-build or this source is at fault",
    "The command runs in the top folder of the source.",
)


class RecipeFault(BisectError):
    """The runtime does not build against its own ONNX. Nothing is stored, and nobody is blamed."""


class RuntimeRecord(BuildRecord):
    hunks: tuple[HunkResult, ...] = ()
    # The runtime's own files that did not compile.
    failed: tuple[str, ...] = ()
    # How many objects were out of date. ccache may have had some of them.
    compiled: int = 0
    # For a build that failed: how it goes against the ONNX that the runtime asks for. None where
    # the history lacks that ONNX.
    with_own_onnx: Literal["builds", "fails"] | None = None
    # The conda packages whose libraries it loads.
    packages: tuple[str, ...] = ()
    # Where each dependency came from, in words.
    dependencies: dict[str, str] = Field(default_factory=dict)


@dataclass(frozen=True)
class RuntimeBuilds:
    settings: Settings
    toolchain: Toolchain
    sandbox: Sandbox
    history: History
    sources: RuntimeSources
    # The user's own way to build, in place of our recipe.
    command: str | None = None

    def targets(self, commit: str | None = None, repro: Repro | None = None) -> BuildTargets:
        """For that commit of the runtime, or else for its source as it stands now.

        With `repro`, they start with the kernels of its operators, and are widened as runs ask.
        """
        may_reduce = not (self.settings.full_builds or self.command)
        operators = repro.facts.operators if repro and may_reduce else None
        source = self.sources.at(commit)
        return BuildTargets(
            self.settings, self.toolchain, self.history, source, operators, self.command
        )

    def make(self, target: Target, only: Sequence[str] = ()) -> tuple[Path, RuntimeRecord]:
        """The build's folder and record, made if need be. `only` compiles those files alone."""
        folder = build_folder(self.settings, target)
        make_once(folder, lambda to: self._build(target, only, to))
        return folder, RuntimeRecord.model_validate_json((folder / RECORD_FILE).read_bytes())

    def libraries(self, folder: Path) -> list[Path]:
        """Where the build in this folder finds the libraries that are not the host's."""
        record = RuntimeRecord.model_validate_json((folder / RECORD_FILE).read_bytes())
        return self._libraries(record.packages)

    def run_probe(
        self,
        target: Target,
        arguments: Sequence[str | Path],
        cwd: Path,
        read: Sequence[Path] = (),
        write: Sequence[Path] = (),
        env: Mapping[str, str] | None = None,
    ) -> Finished:
        """Raises KernelsLeftOut where the run needed more than this reduced build has."""
        folder = build_folder(self.settings, target)
        finished = self._probe(folder, self.libraries(folder), arguments, cwd, read, write, env)
        if target.scope and (asked := asked_for(finished.output)):
            missed = KernelsLeftOut(target.scope, asked)
            write_record(self._widening(target.scope), missed.wider.model_dump_json())
            raise missed
        return finished

    def _probe(
        self,
        folder: Path,
        libraries: Sequence[Path],
        arguments: Sequence[str | Path],
        cwd: Path,
        read: Sequence[Path] = (),
        write: Sequence[Path] = (),
        env: Mapping[str, str] | None = None,
    ) -> Finished:
        # The build may come from a machine that keeps its tools elsewhere.
        found = {"LD_LIBRARY_PATH": ":".join(map(str, [folder, *libraries]))}
        return self.sandbox.run(
            [folder / PROBE_FILE, folder / LIBRARY_FILE, *arguments],
            cwd=cwd,
            read=[folder, cwd, *libraries, *read],
            write=write,
            env={**found, **(env or {})},
        )

    def _libraries(self, packages: Sequence[str]) -> list[Path]:
        prefix = runtime_libraries(self.settings, self.toolchain, packages).prefix
        return [prefix / "lib"] if prefix else []

    def _widening(self, scope: Scope) -> Path:
        return self.settings.home / "runtime" / "widened" / f"{digest(repr(scope))}.json"

    def _operators(self, scope: Scope | None) -> list[str] | None:
        """With those that this scope came to need on other commits, to spare a second build."""
        if scope is None:
            return None
        while (wider := read_cached(self._widening(scope), Scope.model_validate_json)) and (
            wider != scope
        ):
            scope = wider
        return [KNOWN_OPERATOR, *(scope.operators or ())]

    def _build(self, target: Target, only: Sequence[str], folder: Path) -> None:
        """No ONNX is held to blame for a runtime that does not build against its own either."""
        targets = self._as_planned(target, only)
        pinned = targets.pinned_commit()
        control = pinned and _like(target, only, targets, pinned)
        is_own = bool(control and control.identity == target.identity)
        if pinned and not (is_own or self.command or self._proof(targets).exists()):
            # These files show in seconds most of what can be wrong with a recipe.
            self.make(targets.check(pinned, "", RECIPE.central), RECIPE.central)
        record, output = self._attempt(target, only, targets, folder)
        if not record.error:
            if is_own and not only:
                write_record(self._proof(targets), "")
        elif is_own:
            # A search of the runtime's commits steps around a broken one, and judges its ends.
            if not target.runtime_commit:
                raise self._recipe_fault(record, output)
            record = record.model_copy(update={"with_own_onnx": "fails"})
        elif control:
            verdict = "fails" if self.make(control, only)[1].error else "builds"
            record = record.model_copy(update={"with_own_onnx": verdict})
        (folder / LOG_FILE).write_text(output)
        (folder / RECORD_FILE).write_text(record.model_dump_json())

    def _as_planned(self, target: Target, only: Sequence[str]) -> BuildTargets:
        targets = self.targets(target.runtime_commit)
        if _like(target, only, targets, target.ref, target.patch).identity != target.identity:
            # Whoever planned it may have fetched the branch later than this process did.
            forget_checkouts()
            raise MachineError(
                f"{targets.source.name} is not the ONNX Runtime source that this job began with, "
                "or the build settings differ. Start the job again."
            )
        return targets

    def _proof(self, targets: BuildTargets) -> Path:
        """Exists once this source has been built against its own ONNX."""
        name = digest(targets.recipe, targets.source.digest)
        return self.settings.home / "runtime" / "proven" / name

    def _recipe_fault(self, record: RuntimeRecord, output: str) -> RecipeFault:
        file = self.settings.home / "runtime" / "failed" / f"{record.target.identity}.log"
        write_record(file, output.encode(errors="replace"))
        fault, cure = COMMAND_AT_FAULT if self.command else RECIPE_AT_FAULT
        return RecipeFault(
            f"{record.target.label} does not build, though that is the ONNX which it asks for. So "
            f"{fault}, and no ONNX commit is to blame. The first error:\n{record.error}\n"
            f"The log is {file}. {cure}"
        )

    def _attempt(
        self, target: Target, only: Sequence[str], targets: BuildTargets, folder: Path
    ) -> tuple[RuntimeRecord, str]:
        """The build's record and its log."""
        onnx, source = targets.onnx_files(target.ref, target.patch), targets.source
        hunks = apply_hunks(source.onnx_patch(), onnx)
        tree: BuildTree | CommandTree
        if self.command:
            tree = CommandTree(self.settings, self.sandbox, self.sources, source, self.command)
        else:
            tree = BuildTree(self.settings, self.toolchain, self.sandbox, source)
        error, output = None, ""
        with lock_for(tree.folder):
            started = time.monotonic()
            try:
                if isinstance(tree, CommandTree):
                    log.warning("Building %s with the command of --runtime-build", target.label)
                    tree.make(onnx, target.identity)
                    tree.keep_its_libraries(folder)
                else:
                    self._follow_recipe(tree, target, only, onnx)
                if not only:
                    _keep(tree, folder)
                    self._self_test(folder, tree.packages)
            except Unbuildable as failure:
                error, output = str(failure), failure.log
        output = tree.log + output
        record = RuntimeRecord(
            target=target,
            error=error,
            seconds=time.monotonic() - started,
            hunks=hunks,
            failed=tuple(failed_sources(output)),
            compiled=len(re.findall(r"^\[[\d/% ]+\] Building ", output, re.M)),
            packages=tree.packages,
            dependencies={choice.name: str(choice) for choice in tree.choices if choice.archive},
        )
        return record, output

    def _follow_recipe(
        self, tree: BuildTree, target: Target, only: Sequence[str], onnx: Mapping[str, bytes]
    ) -> None:
        tree.load(onnx, self._operators(target.scope))
        if only:
            tree.compile(only)
            return
        _announce(target, *tree.pending(), self.settings.jobs)
        tree.compile(RECIPE.central)
        tree.link()

    def _self_test(self, folder: Path, packages: Sequence[str]) -> None:
        import onnx.parser

        with scratch_folder() as scratch:
            Path(scratch, "good.onnx").write_bytes(
                onnx.parser.parse_model(KNOWN_GOOD).SerializeToString()
            )
            finished = self._probe(folder, self._libraries(packages), ["good.onnx", "all"], scratch)
        seen = observe(finished, self.sandbox)
        how = seen.message or seen.signal
        if hit_a_limit(seen):
            raise MachineError(f"The build could not be tried on a known-good model: {how}")
        if seen.outcome != "ok":
            raise Unbuildable(f"It compiles, but a known-good model fails on it: {how}", seen.log)


def _like(
    target: Target, only: Sequence[str], targets: BuildTargets, commit: str, patch: str = ""
) -> Target:
    """The build of the same files and kernels, against this ONNX."""
    if only:
        return targets.check(commit, patch, only)
    whole = targets.build(commit, patch)
    return reduced(whole, target.scope) if target.scope else whole


def _announce(target: Target, pending: int, total: int, jobs: int) -> None:
    seconds = max(pending, 1) * RECIPE.cpu_seconds_per_object
    log.log(
        # A wait of minutes is worth telling to those who asked for no progress, too.
        logging.WARNING if pending > total // 2 else logging.INFO,
        "Building %s: %d of %d objects, about %d CPU-seconds (%d min at %d jobs), less if cached",
        *(target.label, pending, total, seconds, math.ceil(seconds / jobs / 60), jobs),
    )


def _keep(tree: BuildTree | CommandTree, folder: Path) -> None:
    shutil.copy(tree.library, folder / LIBRARY_FILE)
    # A linker script, because a folder that travels between machines may lose a symbolic link.
    (folder / LINK_NAME).write_text(f"INPUT({LIBRARY_FILE})\n")
    shutil.copy(tree.probe, folder / PROBE_FILE)
    shutil.copytree(tree.headers, folder / "include")
