"""Version numbers, and which released packages can be run: build_scripts/wheels.toml."""

import re
import tomllib
from bisect import bisect_left
from collections.abc import Iterable

from packaging.specifiers import SpecifierSet
from packaging.version import InvalidVersion, Version

from onnx_bisect.core.paths import BUILD_SCRIPTS

RULES = tomllib.loads((BUILD_SCRIPTS / "wheels.toml").read_text("utf-8"))
# A version or a release line, also as a tag or a release branch. No commit hash has a dot.
VERSION_LIKE = re.compile(r"(?:v|rel-)?([0-9]{1,9}(?:\.[0-9]{1,9})+)[\w.]{0,30}")
NEIGHBOURS = 2


def normal_version(text: str) -> str | None:
    """`text` as the index spells it, if it is a three-part version."""
    try:
        version = Version(text)
    except InvalidVersion:
        return None
    return str(version) if len(version.release) == 3 else None


def is_wheel_file(version: str) -> bool:
    """Whether this version names a wheel that was given as a file; see builds/wheel_files.py."""
    return bool(re.fullmatch(r"[\w.]+\+file[0-9a-f]{16}", version))


def bounds_for(package: str, version: str) -> set[str]:
    """The requirements that we add to those of this wheel."""
    return {
        requirement
        for rule in RULES["bounds"]
        if rule["package"] == package and SpecifierSet(rule["versions"]).contains(version, True)
        for requirement in rule["add"]
    }


def newest_of_line(line: str, releases: Iterable[str]) -> str | None:
    """The newest release of a line such as 1.20; its newest candidate where it has no other."""
    members = [
        version
        for version in map(Version, releases)
        if f"{version.major}.{version.minor}" == line.removeprefix("v")
    ]
    return str(max(members, key=lambda each: (not each.is_prerelease, each))) if members else None


def near_versions(asked: str, known: Iterable[str]) -> list[str]:
    """The known versions just before and just after `asked`; none unless it is like a version."""
    if not (match := VERSION_LIKE.fullmatch(asked)):
        return []
    wanted = Version(normal_version(asked) or match[1])
    # Candidates and weekly packages are offered only to someone who asked for one.
    versions = sorted(
        version
        for version in map(Version, set(known))
        if not version.is_prerelease
        or (wanted.is_prerelease and wanted.is_devrelease == version.is_devrelease)
    )
    place = bisect_left(versions, wanted)
    return [str(each) for each in versions[max(place - NEIGHBOURS, 0) : place + NEIGHBOURS]]


def offer_near(asked: str, known: Iterable[str]) -> str:
    """A sentence that names the near versions, for the end of a refusal; or nothing."""
    near = near_versions(asked, known)
    return f"The nearest {'are' if len(near) > 1 else 'is'} {', '.join(near)}." if near else ""
