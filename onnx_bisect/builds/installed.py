"""Unpack wheels, and tell whether packages are whole by the sizes in their RECORD files."""

import csv
import zipfile
from pathlib import Path

from onnx_bisect.core.folders import damage_in, first_changed
from onnx_bisect.core.records import read_cached
from onnx_bisect.core.versions import RULES

# Ends the name of a wheel's folder that has ONNX's backend test files.
WITH_TESTS = "-tests"
# And of one that has all that a script may import.
WHOLE = "-whole"
# ONNX's wheels carry their C++, a quarter of what would be unpacked.
SOURCES = (".cc", ".h")
# Half of ONNX Runtime's wheel is a second copy of it, for programs in C.
C_LIBRARY = "onnxruntime/capi/libonnxruntime.so"


def _is_unpacked(name: str, folder: Path) -> bool:
    """Whether this file of a wheel belongs in `folder`."""
    is_source = name.endswith(SOURCES) and not folder.name.endswith(WHOLE)
    return not (is_source or name.startswith(_left_out(folder)))


def unpack(archive: zipfile.ZipFile, folder: Path) -> None:
    """Unpack what belongs in `folder`, with a RECORD of just that.

    A wheel's own lists thousands of files that stay packed, and is stale if it was patched by hand.
    """
    members = [m for m in archive.infolist() if _is_unpacked(m.filename, folder) and not m.is_dir()]
    if not folder.name.endswith(WHOLE) and not _links_c_library(archive):
        members = [m for m in members if not m.filename.startswith(C_LIBRARY)]
    archive.extractall(folder, members)
    record = next(folder.glob("*.dist-info/METADATA")).with_name("RECORD")
    sizes: dict[str, int | None] = {m.filename: m.file_size for m in members}
    sizes[str(record.relative_to(folder))] = None
    with record.open("w", encoding="utf-8", newline="") as out:
        csv.writer(out).writerows((name, "", size) for name, size in sizes.items())


def damage_in_packages(folder: Path) -> Path | None:
    """A file that is missing or has the wrong size. It costs one stat() a file."""
    packages = sorted(folder.glob("*.dist-info"))
    for record in (each / "RECORD" for each in packages):
        sizes = read_cached(record, _sizes)
        # It lists itself, last or nearly so.
        if not sizes or str(record.relative_to(folder)) not in sizes:
            return record
        left_out = (*_left_out(folder), "../", "bin/")
        wanted = {name: size for name, size in sizes.items() if not name.startswith(left_out)}
        if changed := first_changed(folder, wanted):
            return changed
    return damage_in(folder) if packages else folder


def _links_c_library(archive: zipfile.ZipFile) -> bool:
    names = archive.namelist()
    modules = (name for name in names if "pybind11_state" in name and name.endswith(".so"))
    return any(name.startswith(C_LIBRARY) for name in names) and any(
        b"libonnxruntime.so" in archive.read(name) for name in modules
    )


def _left_out(folder: Path) -> tuple[str, ...]:
    if folder.name.endswith(WHOLE):
        return tuple(RULES["unused_by_scripts"])
    return (*RULES["unused"], *(() if folder.name.endswith(WITH_TESTS) else RULES["test_data"]))


def _sizes(record: bytes) -> dict[str, int | None]:
    rows = filter(None, csv.reader(record.decode().splitlines()))
    return {name: int(size) if size else None for name, _, size in rows}
