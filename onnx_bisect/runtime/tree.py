"""One CMake build tree for each ONNX Runtime version, moved from one commit to the next.

Sources are copied in, and only files whose bytes differ are written. So ninja compiles what
changed since the last build and no more, wherever the sources came from.
"""

import json
import os
import re
from collections.abc import Collection, Mapping, Sequence
from functools import cached_property
from pathlib import Path

from onnx_bisect.builds.diagnostics import first_error
from onnx_bisect.builds.record import Unbuildable
from onnx_bisect.builds.toolchain import Toolchain, Tools
from onnx_bisect.core.records import read_cached, write_record
from onnx_bisect.core.settings import Settings
from onnx_bisect.core.values import Value, digest
from onnx_bisect.history.trees import as_bytes, as_text
from onnx_bisect.runtime import kernels
from onnx_bisect.runtime.configuring import Configuration
from onnx_bisect.runtime.libraries import choose, packages_for
from onnx_bisect.runtime.manifest import (
    with_other_macros,
    without_objects,
    without_precompiled_header,
)
from onnx_bisect.runtime.recipe import RECIPE, cmake_files
from onnx_bisect.runtime.source import DEPENDENCY_LIST, RuntimeSource
from onnx_bisect.sandbox.sandbox import HUGE_PAGES, Finished, Sandbox

COMPILER_ERROR = re.compile(r"^.*\berror: .*$|^CMake Error.*(?:\n  .*)*", re.M)
READ_BY_CMAKE = re.compile(r"(\.txt|\.cmake|\.in|VERSION_NUMBER)$")
FAILED_OBJECT = re.compile(r"^FAILED: (?:\[code=\d+\] )?(.*\.o) ?$", re.M)
PROBE = "onnx_bisect_probe"
HEADERS = "include/onnxruntime/core/session"
MANIFEST = "onnx-bisect.ninja"
# For an address outside cmake/deps.txt, on a host with no sandbox. CMake's curl refuses a proxy of
# an unknown scheme before it opens a socket.
NO_FETCHING = {"all_proxy": "refused://downloads", "GIT_ALLOW_PROTOCOL": "file"}


def sync(files: Mapping[str, bytes], folder: Path) -> None:
    """Make `folder` hold just these files, leaving untouched those that are right."""
    present = {
        f"{parent}/{name}"[len(str(folder)) + 1 :]
        for parent, _, names in os.walk(folder)
        for name in names
    }
    for name in present - files.keys():
        (folder / name).unlink()
    for name, content in files.items():
        path = folder / name
        if name not in present or path.read_bytes() != content:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content)


class Lessons(Value):
    """What earlier builds in a tree found out. It spares the next ones their failed tries."""

    # By a digest of a reduced build's operators: the optional files that it needed.
    needed: dict[str, list[str]] = {}  # noqa: RUF012 (pydantic copies it)
    # Objects that compile only without our precompiled header.
    plain: list[str] = []  # noqa: RUF012


class BuildTree:
    """Hold `folders.lock_for(tree.folder)` from `load` until the results are copied out."""

    def __init__(
        self, settings: Settings, toolchain: Toolchain, sandbox: Sandbox, source: RuntimeSource
    ) -> None:
        self._settings = settings
        self._toolchain = toolchain
        self._sandbox = sandbox
        self._source = source
        self.choices = choose(settings, source)
        self.packages = packages_for(self.choices)
        key = digest(str(settings.tools_dir), settings.toolchain, *RECIPE.specs, *self.packages)
        key = digest(key, settings.runtime_cmake)
        self.folder = settings.home / "runtime" / "trees" / f"{source.version}-{key[:8]}"
        self.build = self.folder / "build"
        self.library = self.build / "libonnxruntime.so"
        self.probe = self.build / PROBE
        self.headers = self.folder / "ort" / HEADERS
        self._ccache = settings.home / "runtime" / "ccache"
        # All that ninja printed in the calls that counted.
        self.log = ""
        # `load` sets these: the object of each source, and for a reduced build a digest of its
        # operators, the optional sources that it compiles, and the text of those that it does not.
        self._objects: dict[str, str] = {}
        self._reduction: str | None = None
        self._needed: set[str] = set()
        self._left_out: dict[str, str] = {}
        self._unlike_header: set[str] = set()

    @cached_property
    def _configuration(self) -> Configuration:
        tools = runtime_tools(self._settings, self._toolchain)
        libraries = runtime_libraries(self._settings, self._toolchain, self.packages)
        return Configuration(
            self._settings, self._source, self.choices, self.folder, tools, libraries
        )

    def load(self, onnx: Mapping[str, bytes], operators: Collection[str] | None = None) -> None:
        """Put these sources in place, for the kernels of `operators` or else for all."""
        runtime = self._source.files() | {DEPENDENCY_LIST: self._configuration.dependency_list()}
        tables = {path: as_text(runtime[path]) for path in RECIPE.kernel_tables if path in runtime}
        listed = set().union(*map(kernels.operators_in, tables.values()))
        # Tables of a form that we cannot read are built whole.
        kept = sorted(listed.intersection(operators)) if operators is not None and listed else None
        if kept is not None:
            header = str(self.folder / "recipe" / "left_out.h")
            for path, table in tables.items():
                runtime[path] = as_bytes(kernels.reduce_table(table, kept, header))
        sync(onnx, self.folder / "onnx")
        sync(runtime, self.folder / "ort")
        sync(cmake_files(), self.folder / "recipe")
        self._configure_if_due([*sorted(onnx.items()), *runtime.items(), *cmake_files().items()])
        self._read_objects()
        self._reduce(kept, {**onnx, **runtime})

    def pending(self) -> tuple[int, int]:
        """How many objects are out of date, and how many there are."""
        self._write_manifest(self._lessons.plain)
        ninja = f'"$0" -f {MANIFEST}'
        script = f'{ninja} -n onnxruntime | grep -c " Building "; {ninja} -t commands onnxruntime'
        program = self._configuration.tools.program("ninja")
        counts = self.run(["/bin/sh", "-c", script + ' | grep -c " -c "', program]).output.split()
        return int(counts[-2]), int(counts[-1])

    def compile(self, sources: Sequence[str]) -> None:
        """Compile these files of the runtime, where it has them."""
        if objects := [self._objects[each] for each in sources if each in self._objects]:
            self._check(self._ninja(objects))

    def link(self) -> None:
        """Make the library and the probe. A reduced build takes in what the linker misses."""
        while (finished := self._ninja(["onnxruntime", PROBE])).status:
            if not (more := kernels.defining(finished.output, self._left_out)):
                break
            self.log += "".join(re.findall(r"^\[\d+/\d+\] Building .*\n", finished.output, re.M))
            self._needed |= more
            self._left_out = {p: text for p, text in self._left_out.items() if p not in more}
        self._check(finished)
        if self._reduction:
            self._learn(needed=self._lessons.needed | {self._reduction: sorted(self._needed)})

    def run(self, command: Sequence[str | Path]) -> Finished:
        for folder in (self.build, self._ccache):
            folder.mkdir(parents=True, exist_ok=True)
        env = {
            **NO_FETCHING,
            "CCACHE_DIR": str(self._ccache),
            "CCACHE_MAXSIZE": f"{self._settings.cache_size // 8 // 1024}Ki",
            "CCACHE_DEPEND": "1",
            "CCACHE_SLOPPINESS": "pch_defines,time_macros,include_file_mtime,include_file_ctime",
            "PYTHONDONTWRITEBYTECODE": "1",
            **HUGE_PAGES,
        }
        if prefix := self._configuration.tools.prefix:
            env["PATH"] = f"{prefix}/bin:/usr/bin:/bin"
        return self._sandbox.run(
            command,
            cwd=self.build,
            read=self._configuration.prefixes,
            write=[self.folder, self._ccache],
            env=env,
            limits=self._sandbox.build_limits,
        )

    def _configure_if_due(self, files: Sequence[tuple[str, bytes]]) -> None:
        # Both projects find their sources by pattern, so CMake misses an added file.
        scripts = [content for name, content in sorted(files) if READ_BY_CMAKE.search(name)]
        state = digest(*self._configuration.arguments(), *sorted(dict(files)), *scripts)
        stamp = self.folder / "configured"
        if not stamp.exists() or stamp.read_text() != state:
            stamp.unlink(missing_ok=True)
            self._check(self._configuration.configure(self.run))
            stamp.write_text(state)

    def _read_objects(self) -> None:
        entries = json.loads((self.build / "compile_commands.json").read_text())
        inside = re.compile(re.escape(str(self.folder)) + "/(?:ort|onnx)/")
        self._objects = {inside.sub("", each["file"]): each["output"] for each in entries}
        self._unlike_header = with_other_macros({e["output"]: e["command"] for e in entries})

    def _reduce(self, operators: Sequence[str] | None, files: Mapping[str, bytes]) -> None:
        optional = {
            path: as_text(files[path])
            for path in self._objects.keys() - RECIPE.kernel_tables
            if operators is not None and path.startswith(RECIPE.optional)
        }
        self._reduction = None if operators is None else digest(*operators)
        known = self._lessons.needed.get(self._reduction or "")
        self._needed = set(known or kernels.registering(operators or (), optional))
        self._left_out = {path: text for path, text in optional.items() if path not in self._needed}

    def _ninja(self, targets: Sequence[str]) -> Finished:
        """A file that fails is tried without our precompiled header, which may be to blame."""
        program = self._configuration.tools.program("ninja")
        ninja: list[str | Path] = [program, "-f", MANIFEST, f"-j{self._settings.jobs}"]
        while True:
            self._write_manifest(plain := self._lessons.plain)
            finished = self.run([*ninja, *targets])
            if not (failed := sorted(set(FAILED_OBJECT.findall(finished.output)) - set(plain))):
                return finished
            self._write_manifest([*plain, *failed])
            if (again := self.run([*ninja, *failed])).status:
                return again
            self._learn(plain=[*plain, *failed])

    def _write_manifest(self, plain: Collection[str]) -> None:
        manifest = (self.build / "build.ninja").read_text()
        manifest = without_objects(manifest, {self._objects[path] for path in self._left_out})
        (self.build / MANIFEST).write_text(
            without_precompiled_header(manifest, {*plain, *self._unlike_header})
        )

    @property
    def _lessons(self) -> Lessons:
        return read_cached(self.folder / "lessons.json", Lessons.model_validate_json) or Lessons()

    def _learn(self, **lessons: object) -> None:
        learnt = self._lessons.model_copy(update=lessons)
        write_record(self.folder / "lessons.json", learnt.model_dump_json())

    def _check(self, finished: Finished) -> None:
        output = finished.output.replace(f"{self.folder}/ort/", "")
        output = output.replace(f"{self.folder}/onnx/", "").replace(f"{self.folder}/", "")
        if finished.status:
            raise Unbuildable(" ".join(first_error(finished, output).split()), output)
        self.log += output


def failed_sources(log: str) -> list[str]:
    """The runtime's own files that a build's log shows as not compiling."""
    return re.findall(r"^FAILED: .*?\.dir/?(onnxruntime/\S+)\.o\b", log, re.M)


def runtime_tools(settings: Settings, toolchain: Toolchain) -> Tools:
    is_host = settings.toolchain == "host"
    return Tools(None if is_host else toolchain.environment("runtime", RECIPE.specs))


def runtime_libraries(settings: Settings, toolchain: Toolchain, packages: Sequence[str]) -> Tools:
    is_ours = packages and settings.toolchain != "host"
    return Tools(toolchain.environment("runtime-libraries", packages) if is_ours else None)
