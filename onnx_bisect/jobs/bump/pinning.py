"""The lines of ONNX Runtime's source that say which ONNX it is built with.

Their hashes are of the archives that ONNX's git host makes. No package has the same bytes, so a
hash is either of the very URL that the line names, or left to a command.
"""

import re
import shlex
from collections.abc import Callable
from dataclasses import dataclass

from packaging.version import Version

from onnx_bisect.investigate.job import Job
from onnx_bisect.jobs.bump.requests import NoAnswer, answers, request
from onnx_bisect.jobs.bump.rows import PinRow
from onnx_bisect.jobs.bump.versions import OnnxVersion

# Not a setting: the port names this repository, and a mirror's archives have other hashes.
ARCHIVES = "https://github.com/onnx/onnx/archive"
DEPS_FILE = "cmake/deps.txt"
PORT_FILE = "cmake/vcpkg-ports/onnx/portfile.cmake"
MANIFEST_FILE = "cmake/vcpkg-ports/onnx/vcpkg.json"
UNKNOWN_COMMIT = "COMMIT"
# From a URL and an algorithm to its hash, or else to why there is none.
Hasher = Callable[[str, str], tuple[str | None, str]]


@dataclass(frozen=True)
class Pinned:
    """A release, by its tag; or a commit, which may not be known."""

    version: str | None = None
    commit: str = UNKNOWN_COMMIT


def pins_for(job: Job, end: OnnxVersion, has_source: bool) -> tuple[PinRow, ...]:
    def hasher(url: str, algorithm: str) -> tuple[str | None, str]:
        settings = job.workspace.settings
        if not settings.runtime_downloads:
            return None, "ONNX_BISECT_RUNTIME_DOWNLOADS is off"
        if settings.repo == "published":
            return None, "no git host is contacted with the `published` history"
        # A hash is kept for good. A failure serves one job.
        for extra in ({}, {"job": job.started}):
            asked = request("hash-archive", end.wheel, url=url, algorithm=algorithm, **extra)
            try:
                (answer,) = answers(job, [asked], "Hashing ONNX's archives")
            except NoAnswer as error:
                return None, str(error)
            if "hash" in answer:
                return answer["hash"], ""
        return None, answer["why_none"]

    read = job.workspace.runtime_builds.targets().source.text if has_source else None
    return pin_rows(pinned_of(end), hasher, read)


def pinned_of(end: OnnxVersion) -> Pinned:
    if end.version:
        # Candidates and weekly packages have no tag.
        return Pinned() if Version(end.version).is_prerelease else Pinned(end.version)
    history = end.workspace.history
    if package := history.package(end.commit):
        return Pinned() if Version(package).is_prerelease else Pinned(package)
    is_release = history.release(end.release) == end.commit
    return Pinned(end.release) if is_release else Pinned(commit=end.commit)


def pin_rows(
    pinned: Pinned, hasher: Hasher, read: Callable[[str], str] | None
) -> tuple[PinRow, ...]:
    """`read` gives the text of a file of the runtime's source, where that is at hand."""

    def hashed(file: str, start: str, url: str, algorithm: str) -> PinRow:
        found, why = None, f"this ONNX has no tag, so put its commit in place of {UNKNOWN_COMMIT}"
        if pinned != Pinned():
            found, why = hasher(url, algorithm)
        if found:
            return PinRow(file=file, line=f"{start}{found}")
        # Not a pipe, which would hash an empty download.
        saved = f"onnx{'.zip' if url.endswith('.zip') else '.tar.gz'}"
        command = f"curl -fsSL -o {saved} {shlex.quote(url)} && {algorithm}sum {saved}"
        return PinRow(
            file=file, line=f"{start}<{algorithm.upper()}>", why_no_hash=why, command=command
        )

    version = pinned.version
    ref = f"v{version}" if version else pinned.commit
    as_zip = f"{ARCHIVES}/{'refs/tags/' * bool(version)}{ref}.zip"
    # Each with the pattern of the line that it replaces.
    rows = {
        r"onnx;": hashed(DEPS_FILE, f"onnx;{as_zip};", as_zip, "sha1"),
        r"REF\s": PinRow(file=PORT_FILE, line='REF "v${VERSION}"' if version else f'REF "{ref}"'),
        r"SHA512\s": hashed(PORT_FILE, "SHA512 ", f"{ARCHIVES}/{ref}.tar.gz", "sha512"),
    }
    if version:
        rows[r'"version[\w-]*":'] = PinRow(
            file=MANIFEST_FILE, line=f'"version-semver": "{version}",'
        )
    if read is None:
        return tuple(rows.values())
    if version:
        # It counts the changes to the port of one version.
        rows[r'"port-version":'] = PinRow(file=MANIFEST_FILE, line="")
    placed = (_placed(row, pattern, read(row.file)) for pattern, row in rows.items())
    return tuple(row for row in placed if row)


def _placed(row: PinRow, pattern: str, text: str) -> PinRow | None:
    """The row with the line that it replaces. None where the source has it already, or none."""
    for number, line in enumerate((each.strip() for each in text.splitlines()), 1):
        if re.match(pattern, line):
            return (
                None if line == row.line else row.model_copy(update={"was": line, "number": number})
            )
    return None
