"""One CMake build tree for each ONNX Runtime version, moved from one ONNX to the next.

Sources are copied in, and only files whose bytes differ are written. So ninja compiles what
changed since the last build and no more, wherever the sources came from.
"""

import json
import re
import shlex
import shutil
from collections.abc import Mapping, Sequence
from functools import cached_property
from pathlib import Path

from onnx_bisect.builds.diagnostics import first_error
from onnx_bisect.builds.making import Unbuildable
from onnx_bisect.builds.toolchain import Toolchain, Tools
from onnx_bisect.core.settings import Settings
from onnx_bisect.core.values import digest
from onnx_bisect.runtime import dependencies
from onnx_bisect.runtime.recipe import RECIPE, cmake_files
from onnx_bisect.runtime.source import DEPENDENCY_LIST, Dependency, RuntimeSource
from onnx_bisect.sandbox.sandbox import Finished, Sandbox

COMPILER_ERROR = re.compile(r"^.*\berror: .*$|^CMake Error.*(?:\n  .*)*", re.M)
READ_BY_CMAKE = re.compile(r"(\.txt|\.cmake|\.in|VERSION_NUMBER)$")
PROBE = "onnx_bisect_probe"
# For an address outside cmake/deps.txt, on a host with no sandbox. CMake's curl refuses a proxy of
# an unknown scheme before it opens a socket.
NO_FETCHING = {"all_proxy": "refused://downloads", "GIT_ALLOW_PROTOCOL": "file"}


def sync(files: Mapping[str, bytes], folder: Path) -> None:
    """Make `folder` hold just these files, leaving untouched those that are right."""
    for path in [path for path in folder.rglob("*") if path.is_file()]:
        if str(path.relative_to(folder)) not in files:
            path.unlink()
    for name, content in files.items():
        path = folder / name
        if not path.is_file() or path.read_bytes() != content:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content)


class BuildTree:
    """Hold `folders.lock_for(tree.folder)` from `load` until the results are copied out."""

    def __init__(
        self, settings: Settings, toolchain: Toolchain, sandbox: Sandbox, source: RuntimeSource
    ) -> None:
        self._settings = settings
        self._toolchain = toolchain
        self._sandbox = sandbox
        self._source = source
        key = digest(str(settings.tools_dir), settings.toolchain, *RECIPE.specs)
        key = digest(key, settings.runtime_cmake)
        self.folder = settings.home / "runtime" / "trees" / f"{source.version}-{key[:8]}"
        self.build = self.folder / "build"
        self.library = self.build / "libonnxruntime.so"
        self.probe = self.build / PROBE
        self.headers = self.folder / "ort" / "include" / "onnxruntime" / "core" / "session"
        self._ccache = settings.home / "runtime" / "ccache"

    @cached_property
    def tools(self) -> Tools:
        return runtime_tools(self._settings, self._toolchain)

    def load(self, onnx: Mapping[str, bytes]) -> None:
        """Put these ONNX sources in place, and run CMake if it has anything new to see."""
        runtime = self._source.files() | {DEPENDENCY_LIST: self._local_dependencies()}
        sync(onnx, self.folder / "onnx")
        sync(runtime, self.folder / "ort")
        sync(cmake_files(), self.folder / "recipe")
        # Both projects find their sources by pattern, so CMake misses an added file.
        files = [*sorted(onnx.items()), *runtime.items(), *cmake_files().items()]
        scripts = [content for name, content in files if READ_BY_CMAKE.search(name)]
        state = digest(*self._options(), *(name for name, _ in files), *scripts)
        stamp = self.folder / "configured"
        if not stamp.exists() or stamp.read_text() != state:
            stamp.unlink(missing_ok=True)
            self._configure()
            stamp.write_text(state)

    def pending(self) -> tuple[int, int]:
        """How many objects are out of date, and how many there are."""
        ninja = self.tools.program("ninja")
        script = '"$0" -n onnxruntime | grep -c " Building "; "$0" -t commands onnxruntime'
        counts = self.run(["/bin/sh", "-c", script + ' | grep -c " -c "', ninja]).output.split()
        return int(counts[-2]), int(counts[-1])

    def compile(self, sources: Sequence[str]) -> str:
        """Compile these files of the runtime, where it has them. Returns what was printed."""
        entries = json.loads((self.build / "compile_commands.json").read_text())
        wanted = {str(self.folder / "ort" / source) for source in sources}
        objects = [entry["output"] for entry in entries if entry["file"] in wanted]
        return self._ninja(objects) if objects else ""

    def link(self) -> str:
        """Make the library and the probe. Returns what was printed."""
        return self._ninja(["onnxruntime", PROBE])

    def _ninja(self, targets: Sequence[str]) -> str:
        ninja: list[str | Path] = [self.tools.program("ninja"), f"-j{self._settings.jobs}"]
        return self.check(self.run([*ninja, *targets]))

    def run(self, command: Sequence[str | Path]) -> Finished:
        for folder in (self.build, self._ccache):
            folder.mkdir(parents=True, exist_ok=True)
        prefix = self.tools.prefix
        env = {
            **NO_FETCHING,
            "CCACHE_DIR": str(self._ccache),
            "CCACHE_MAXSIZE": f"{self._settings.cache_size // 8 // 1024}Ki",
            "CCACHE_DEPEND": "1",
            "CCACHE_SLOPPINESS": "pch_defines,time_macros,include_file_mtime,include_file_ctime",
            "PYTHONDONTWRITEBYTECODE": "1",
            # A compiler touches much fresh memory; huge pages spare it most page faults.
            "GLIBC_TUNABLES": "glibc.malloc.hugetlb=1",
        }
        if prefix:
            env["PATH"] = f"{prefix}/bin:/usr/bin:/bin"
        return self._sandbox.run(
            command,
            cwd=self.build,
            read=[path for path in (prefix, self._safeint) if path],
            write=[self.folder, self._ccache],
            env=env,
            limits=self._sandbox.build_limits,
        )

    def check(self, finished: Finished) -> str:
        output = finished.output.replace(f"{self.folder}/ort/", "")
        output = output.replace(f"{self.folder}/onnx/", "").replace(f"{self.folder}/", "")
        if finished.status == 0:
            return output
        raise Unbuildable(" ".join(first_error(finished, output).split()), output)

    @cached_property
    def _safeint(self) -> Path | None:
        return dependencies.safeint(self._settings)

    def _configure(self) -> None:
        cmake: list[str | Path] = [
            self.tools.program("cmake"),
            "-GNinja",
            "--compile-no-warning-as-error",
            "-Wno-dev",
        ]
        cmake += ["-S", self.folder / "ort" / "cmake", "-B", self.build, *self._options()]
        # CMake knows only local paths. Where it misses an archive, we decide whether to fetch it.
        waiting = self._source.dependencies()
        while (finished := self.run(cmake)).status:
            missing = [each for each in waiting if str(self._archive(each)) in finished.output]
            if not missing:
                break
            waiting.remove(missing[0])
            fetched = dependencies.download(self._settings, missing[0])
            self._archive(missing[0]).parent.mkdir(exist_ok=True)
            shutil.copy(fetched, self._archive(missing[0]))
        self.check(finished)

    def _archive(self, dependency: Dependency) -> Path:
        """Where CMake is told to find it. CMake reads the format from the name's end."""
        ending = re.search(r"(\.tar)?\.\w+$", dependency.url)
        return self.folder / "archives" / f"{digest(dependency.url)}{ending[0] if ending else ''}"

    def _local_dependencies(self) -> bytes:
        rows = (f"{d.name};{self._archive(d)};{d.sha1}\n" for d in self._source.dependencies())
        return "".join(rows).encode()

    def _options(self) -> list[str]:
        recipe, program, prefix = self.folder / "recipe", self.tools.program, self.tools.prefix
        options: dict[str, str | Path | None] = {
            **RECIPE.options,
            "CMAKE_C_COMPILER": program("clang"),
            "CMAKE_CXX_COMPILER": program("clang++"),
            "CMAKE_CXX_FLAGS": "-w",
            "CMAKE_CXX_COMPILER_LAUNCHER": self.tools.find("ccache"),
            "CMAKE_PREFIX_PATH": prefix,
            "CMAKE_INSTALL_RPATH": prefix and prefix / "lib",
            # Finds the shared libstdc++ that protobuf uses too, before the compiler's static one.
            "CMAKE_SHARED_LINKER_FLAGS": prefix and shlex.quote(f"-L{prefix}/lib"),
            "CMAKE_PROJECT_onnxruntime_INCLUDE": recipe / "adjust.cmake",
            "FETCHCONTENT_SOURCE_DIR_ONNX": self.folder / "onnx",
            "FETCHCONTENT_SOURCE_DIR_EIGEN": recipe / "eigen",
            "FETCHCONTENT_SOURCE_DIR_EIGEN3": recipe / "eigen",
            "FETCHCONTENT_SOURCE_DIR_UTF8_RANGE": recipe / "unused",
            "ONNX_CUSTOM_PROTOC_EXECUTABLE": program("protoc"),
            "Protobuf_DIR": recipe / "packages",
            "mp11_DIR": recipe / "packages",
            "safeint_SOURCE_DIR": self._safeint,
        }
        ours = [f"-D{name}={value}" for name, value in options.items() if value]
        return ours + shlex.split(self._settings.runtime_cmake)


def failed_sources(log: str) -> list[str]:
    """The runtime's own files that a build's log shows as not compiling."""
    return re.findall(r"^FAILED: .*?\.dir/?(onnxruntime/\S+)\.o\b", log, re.M)


def runtime_tools(settings: Settings, toolchain: Toolchain) -> Tools:
    is_host = settings.toolchain == "host"
    return Tools(None if is_host else toolchain.environment("runtime", RECIPE.specs))
