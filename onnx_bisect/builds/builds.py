"""The cache of ONNX builds: HOME/builds/IDENTITY, each a folder that can be copied elsewhere."""

import logging
import shutil
import tempfile
import time
from collections.abc import Sequence
from functools import cached_property, lru_cache
from pathlib import Path

from onnx_bisect.builds.compiler import compiler_for
from onnx_bisect.builds.making import Maker, Unbuildable
from onnx_bisect.builds.recipe import RECIPE, Sources, gather
from onnx_bisect.builds.toolchain import COMPILER_PACKAGES, CONDA_PLATFORM, Toolchain
from onnx_bisect.core.folders import is_ready, make_once
from onnx_bisect.core.observation import Scope, Target
from onnx_bisect.core.settings import Flavour, Settings
from onnx_bisect.core.values import Value, digest
from onnx_bisect.history.history import History
from onnx_bisect.sandbox.reading import observe
from onnx_bisect.sandbox.sandbox import Finished, Limits, Sandbox

log = logging.getLogger(__name__)

RECORD_FILE, LOG_FILE, PROBE_FILE = "build.json", "build.log", "probe"
ASAN_OPTIONS = "abort_on_error=1:detect_leaks=0:handle_segv=0:handle_sigfpe=0:symbolize=0"


class BuildRecord(Value):
    target: Target
    # The first compiler error, or how the known-good model failed. None for a good build.
    error: str | None
    seconds: float


def build_folder(settings: Settings, target: Target) -> Path:
    return settings.home / "builds" / target.identity


class Builds:
    def __init__(
        self, settings: Settings, toolchain: Toolchain, sandbox: Sandbox, history: History
    ) -> None:
        self._settings = settings
        self._toolchain = toolchain
        self._sandbox = sandbox
        self._history = history
        self._sources_of = lru_cache(maxsize=1024)(self._gather)
        self.root = settings.home / "builds"

    def identity(self, commit: str, patch: str, scope: Scope | None, flavour: Flavour) -> str:
        """A digest of all that the build reads. Commits that change none of it share a build."""
        return digest(self._recipe, flavour, self.sources(commit, patch, scope).digest)

    def sources(self, commit: str, patch: str, scope: Scope | None) -> Sources:
        tree = self._history.trees.patched(self._history.revision(commit), patch)
        return self._sources_of(tree, scope)

    def folder(self, target: Target) -> Path:
        return build_folder(self._settings, target)

    def has(self, target: Target) -> bool:
        return is_ready(self.folder(target))

    def probe(self, target: Target) -> Path:
        """The probe, built if need be. Raises Unbuildable, which is remembered too."""
        folder = make_once(self.folder(target), lambda to: self._build(target, to))
        record = BuildRecord.model_validate_json((folder / RECORD_FILE).read_bytes())
        if record.error:
            raise Unbuildable(record.error, (folder / LOG_FILE).read_text())
        return folder / PROBE_FILE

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
        return self._run(self.probe(target), target.flavour, arguments, cwd, write, env or {})

    @cached_property
    def _recipe(self) -> str:
        tools = COMPILER_PACKAGES if self._settings.toolchain == "conda" else ("host",)
        return digest(CONDA_PLATFORM, repr(RECIPE), *tools)

    def _gather(self, tree: str, scope: Scope | None) -> Sources:
        return gather(self._history.trees.input_texts(tree), scope)

    def _build(self, target: Target, folder: Path) -> None:
        started = time.monotonic()
        compiler = compiler_for(self._settings, self._toolchain, target.flavour)
        sources = self.sources(target.ref, target.patch, target.scope)
        log.debug("Building ONNX %s", target.label)
        error = None
        with tempfile.TemporaryDirectory(dir=folder, prefix="work-") as work:
            maker = Maker(self._settings, self._sandbox, compiler, sources, Path(work))
            try:
                shutil.move(maker.make(), folder / PROBE_FILE)
                self._self_test(folder / PROBE_FILE, target.flavour)
            except Unbuildable as failure:
                error = str(failure)
                (folder / PROBE_FILE).unlink(missing_ok=True)
        record = BuildRecord(target=target, error=error, seconds=time.monotonic() - started)
        (folder / LOG_FILE).write_text(maker.log)
        (folder / RECORD_FILE).write_text(record.model_dump_json())

    def _self_test(self, probe: Path, flavour: Flavour) -> None:
        finished = self._run(probe, flavour, ["self-test"], probe.parent, (), {})
        seen = observe(finished, self._sandbox)
        if seen.outcome != "ok":
            how = seen.message or seen.signal
            raise Unbuildable(f"It compiles, but a known-good model fails on it: {how}")

    def _run(
        self,
        probe: Path,
        flavour: Flavour,
        arguments: Sequence[str | Path],
        cwd: Path,
        write: Sequence[Path],
        env: dict[str, str],
    ) -> Finished:
        prefix = self._toolchain.compiler(sanitizer=flavour == "asan").prefix
        libraries = [prefix / "lib"] if prefix else []
        memory = None if flavour == "asan" else self._settings.run_memory
        return self._sandbox.run(
            [probe, *arguments],
            cwd=cwd,
            read=[probe.parent, cwd, *libraries],
            write=write,
            env={
                **env,
                "LD_LIBRARY_PATH": ":".join(map(str, libraries)),
                "ASAN_OPTIONS": ASAN_OPTIONS,
            },
            limits=Limits(self._settings.run_seconds, memory),
        )
