"""From the addresses that a probe printed to functions, files and lines."""

import re
import struct
import subprocess
from collections import defaultdict
from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

from onnx_bisect.core.observation import Frame
from onnx_bisect.sandbox.sandbox import Sandbox

# Only these hold the code under test. The output is untrusted, and names the file to be read.
OUR_BINARY = re.compile(r"[\w.-]*(probe|onnx)[\w.-]*")
PROJECT_FILE = re.compile(r"(?:^|/)((?:onnx|onnxruntime)/(?:(?!onnx/|onnxruntime/)[^/]+/)*[^/]+)$")
MAX_FRAMES = 40
# ELF64, after its magic: the offset, entry size and length of the table of sections, and which
# section holds their names. In each entry: where its name starts, and the section's offset.
ELF_HEADER, SECTION = struct.Struct("=36xQ10xHHH"), struct.Struct("=I20xQ")
MAX_SECTION_NAMES = 1 << 16


def symbolize(
    sandbox: Sandbox, output: str, tag: str = "frame", limit: int | None = MAX_FRAMES
) -> tuple[Frame, ...]:
    """The frames that have a name, innermost first."""
    places = [
        (Path(file), int(offset, 16))
        for file, offset in re.findall(rf"^@@{tag} (/.+)\(\+0x([0-9a-f]+)\)$", output, re.M)
        if OUR_BINARY.fullmatch(Path(file).name)
    ]
    by_file = defaultdict(list)
    for file, offset in dict.fromkeys(places):
        by_file[file].append(offset)
    frames = {}
    for file, offsets in by_file.items():
        # A return address is past its call, perhaps on the next line.
        step_back = int(tag == "frame")
        named = _look_up(sandbox, file, [offset - step_back for offset in offsets])
        frames.update(
            {(file, offset): frame for offset, frame in zip(offsets, named, strict=False)}
        )
    known = [frames[place] for place in places if place in frames]
    return tuple(f for f in known if f.function != "??" and "crash_report::" not in f.function)[
        :limit
    ]


def _look_up(sandbox: Sandbox, file: Path, offsets: list[int]) -> tuple[Frame, ...]:
    if not file.is_file():
        return ()
    return _named(sandbox.find_tool, file, file.stat().st_ctime_ns, tuple(offsets))


# Repeated runs crash at the same addresses, and naming those costs more than the run.
@lru_cache(maxsize=64)
def _named(
    find_tool: Callable[[str], Path | None], file: Path, _changed_at: int, offsets: tuple[int, ...]
) -> tuple[Frame, ...]:
    sections = _section_names(file)
    # With no symbol table, addr2line would name the nearest export, wrongly.
    if b".symtab" not in sections:
        return ()
    addresses = "\n".join(map(hex, offsets))
    # Eight times as fast where there are lines to read, and as much slower on a wheel with none.
    llvm = find_tool("llvm-symbolizer") if b".debug_line" in sections else None
    if llvm and (demangler := find_tool("c++filt")):
        # binutils still spells the names, so they never differ.
        options = ("--output-style=GNU", "--no-inlines", "--no-demangle", "--no-debuginfod")
        said = _piped([demangler, "--no-verbose"], _piped([llvm, *options, "-e", file], addresses))
    elif program := find_tool("addr2line"):
        said = _piped([program, "--functions", "--demangle", "--exe", file], addresses)
    else:
        return ()
    lines = said.splitlines()
    return tuple(map(_frame, lines[::2], lines[1::2]))


def _piped(command: list[str | Path], text: str) -> str:
    return subprocess.run(
        command, input=text, capture_output=True, text=True, errors="replace", check=False
    ).stdout


def _section_names(file: Path) -> set[bytes]:
    """Empty for a file that is not ELF, or is damaged."""
    # Importing pyelftools for this costs more than a crashing run does.
    with file.open("rb") as binary, suppress(struct.error, IndexError, OSError, ValueError):
        if binary.read(4) == b"\x7fELF":
            table, size, count, of_names = ELF_HEADER.unpack(binary.read(ELF_HEADER.size))
            binary.seek(table)
            entries = [SECTION.unpack_from(binary.read(size)) for _ in range(count)]
            binary.seek(entries[of_names][1])
            names = binary.read(MAX_SECTION_NAMES)
            return {names[start : names.index(0, start)] for start, _ in entries}
    return set()


def _frame(function: str, place: str) -> Frame:
    path, _, line = place.split(" (discriminator")[0].rpartition(":")
    name = short_name(function)
    if not line.isdigit() or line == "0":
        return Frame(function=name)
    inside = PROJECT_FILE.search(path)
    is_library = "/include/c++/" in path or "/google/protobuf/" in path
    file = inside[1] if inside and not is_library else Path(path).name
    return Frame(function=name, file=file, line=int(line))


def short_name(function: str) -> str:
    """A demangled name without return type, arguments or template arguments.

    An operator's code lives in GetOpSchema<Slice_Onnx_ver13>, so there the argument is the name.
    """
    name = function.replace("(anonymous namespace)::", "").replace("onnx::GetOpSchema<onnx::", "@")
    name = re.sub(r"@(\w+)>", r"onnx::\1", name)
    name = re.sub(r"operator ?(\(\)|[<>]+=?|->|new|delete)", "operator", name)
    shorter = None
    while shorter != name:
        shorter, name = name, re.sub(r"\([^()]*\)|<[^<>]*>", "", name)
    name = re.sub(
        r"\[(abi|clone)[^\]]*\]| const\b| &&?|\.(cold|isra|part|constprop)[.\d]*", "", name
    )
    name = re.sub(r"\{lambda#\d+\}(::operator)?|\$_\d+(::operator)?", "{lambda}", name)
    return (name.split() or ["??"])[-1]
