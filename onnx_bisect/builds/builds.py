"""The cache of ONNX builds: HOME/builds/IDENTITY, each a folder that can be copied elsewhere."""

import logging
import shutil
import tempfile
import time
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cached_property, lru_cache
from pathlib import Path

from onnx_bisect.builds.compiler import compiler_for, host_compiler
from onnx_bisect.builds.making import Maker
from onnx_bisect.builds.module_making import Bindings, ModuleMaker
from onnx_bisect.builds.package_recipe import PYTHON_FILE, gather_module, library_for, metadata_of
from onnx_bisect.builds.recipe import RECIPE, Sources, gather
from onnx_bisect.builds.record import (
    CONTENTS_FILE,
    IMPORTED_FILE,
    LOG_FILE,
    MODULE_FOLDER,
    PROBE_FILE,
    RECORD_FILE,
    TESTED_FILE,
    BuildRecord,
    Unbuildable,
    build_folder,
)
from onnx_bisect.builds.toolchain import COMPILER_PACKAGES, Toolchain
from onnx_bisect.builds.wheels import Wheels
from onnx_bisect.core.errors import BadInput, MachineError
from onnx_bisect.core.folders import SIZES, damage_in, first_changed, is_ready, make_once, sizes_of
from onnx_bisect.core.observation import PACKAGE, Flavour, Scope, Target
from onnx_bisect.core.records import read_cached, write_record
from onnx_bisect.core.settings import Settings
from onnx_bisect.core.values import digest
from onnx_bisect.history.history import History
from onnx_bisect.history.trees import PACKAGE_INPUT
from onnx_bisect.sandbox.reading import observe
from onnx_bisect.sandbox.sandbox import Finished, Sandbox

log = logging.getLogger(__name__)

ASAN_OPTIONS = "abort_on_error=1:detect_leaks=0:handle_segv=0:handle_sigfpe=0:symbolize=0"


def make_with_contents(folder: Path, fill: Callable[[Path], object]) -> Path:
    """Like `make_once`, and made again also where a file in one of its folders is damaged."""

    def fill_and_list(to: Path) -> None:
        fill(to)
        write_record(to / CONTENTS_FILE, SIZES.dump_json(sizes_of(to, to.glob("*/**/*"))))

    def damage(made: Path) -> Path | None:
        listed = read_cached(made / CONTENTS_FILE, SIZES.validate_json) or {}
        return damage_in(made) or first_changed(made, listed)

    return make_once(folder, fill_and_list, damage)


def result_in(folder: Path, name: str) -> Path:
    """What a finished build made. Raises Unbuildable where it failed."""
    record = BuildRecord.model_validate_json((folder / RECORD_FILE).read_bytes())
    if record.error:
        raise Unbuildable(record.error, (folder / LOG_FILE).read_text())
    return folder / name


class Builds:
    def __init__(
        self,
        settings: Settings,
        toolchain: Toolchain,
        sandbox: Sandbox,
        history: History,
        wheels: Wheels,
    ) -> None:
        self._wheels = wheels
        self._settings = settings
        self._toolchain = toolchain
        self._sandbox = sandbox
        self._history = history
        self._sources_of = lru_cache(maxsize=1024)(self._gather)
        self._identity_of = lru_cache(maxsize=1 << 16)(self._identify)

    def identity(self, commit: str, patch: str, scope: Scope | None, flavour: Flavour) -> str:
        """A digest of all that the build reads. Commits that change none of it share a build."""
        return self._identity_of(self._tree(commit, patch), scope, flavour)

    def sources(self, commit: str, patch: str, scope: Scope | None) -> Sources:
        return self._sources_of(self._tree(commit, patch), scope)

    def folder(self, target: Target) -> Path:
        return build_folder(self._settings, target)

    def works(self, target: Target) -> bool:
        """Whether it is here, and has passed its self-test."""
        folder = self.folder(target)
        return is_ready(folder) and (folder / TESTED_FILE).exists()

    def self_test(self, target: Target) -> str | None:
        """How a known-good model fails on the build. Only a pass is remembered."""
        probe = self.probe(target)
        if self.works(target):
            return None
        seen = observe(self.run(target, ["self-test"], cwd=probe.parent), self._sandbox)
        if seen.outcome != "ok":
            return seen.message or seen.signal or seen.outcome
        (probe.parent / TESTED_FILE).touch()
        return None

    def probe(self, target: Target) -> Path:
        """The probe, built if need be. Raises Unbuildable, which is remembered too."""
        folder = make_once(self.folder(target), lambda to: self._build(target, to))
        return result_in(folder, PROBE_FILE)

    def module(self, target: Target) -> Path:
        """Like `probe`, for the native part of a package: the folder of its files."""
        folder = make_with_contents(self.folder(target), lambda to: self._build(target, to))
        return result_in(folder, MODULE_FOLDER)

    def admit_imported(self) -> None:
        """Raises where a build from elsewhere would run unconfined. No option allows that."""
        if not self._sandbox.bwrap:
            raise BadInput(
                f"An imported build runs only in the sandbox. {self._sandbox.refusal}\n"
                "Or remove the imported builds, with `onnx-bisect cache --clear`."
            )

    def libraries(self, flavour: Flavour) -> tuple[Path, ...]:
        """Where a build finds protobuf and the C++ library, unless those are the host's."""
        prefix = self._toolchain.compiler(sanitizer=flavour == "asan").prefix
        return (prefix / "lib",) if prefix else ()

    def run(
        self,
        target: Target,
        arguments: Sequence[str | Path],
        *,
        cwd: Path,
        write: Sequence[Path] = (),
        env: dict[str, str] | None = None,
    ) -> Finished:
        """Run the target's probe in the sandbox, which sees `cwd` and `write`."""
        probe, is_asan = self.probe(target), target.flavour == "asan"
        if probe.with_name(IMPORTED_FILE).exists():
            self.admit_imported()
        libraries = self.libraries(target.flavour)
        limits = self._sandbox.run_limits
        return self._sandbox.run(
            [probe, *arguments],
            cwd=cwd,
            read=[probe.parent, cwd, *libraries],
            write=write,
            env={
                **(env or {}),
                "LD_LIBRARY_PATH": ":".join(map(str, libraries)),
                "ASAN_OPTIONS": ASAN_OPTIONS,
            },
            limits=replace(limits, memory_bytes=None) if is_asan else limits,
        )

    @cached_property
    def _recipe(self) -> str:
        tools = self._toolchain.identity(COMPILER_PACKAGES, host_compiler(), "protoc")
        return digest(tools, repr(RECIPE))

    def _tree(self, commit: str, patch: str) -> str:
        return self._history.trees.patched(self._history.revision(commit), patch)

    def _identify(self, tree: str, scope: Scope | None, flavour: Flavour) -> str:
        return digest(self._recipe, flavour, self._sources_of(tree, scope).digest)

    def _gather(self, tree: str, scope: Scope | None) -> Sources:
        trees = self._history.trees
        if scope == PACKAGE:
            python = metadata_of(trees, tree).python
            return gather_module(trees.input_texts(tree, PACKAGE_INPUT), python)
        return gather(trees.input_texts(tree), scope)

    def _bindings(self, sources: Sources) -> Bindings:
        python, library = sources.files[PYTHON_FILE], library_for(sources.files)
        installed = self._wheels.installed(python, [f"{library['name']}=={library['version']}"])
        return Bindings(self._toolchain.python_headers(python), installed)

    def _build(self, target: Target, folder: Path) -> None:
        if self.identity(target.ref, target.patch, target.scope, target.flavour) != target.identity:
            raise MachineError(
                f"The build of {target.label} was planned with another compiler than this "
                "machine's. Give all workers the same ONNX_BISECT_TOOLCHAIN and compiler."
            )
        started = time.monotonic()
        compiler = compiler_for(self._settings, self._toolchain, target.flavour)
        sources = self.sources(target.ref, target.patch, target.scope)
        log.debug("Building ONNX %s", target.label)
        error = None
        with tempfile.TemporaryDirectory(dir=folder, prefix="work-") as work:
            kind = ModuleMaker if target.scope == PACKAGE else Maker
            proposal = self._history.proposal_of(target.ref)
            place = self._settings, self._sandbox, compiler, sources, Path(work)
            maker = kind(*place, proposal, target.patch)
            try:
                if isinstance(maker, ModuleMaker):
                    shutil.move(maker.make_module(self._bindings(sources)), folder / MODULE_FOLDER)
                else:
                    shutil.move(maker.make(), folder / PROBE_FILE)
            except Unbuildable as failure:
                error = str(failure)
        record = BuildRecord(target=target, error=error, seconds=time.monotonic() - started)
        (folder / LOG_FILE).write_text(maker.log)
        (folder / RECORD_FILE).write_text(record.model_dump_json())
