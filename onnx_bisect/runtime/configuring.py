"""Runs CMake on a build tree, with each dependency where libraries.py chose to take it from."""

import shlex
import shutil
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from onnx_bisect.builds.toolchain import Tools
from onnx_bisect.core.settings import Settings
from onnx_bisect.core.values import digest
from onnx_bisect.runtime import dependencies
from onnx_bisect.runtime.libraries import ARCHIVE_ENDING, Choice
from onnx_bisect.runtime.recipe import RECIPE, cmake_files
from onnx_bisect.runtime.source import Dependency, RuntimeSource
from onnx_bisect.sandbox.sandbox import Finished

Options = Mapping[str, str | Path | None]
HOST_PREFIX = Path("/usr")


@dataclass(frozen=True)
class Configuration:
    settings: Settings
    source: RuntimeSource
    choices: Sequence[Choice]
    # The build tree.
    folder: Path
    tools: Tools
    # Those of our libraries that this tree takes, and no others.
    libraries: Tools

    def dependency_list(self) -> bytes:
        """cmake/deps.txt with local paths only. We fetch, and CMake checks each hash again."""
        rows = (f"{d.name};{self._archive(d)};{d.sha1}\n" for d in self.source.dependencies())
        return "".join(rows).encode()

    @property
    def prefixes(self) -> list[Path]:
        """What a build reads outside its tree."""
        found = (self.tools.prefix, self.libraries.prefix, *self._header_prefixes.values())
        return [path for path in dict.fromkeys(found) if path and path != HOST_PREFIX]

    def arguments(self) -> list[str]:
        recipe, program, prefix = self.folder / "recipe", self.tools.program, self.libraries.prefix
        options: Options = {
            **RECIPE.options,
            "CMAKE_C_COMPILER": program("clang"),
            "CMAKE_CXX_COMPILER": program("clang++"),
            "CMAKE_AR": program("ar"),
            "CMAKE_CXX_FLAGS": "-w",
            "CMAKE_CXX_COMPILER_LAUNCHER": self.tools.find("ccache"),
            "CMAKE_PREFIX_PATH": prefix,
            "CMAKE_INSTALL_RPATH": prefix and prefix / "lib",
            # Finds the shared libstdc++ that protobuf uses too, before the compiler's static one.
            "CMAKE_SHARED_LINKER_FLAGS": prefix and shlex.quote(f"-L{prefix}/lib"),
            "CMAKE_PROJECT_onnxruntime_INCLUDE": recipe / "adjust.cmake",
            "FETCHCONTENT_SOURCE_DIR_ONNX": self.folder / "onnx",
            **{name: value for each in self.choices for name, value in self._of(each).items()},
        }
        ours = [f"-D{name}={value}" for name, value in options.items() if value]
        return ours + shlex.split(self.settings.runtime_cmake)

    def configure(self, run: Callable[[Sequence[str | Path]], Finished]) -> Finished:
        for choice in self.choices:
            if choice.name in self._header_prefixes:
                self._lay_out_headers(choice.name)
            elif choice.archive and not choice.is_ours:
                self._provide(choice.archive)
        # What CMake found for an earlier tree may not hold for this one.
        (self.folder / "build" / "CMakeCache.txt").unlink(missing_ok=True)
        cmake: list[str | Path] = [self.tools.program("cmake"), "-GNinja", "-Wno-dev"]
        cmake += ["--compile-no-warning-as-error", *self.arguments()]
        cmake += ["-S", self.folder / "ort" / "cmake", "-B", self.folder / "build"]
        # The list has dozens that a CPU build never reads, so any other waits until it is missed.
        while (finished := run(cmake)).status and (missed := self._missed(finished.output)):
            self._provide(missed)
        return finished

    def _of(self, choice: Choice) -> Options:
        content, recipe = choice.declared.content, self.folder / "recipe"
        if not choice.is_ours:
            # The host may have one installed, in another version.
            return {f"CMAKE_DISABLE_FIND_PACKAGE_{content}": "ON"}
        if choice.name in self._header_prefixes:
            return {f"FETCHCONTENT_SOURCE_DIR_{content.upper()}": self._headers(choice.name)}
        if choice.name != "protobuf":
            return {}
        return {
            "ONNX_CUSTOM_PROTOC_EXECUTABLE": self.libraries.program("protoc"),
            "Protobuf_DIR": recipe / "packages",
            "FETCHCONTENT_SOURCE_DIR_UTF8_RANGE": recipe / "unused",
        }

    @cached_property
    def _header_prefixes(self) -> dict[str, Path]:
        """For each library of headers alone that is ours and can be had: where it is installed."""
        found = {}
        for name in (choice.name for choice in self.choices if choice.is_ours):
            library = RECIPE.libraries[name]
            prefix: Path | None = self.libraries.prefix or HOST_PREFIX
            if library.debian:
                prefix = dependencies.debian_prefix(self.settings, library.debian)
            if prefix and any((prefix / each).exists() for each in library.headers.values()):
                found[name] = prefix
        return found

    def _headers(self, name: str) -> Path:
        return self.folder / "headers" / name

    def _lay_out_headers(self, name: str) -> None:
        """As an unpacked archive, which serves a tree that adds its project or only its path."""
        shutil.rmtree(folder := self._headers(name), ignore_errors=True)
        for inside, installed in RECIPE.libraries[name].headers.items():
            (folder / inside).parent.mkdir(parents=True, exist_ok=True)
            (folder / inside).symlink_to(self._header_prefixes[name] / installed)
        (folder / "CMakeLists.txt").write_bytes(cmake_files().get(f"{name}/CMakeLists.txt", b""))

    def _missed(self, output: str) -> Dependency | None:
        absent = (each for each in self.source.dependencies() if not self._archive(each).exists())
        return next((each for each in absent if str(self._archive(each)) in output), None)

    def _provide(self, dependency: Dependency) -> None:
        fetched, archive = dependencies.fetch(self.settings, dependency), self._archive(dependency)
        archive.parent.mkdir(exist_ok=True)
        shutil.copy(fetched, archive)

    def _archive(self, dependency: Dependency) -> Path:
        """Where CMake is told to find it. CMake reads the format from the name's end."""
        ending = ARCHIVE_ENDING.search(dependency.url)
        name = digest(dependency.url, dependency.sha1)
        return self.folder / "archives" / f"{name}{ending[0] if ending else ''}"
