"""Wheels that a user gives as files, such as a release candidate that is not published yet.

A file is unpacked under HOME/wheel-files, and from then on goes by a version that names its
content, such as 1.22.0+file3fa9c0de12ab7741. So options and targets never hold a path.
"""

import hashlib
import re
import zipfile
import zlib
from email.message import Message
from email.parser import BytesParser
from functools import cache
from pathlib import Path

from packaging.requirements import Requirement
from packaging.tags import Tag, cpython_tags, parse_tag, platform_tags
from packaging.version import Version

from onnx_bisect.builds.installed import WHOLE, damage_in_packages, unpack
from onnx_bisect.core.errors import BadInput
from onnx_bisect.core.folders import is_ready, make_once
from onnx_bisect.core.versions import RULES, is_wheel_file

# A wheel of ONNX Runtime for GPUs unpacks to under 1 GiB.
UNPACKED_BYTES = 4 << 30
METADATA_BYTES = 1 << 20
# Some people build for 3.10, although no release needs it.
PYTHONS = (*RULES["pythons"], "3.10")


class WheelFiles:
    def __init__(self, home: Path) -> None:
        self._root = home / "wheel-files"

    def add(self, package: str, file: Path) -> str:
        """Unpack a wheel of `package`, and give the version that it goes by."""
        try:
            with file.open("rb") as content:
                name = hashlib.file_digest(content, "sha256").hexdigest()[:16]
                with zipfile.ZipFile(content) as archive:
                    declared, python = _describe(archive, package, file.name)
                    version = f"{declared}+file{name}"
                    folder = self._root / f"{package}-{version}-py{python}{WHOLE}"
                    make_once(folder, lambda to: unpack(archive, to), damage_in_packages)
        except OSError as error:
            if error.filename != str(file):
                raise
            raise BadInput(f"Cannot read {str(file)!r}: {error.strerror}.") from error
        except (zipfile.BadZipFile, zlib.error, ValueError, RuntimeError, EOFError) as error:
            raise BadInput(f"{file.name!r} is not a wheel, or is damaged: {error}.") from error
        return version

    def find(self, package: str, version: str) -> tuple[str, Path] | None:
        """The Python version and the folder of a file that was added."""
        if is_wheel_file(version):
            for folder in self._root.glob(f"{package}-{version}-py*{WHOLE}"):
                if is_ready(folder):
                    return folder.name.removesuffix(WHOLE).rpartition("-py")[2], folder
        return None


@cache
def supported_tags(python: str) -> frozenset[Tag]:
    """The tags of the wheels that this Python can import on this machine."""
    numbers = Version(python).release
    return frozenset(cpython_tags(numbers, ["cp{}{}".format(*numbers)], _platforms()))


@cache
def _platforms() -> list[str]:
    return list(platform_tags())


def _describe(archive: zipfile.ZipFile, package: str, name: str) -> tuple[str, str]:
    """The wheel's version and the Python that it needs. A file's name may have been changed."""
    if sum(member.file_size for member in archive.infolist()) > UNPACKED_BYTES:
        raise BadInput(f"{name!r} unpacks to more than {UNPACKED_BYTES >> 30} GiB, the limit.")
    metadata, wheel = _headers(archive, "METADATA"), _headers(archive, "WHEEL")
    if f"{package}/__init__.py" not in archive.namelist():
        raise BadInput(f"{name!r} is a wheel of {metadata['Name']}, and not of {package}.")
    for requirement in metadata.get_all("Requires-Dist", []):
        Requirement(requirement)
    tags = {tag for each in wheel.get_all("Tag", []) for tag in parse_tag(each.strip())}
    python = next((each for each in PYTHONS if tags & supported_tags(each)), None)
    if not python:
        raise BadInput(
            f"{name!r} is built for {', '.join(sorted(map(str, tags))) or 'no platform'}, which "
            f"cannot run here. Give a wheel for this machine and CPython "
            f"{min(PYTHONS, key=Version)} to {max(PYTHONS, key=Version)}."
        )
    version = Version(metadata.get("Version", ""))
    numbers = f"{version.major}.{version.minor}.{version.micro}"
    return numbers + version.public.removeprefix(version.base_version), python


def _headers(archive: zipfile.ZipFile, file: str) -> Message:
    found = [name for name in archive.namelist() if re.fullmatch(rf"[^/]+\.dist-info/{file}", name)]
    if len(found) != 1:
        raise ValueError(f"it needs exactly one .dist-info/{file}")
    with archive.open(found[0]) as content:
        return BytesParser().parsebytes(content.read(METADATA_BYTES))
