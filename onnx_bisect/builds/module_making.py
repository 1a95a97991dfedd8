"""Compile and link ONNX's Python extension module, from the same objects as a whole probe."""

import re
import shutil
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from onnx_bisect.builds.batches import Batch
from onnx_bisect.builds.making import Maker, object_of
from onnx_bisect.builds.package_recipe import EXPORTS, TRACE_UNIT, library_for
from onnx_bisect.builds.record import Unbuildable

MODULE = "onnx_cpp2py_export.so"
RESULT = "module/result"
# A linker's warning of a symbol that is left open, unless it is one of Python's.
LEFT_OPEN = re.compile(r"undefined (?:symbol: |reference to `)(?!_?Py)[^'\n]*")
BINDING_HEADER = re.compile(r"#\s*include\s*[<\"](?:pybind11/|nanobind/|Python\.h)")


@dataclass(frozen=True)
class Bindings:
    # The folder of Python.h, and that in which pybind11 or nanobind is installed.
    python_headers: Path
    library: Path


class ModuleMaker(Maker):
    def make_module(self, bindings: Bindings) -> Path:
        """A folder with the module, and the Python modules that protoc generated."""
        (self._work / "module").mkdir()
        # Relative paths, so that the objects are the same on every machine.
        (self._work / "module/python").symlink_to(bindings.python_headers)
        (self._work / "module/library").symlink_to(bindings.library)
        self._also_read = (bindings.python_headers, bindings.library)
        objects = self._compile([*self._lay_out(), *self._library_units])
        (result := self._work / RESULT).mkdir()
        self._link(sorted(objects, key=lambda each: each == object_of(TRACE_UNIT)))
        for generated in self._messages().glob("onnx/*.py"):
            shutil.copy(generated, result)
        return result

    @property
    def _library_units(self) -> list[str]:
        return [f"module/{unit}" for unit in library_for(self._sources.files)["units"]]

    def _rule(self, batch: Batch) -> str:
        files, unit = self._sources.files, batch.source
        folders = (f"module/library/{each}" for each in library_for(files)["include"])
        includes = " ".join(f"-isystem {folder}" for folder in ("module/python", *folders))
        if unit in self._library_units:
            # The library's own folder is read-only, so its object goes elsewhere.
            source = unit.replace("module/", "module/library/", 1)
            return f"build {object_of(unit)}: compile {source}\n  more = {includes}"
        reached = self._sources.reach(*batch.units)
        binds = any(BINDING_HEADER.search(files[path]) for path in reached)
        # Every other unit keeps the very command that a probe's build gives it.
        return super()._rule(batch) + (f" {includes}" if binds else "")

    def _link(self, objects: Sequence[str]) -> None:
        """Python's own symbols stay open. Any other would only show when the module is imported."""
        link = [word for word in self._compiler.link if word != "-pie"]
        link += ["-shared", f"-Wl,--version-script={EXPORTS},-z,defs,--warn-unresolved-symbols"]
        logged = len(self.log)
        self._step([*link, *objects, "-lprotobuf", "-o", f"{RESULT}/{MODULE}"])
        missing = list(dict.fromkeys(LEFT_OPEN.findall(self.log[logged:])))
        self.log = self.log[:logged] + "".join(f"{each}\n" for each in missing)
        if missing:
            raise Unbuildable(missing[0][:1000], self.log)
