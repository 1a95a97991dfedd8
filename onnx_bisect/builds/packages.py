"""An importable `onnx` at any commit: the tree's Python files around a native part.

The native part is a build of its own, named by the C++ alone. So a commit or a patch that changes
only Python compiles nothing. An *overlay* takes the native part of a released wheel instead.
"""

import os
import time
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import lru_cache
from pathlib import Path

from onnx_bisect.builds.builds import Builds, make_with_contents, result_in
from onnx_bisect.builds.package_recipe import Metadata, metadata_of
from onnx_bisect.builds.record import LOG_FILE, RECORD_FILE, BuildRecord, Unbuildable
from onnx_bisect.builds.wheels import Wheel, Wheels, with_bounds
from onnx_bisect.core.observation import PACKAGE, Flavour, Target
from onnx_bisect.core.values import digest
from onnx_bisect.history.history import History
from onnx_bisect.history.trees import PYTHON_INPUT, as_bytes

SITE = "site"
# What a wheel has that no source tree does.
GENERATED = ("onnx/onnx_cpp2py_export*.so", "onnx/*_pb.py", "onnx/*_pb2.py", "onnx.libs")


@dataclass(frozen=True)
class PythonPart:
    tree: str
    metadata: Metadata
    requirements: tuple[str, ...]
    digest: str


class Packages:
    def __init__(self, builds: Builds, wheels: Wheels, history: History) -> None:
        self._builds = builds
        self._wheels = wheels
        self._history = history
        self._part_of = lru_cache(maxsize=1024)(self._read)

    def identity(self, commit: str, patch: str, flavour: Flavour) -> str:
        native = self._builds.identity(commit, patch, PACKAGE, flavour)
        return digest(native, self._part(commit, patch).digest)

    def overlay_identity(self, commit: str, wheel: str) -> str:
        return digest(f"onnx-{wheel}", self._part(commit, "").digest)

    def native_part(self, target: Target) -> Target:
        identity = self._builds.identity(target.ref, target.patch, PACKAGE, target.flavour)
        return target.model_copy(update={"kind": "build", "identity": identity})

    def built(self, target: Target) -> Wheel:
        """The package, built if need be. Raises Unbuildable, which is remembered too."""
        part = self._part(target.ref, target.patch)
        folder = make_with_contents(
            self._builds.folder(target), lambda to: self._build(target, part, to)
        )
        python = part.metadata.python
        return Wheel(
            self._wheels.python(python),
            result_in(folder, SITE),
            self._wheels.installed(python, part.requirements),
            libraries=self._builds.libraries(target.flavour),
        )

    def dependencies(self, commit: str) -> tuple[Path, Path]:
        """The Python of a commit's package, and the folder of its numpy and protobuf."""
        part = self._part(commit, "")
        python = part.metadata.python
        return self._wheels.python(python), self._wheels.installed(python, part.requirements)

    def requirements(self, commit: str) -> tuple[str, ...]:
        return self._part(commit, "").requirements

    def overlay(self, target: Target) -> Wheel:
        """The commit's Python files, with the compiled and generated ones of `target.wheel`."""
        assert target.wheel
        wheel = self._wheels.get("onnx", target.wheel)

        def fill(folder: Path) -> None:
            self._write_python(self._part(target.ref, ""), folder / SITE)
            for file in (file for each in GENERATED for file in wheel.folder.glob(each)):
                link = folder / SITE / file.relative_to(wheel.folder)
                link.parent.mkdir(exist_ok=True)
                link.unlink(missing_ok=True)
                link.symlink_to(file)

        site = make_with_contents(self._builds.folder(target), fill) / SITE
        return replace(wheel, folder=site, linked=(wheel.folder,))

    def _part(self, commit: str, patch: str) -> PythonPart:
        return self._part_of(self._history.trees.patched(self._history.revision(commit), patch))

    def _read(self, tree: str) -> PythonPart:
        trees = self._history.trees
        about = metadata_of(trees, tree)
        wanted = with_bounds(about.requirements, "onnx", about.version, about.python)
        blobs = (blob + path for path, blob in sorted(trees.inputs(tree, PYTHON_INPUT).items()))
        return PythonPart(tree, about, wanted, digest(about.version, *wanted, *blobs))

    def _build(self, target: Target, part: PythonPart, folder: Path) -> None:
        started, error, native = time.monotonic(), None, self.native_part(target)
        try:
            module = self._builds.module(native)
        except Unbuildable as failure:
            error = str(failure)
        else:
            self._write_python(part, folder / SITE)
            for file in module.iterdir():
                (folder / SITE / "onnx" / file.name).unlink(missing_ok=True)
                # A hard link costs no space, and the folder can still be copied or evicted alone.
                os.link(file, folder / SITE / "onnx" / file.name)
        record = BuildRecord(target=target, error=error, seconds=time.monotonic() - started)
        (folder / LOG_FILE).write_text((self._builds.folder(native) / LOG_FILE).read_text())
        (folder / RECORD_FILE).write_text(record.model_dump_json())

    def _write_python(self, part: PythonPart, site: Path) -> None:
        texts = self._history.trees.input_texts(part.tree, PYTHON_INPUT)
        for path, text in {**_as_installed(part.metadata.version), **texts}.items():
            (site / path).parent.mkdir(parents=True, exist_ok=True)
            (site / path).write_bytes(as_bytes(text))


def _as_installed(version: str) -> Mapping[str, str]:
    """The files from which onnx learns its version: older trees the first, newer the second."""
    about = f"Metadata-Version: 2.1\nName: onnx\nVersion: {version}\n"
    return {
        "onnx/version.py": f'version = "{version}"\ngit_version = ""\n',
        f"onnx-{version}.dist-info/METADATA": about,
    }
