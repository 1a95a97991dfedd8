"""The builds of a range as one file, which another machine can take in place of compiling.

It is a tar under zstd, whose window holds several builds, so each is compressed against the last.
"""

import re
import tarfile
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

import zstandard

from onnx_bisect.builds.builds import Builds
from onnx_bisect.builds.record import IMPORTED_FILE, LOG_FILE, PROBE_FILE, RECORD_FILE, BuildRecord
from onnx_bisect.core.errors import BadInput
from onnx_bisect.core.folders import READY, is_ready, make_once
from onnx_bisect.core.observation import Target
from onnx_bisect.core.records import read_cached
from onnx_bisect.core.scratch import scratch_folder
from onnx_bisect.core.settings import Settings
from onnx_bisect.core.tars import extract_files
from onnx_bisect.history.history import History

FILES = (RECORD_FILE, LOG_FILE, PROBE_FILE)
MEMBER = re.compile(rf"[0-9a-f]{{24}}/(?:{'|'.join(map(re.escape, FILES))})")
# 128 MiB, which zstd's own program also reads with no option.
WINDOW_LOG = 27
LEVEL = 9
MOST_BUILDS = 5000
LARGEST_TEXT = 16 << 20
NOT_A_BUNDLE = "is damaged, or was not written by `onnx-bisect cache export`"


@dataclass
class Imported:
    """The labels of a file's builds, by what became of them."""

    added: list[str] = field(default_factory=list)
    present: list[str] = field(default_factory=list)
    # Each with the reason.
    refused: list[tuple[str, str]] = field(default_factory=list)


def builds_of(settings: Settings, builds: Builds, commits: Sequence[str]) -> list[Target]:
    """The working builds of these commits, whole or slim, with those that are alike together."""
    files = settings.home.glob(f"builds/*/{RECORD_FILE}")
    records = filter(None, (read_cached(each, BuildRecord.model_validate_json) for each in files))
    have = {
        each.target.identity: each.target
        for each in records
        if each.target.kind == "build" and builds.works(each.target)
        if (builds.folder(each.target) / PROBE_FILE).exists() and not each.target.patch
    }
    ways = sorted({(each.scope, each.flavour) for each in have.values()}, key=repr)
    wanted = (builds.identity(commit, "", *way) for way in ways for commit in commits)
    return [have[each] for each in dict.fromkeys(wanted) if each in have]


def write(builds: Builds, targets: Sequence[Target], file: Path) -> int:
    """Gives the bytes that the builds take outside the file."""
    parameters = zstandard.ZstdCompressionParameters.from_level(
        LEVEL, window_log=WINDOW_LOG, enable_ldm=True, write_checksum=True
    )
    compressor = zstandard.ZstdCompressor(compression_params=parameters)
    paths = [builds.folder(target) / name for target in targets for name in FILES]
    try:
        with (
            scratch_folder(file.absolute().parent) as scratch,
            zstandard.open(draft := scratch / "draft", "wb", compressor) as packed,
        ):
            with tarfile.open(fileobj=packed, mode="w|") as archive:
                for path in paths:
                    archive.add(path, f"{path.parent.name}/{path.name}", filter=_without_owner)
            packed.close()
            draft.replace(file)
    except OSError as error:
        raise BadInput(f"Cannot write {str(file)!r}: {error.strerror}.") from error
    return sum(path.stat().st_size for path in paths)


def read(settings: Settings, builds: Builds, history: History, file: Path) -> Imported:
    """Nothing is taken from a file until all of it has been read."""
    imported = Imported()
    with scratch_folder(settings.home / "builds") as scratch:
        _unpack(file, scratch, most_bytes=settings.cache_size // 2)
        for folder, target in list(_contents(file, scratch)):
            if is_ready(builds.folder(target)):
                imported.present.append(target.label)
            elif why := _misfit(builds, history, target) or _take(builds, target, folder):
                imported.refused.append((target.label, why))
            else:
                imported.added.append(target.label)
    return imported


def _without_owner(member: tarfile.TarInfo) -> tarfile.TarInfo:
    member.uid, member.gid, member.uname, member.gname = 0, 0, "", ""
    return member


def _unpack(file: Path, folder: Path, most_bytes: int) -> None:
    size = count = 0

    def admit(member: tarfile.TarInfo) -> bool:
        nonlocal size, count
        size, count = size + member.size, count + 1
        is_long = member.size > LARGEST_TEXT and not member.name.endswith(PROBE_FILE)
        if is_long or not MEMBER.fullmatch(member.name):
            raise BadInput(f"{file} {NOT_A_BUNDLE}.")
        if size > most_bytes or count > MOST_BUILDS * len(FILES):
            raise BadInput(
                f"{file} holds more than {MOST_BUILDS:,} builds, or more than the half of "
                "ONNX_BISECT_CACHE_SIZE that builds may take. Export a shorter range."
            )
        return True

    try:
        source = file.open("rb")
    except OSError as error:
        raise BadInput(f"Cannot read {str(file)!r}: {error.strerror}.") from error
    try:
        with source, zstandard.open(source, "rb") as unpacked:
            with tarfile.open(fileobj=unpacked, mode="r|") as archive:
                extract_files(archive, folder, admit)
            # The checksum comes after the archive's end and its padding.
            if any(unpacked.read(1 << 20)) or unpacked.read(1):
                raise BadInput(f"{file} {NOT_A_BUNDLE}.")
    except (zstandard.ZstdError, tarfile.TarError) as error:
        raise BadInput(f"{file} {NOT_A_BUNDLE}: {error}.") from error


def _contents(file: Path, scratch: Path) -> Iterator[tuple[Path, Target]]:
    if not (folders := sorted(scratch.iterdir())):
        raise BadInput(f"{file} {NOT_A_BUNDLE}.")
    for folder in folders:
        record = read_cached(folder / RECORD_FILE, BuildRecord.model_validate_json)
        is_whole = record and not record.error and all((folder / n).exists() for n in FILES)
        if not (record and is_whole and record.target.identity == folder.name):
            raise BadInput(f"{file} {NOT_A_BUNDLE}.")
        yield folder, record.target


def _misfit(builds: Builds, history: History, target: Target) -> str | None:
    """Why it is not what this machine would build from its own copy of that commit."""
    try:
        commit = history.resolve(target.ref)
    except BadInput:
        return f"The history {history.name} lacks it. Give --repo the one that it was built from."
    if builds.identity(commit, "", target.scope, target.flavour) != target.identity:
        return "It was built from other sources, or by another version of onnx-bisect or compiler."
    return None


def _take(builds: Builds, target: Target, source: Path) -> str | None:
    def fill(folder: Path) -> None:
        for name in FILES:
            (source / name).rename(folder / name)
        (folder / IMPORTED_FILE).touch()

    folder = make_once(builds.folder(target), fill)
    if fault := builds.self_test(target):
        (folder / READY).unlink()
        return f"A known-good model fails on it: {fault}"
    return None
