"""`--runtime-build`: the user's own command builds the runtime, in place of our recipe.

It runs with their rights and their network, so only the command line can give it.
"""

import mmap
import os
import re
import shlex
import shutil
import tarfile
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path

from onnx_bisect.builds.diagnostics import first_error
from onnx_bisect.builds.record import Unbuildable
from onnx_bisect.core.errors import BadInput, MachineError
from onnx_bisect.core.folders import make_once
from onnx_bisect.core.settings import Settings
from onnx_bisect.core.tars import extract_files
from onnx_bisect.core.values import digest
from onnx_bisect.runtime.libraries import Choice
from onnx_bisect.runtime.recipe import cmake_files
from onnx_bisect.runtime.repository import RuntimeSources
from onnx_bisect.runtime.source import RuntimeSource
from onnx_bisect.runtime.tree import HEADERS, PROBE, sync
from onnx_bisect.sandbox.sandbox import SYSTEM_PATHS, Finished, Sandbox

# A small file of ONNX's that every runtime links. The linker keeps a static initializer's text.
MARKED_FILE = "onnx/defs/data_type_utils.cc"
MARKING = '\n#include <stdlib.h>\nstatic const char* const onnx_bisect_mark = getenv("{}");\n'
LOADED_LIBRARY = re.compile(r"^\s*(\S+) => (/.*) \(0x", re.M)
LARGEST_FILE = 64 << 30


class CommandTree:
    """Hold `folders.lock_for(tree.folder)` from `make` until the results are copied out."""

    # Which dependencies it takes is the command's business.
    choices: tuple[Choice, ...] = ()
    packages: tuple[str, ...] = ()

    def __init__(
        self,
        settings: Settings,
        sandbox: Sandbox,
        sources: RuntimeSources,
        source: RuntimeSource,
        command: str,
    ) -> None:
        self._settings = settings
        self._sources = sources
        self._source = source
        self._command = command
        self._unconfined = Sandbox(settings.model_copy(update={"sandbox": "off"}), lambda _: None)
        self._unconfined.cancelled = sandbox.cancelled
        self.folder = (
            settings.home / "runtime" / "trees" / f"own-{digest(source.name, command)[:8]}"
        )
        self.build = self.folder / "build"
        self.probe = self.folder / PROBE
        self.log = ""

    def make(self, onnx: Mapping[str, bytes], identity: str) -> None:
        """Run the command, and find the library in which it put this very ONNX."""
        mark = f"ONNX_BISECT_{identity}"
        marked = onnx.get(MARKED_FILE, b"") + MARKING.format(mark).encode()
        sync({**onnx, MARKED_FILE: marked}, self.folder / "onnx")
        self.build.mkdir(exist_ok=True)
        source = self._whole_source()
        self.headers = source / HEADERS
        finished = self._shell(self._command, source)
        output = finished.output.replace(f"{source}/", "").replace(f"{self.folder}/onnx/", "")
        if finished.status:
            raise Unbuildable(" ".join(self._first_error(finished, output).split()), output)
        self.log = output
        self.library = self._library([self.build, source / "build"], mark)
        self._compile_probe()

    def keep_its_libraries(self, folder: Path) -> None:
        """Copy those that it loads from outside the system's folders, which a run does not see."""
        listed = self._shell(f"ldd {shlex.quote(str(self.library))}", self.folder).output
        for name, path in LOADED_LIBRARY.findall(listed):
            if not any(Path(path).is_relative_to(each) for each in SYSTEM_PATHS):
                shutil.copy(path, folder / Path(name).name)

    def _whole_source(self) -> Path:
        """The user's own folder, or else all files of the archive or the commit."""
        given = Path((self._settings.runtime_src or "").strip()).expanduser().resolve()
        if self._source.folder == given:
            return given
        if given.is_file():
            unpacked = make_once(self.folder / self._source.digest, lambda to: _unpack(given, to))
            return next((each.parent for each in unpacked.glob("*/VERSION_NUMBER")), unpacked)
        repository, folder = self._sources.repository, self.folder / "source"
        assert repository
        folder.mkdir(exist_ok=True)
        # With an index of its own, git writes only the files that differ from the last commit's.
        env = {"GIT_INDEX_FILE": str(self.folder / "index"), "GIT_WORK_TREE": str(folder)}
        commit = self._source.commit or repository.tip()
        repository.trees.run("read-tree", "--reset", "-u", commit, env=env)
        return folder

    def _shell(self, command: str, cwd: Path) -> Finished:
        ours = {"ONNX_SOURCE_DIR": str(self.folder / "onnx"), "BUILD_DIR": str(self.build)}
        limits = replace(self._unconfined.build_limits, memory_bytes=None, file_bytes=LARGEST_FILE)
        return self._unconfined.run(
            ["/bin/sh", "-c", command], cwd=cwd, env={**os.environ, **ours}, limits=limits
        )

    def _first_error(self, finished: Finished, output: str) -> str:
        try:
            return first_error(finished, output)
        except MachineError:
            if finished.timed_out:
                raise
            end = output[-600:].strip()
            raise MachineError(
                f"The command of --runtime-build ended with status {finished.status}, and with no "
                f"compiler's error, so no commit is blamed. Its output ends:\n{end}"
            ) from None

    def _library(self, places: list[Path], mark: str) -> Path:
        found = (each for place in places for each in place.rglob("libonnxruntime.so*"))
        if not (libraries := [each for each in found if each.is_file() and each.stat().st_size]):
            raise BadInput(
                "The command of --runtime-build left no libonnxruntime.so below $BUILD_DIR, nor "
                "below build/ in the source. For build.sh, add --build_shared_lib."
            )
        for library in libraries:
            with library.open("rb") as file, mmap.mmap(file.fileno(), 0, prot=mmap.PROT_READ) as it:
                if it.find(mark.encode()) >= 0:
                    return library
        raise BadInput(
            f"The command of --runtime-build made {libraries[0]} without the ONNX that it was "
            'given. Have it pass FETCHCONTENT_SOURCE_DIR_ONNX="$ONNX_SOURCE_DIR" to CMake, and '
            "link ONNX statically."
        )

    def _compile_probe(self) -> None:
        sync(cmake_files(), recipe := self.folder / "recipe")
        files = shlex.join([f"-I{self.headers}", str(recipe / "probe.cc"), "-o", str(self.probe)])
        finished = self._shell(f"${{CXX:-c++}} -std=c++17 -w {files} -ldl", self.folder)
        if finished.status:
            raise MachineError(
                "Our probe could not be compiled for this runtime with $CXX or c++: "
                + " ".join(finished.output.split())[:300]
            )


def _unpack(archive: Path, folder: Path) -> None:
    try:
        with tarfile.open(archive) as tar:
            extract_files(tar, folder)
    except tarfile.TarError as error:
        raise BadInput(f"{archive} cannot be unpacked: {error}") from error
