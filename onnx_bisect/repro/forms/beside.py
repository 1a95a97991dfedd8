"""Which files go with a script: those beside it that it names. Searches text, and parses nothing.

Its folder may be anyone's Downloads, so nothing else is taken, and nothing hidden.
"""

import fnmatch
import mmap
import re
import shutil
from collections.abc import Iterator
from pathlib import Path, PurePosixPath

from onnx_bisect.core.errors import BadInput
from onnx_bisect.repro.forms.files import Budget, files_in, inner_path, is_litter
from onnx_bisect.repro.forms.sniffing import SCRIPT_BYTES

STRING = re.compile(r"""(?=["']([^"'\n]{1,255})["'])""")
PLACEHOLDER = re.compile(r"\{[^{}]*\}|%\d*[sd]")
IMPORT = re.compile(r"^[ \t>.]*(?:from[ \t]+\.*(\w+)|(?:from \.+ )?import[ \t]+([\w., \t]+))", re.M)
# A tensor's external_data entry, as protobuf writes it: the key, then the value's length.
LOCATION = re.compile(rb"\x0a\x08location\x12([\x01-\x7f])")
# A checkout of these, beside the script, is not one of its files.
UNDER_TEST = ("onnx", "onnxruntime")


def split_test(typed: Path) -> tuple[Path, str | None]:
    """FILE::TEST, as pytest names one test, in its two parts."""
    file, marks, test = str(typed).partition("::")
    return (Path(file), test) if marks and not typed.exists() else (typed, None)


def files_beside(script: Path) -> list[PurePosixPath]:
    """Relative to the script's folder, and without the script."""
    folder, budget = script.absolute().parent, Budget("What the script names")
    found: dict[Path, None] = {script.absolute(): None}
    unread = list(found)
    while unread:
        reader = unread.pop()
        for named in _named_by(
            reader, is_code=reader.suffix == ".py" or reader == script.absolute()
        ):
            for file in _files_at(named, folder, reader.parent):
                if file not in found:
                    budget.count(
                        PurePosixPath(file.relative_to(folder).as_posix()), file.stat().st_size
                    )
                    found[file] = None
                    unread.append(file)
    return sorted(PurePosixPath(file.relative_to(folder).as_posix()) for file in list(found)[1:])


def copy_with_files(script: Path, name: str, destination: Path) -> None:
    """Copy a script, as `name`, and the files that go with it."""
    try:
        for relative in files_beside(script):
            (destination / relative).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(script.absolute().parent / relative, destination / relative)
    except PermissionError as error:
        raise BadInput(f"Cannot read {str(error.filename)!r}: {error.strerror}.") from error
    destination.mkdir(exist_ok=True)
    shutil.copyfile(script, destination / name)


def _named_by(file: Path, is_code: bool) -> set[str]:
    """Paths, or patterns of them, that a script or a model mentions."""
    if not is_code:
        return set(_external_data(file)) if file.suffix.lower() == ".onnx" else set()
    with file.open(encoding="utf-8", errors="replace") as content:
        text = content.read(SCRIPT_BYTES)
    names = {PLACEHOLDER.sub("*", each).removeprefix("*/") for each in STRING.findall(text)}
    for package, listed in IMPORT.findall(text):
        for module in [package] if package else re.findall(r"(?:^|,)\s*(\w+)", listed):
            names |= {module, f"{module}.py"}
    return names | ({"conftest.py"} if re.search(r"\bdef test", text) else set())


def _external_data(model: Path) -> Iterator[str]:
    if not model.stat().st_size:
        return
    with model.open("rb") as file, mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as data:
        spans = [(found.end(), found[1][0]) for found in LOCATION.finditer(data)]
        yield from (data[at : at + size].decode(errors="replace") for at, size in spans)


def _files_at(named: str, folder: Path, near: Path) -> Iterator[Path]:
    relative = inner_path(named)
    # A bare "*" or "{name}" would take everything.
    if not relative or not relative.parts or not re.search(r"[^\W_]", relative.parts[0]):
        return
    for start in dict.fromkeys([folder, near]):
        matches = [start]
        for part in relative.parts:
            matches = [each for parent in matches for each in _children(parent, part)]
        for match in matches:
            if match.is_dir() and match.name in UNDER_TEST and (match / "__init__.py").exists():
                continue
            if not match.resolve().is_relative_to(folder.resolve()):
                raise BadInput(
                    f"The script names {str(match.relative_to(folder))!r}, a link that leads out "
                    "of its folder. Put the file itself there (cp -L)."
                )
            for file in files_in(match) if match.is_dir() else [match]:
                is_hidden = any(part.startswith(".") for part in file.relative_to(folder).parts)
                if file.is_file() and not is_hidden:
                    yield file


def _children(parent: Path, pattern: str) -> list[Path]:
    if pattern.startswith(".") or is_litter(pattern) or not parent.is_dir():
        return []
    if "*" not in pattern:
        return (
            [parent / pattern]
            if len(pattern.encode()) < 256 and (parent / pattern).exists()
            else []
        )
    # "*.onnx" and "input_*" name files; "* failed" or "*s" is a message that matches by chance.
    if not re.search(r"\.\w+$|^\w{3}|^\*$", pattern):
        return []
    names = (each.name for each in parent.iterdir() if not each.name.startswith("."))
    return [parent / name for name in fnmatch.filter(names, pattern)]
