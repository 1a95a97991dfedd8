"""The many names of one release line: 1.17, 1.17.0, v1.17.0, 1.17.1rc2 and rel-1.17.0."""

import re

from packaging.version import Version

NAME = re.compile(r"(rel-|v)?((\d+\.\d+)(?:\.\d+(?:rc\d+)?)?)", re.ASCII)


def line_of(name: str) -> str:
    """The release line that the name belongs to. Any other name stays as it is."""
    return match[3] if (match := NAME.fullmatch(name)) else name


def reach(name: str) -> tuple[bool, Version, bool]:
    """Orders the names of a line by how far along it they lie. The line's own name is its tip."""
    if not (match := NAME.fullmatch(name)):
        return True, Version("0"), True
    is_tip = match[2] == match[3]
    return is_tip, Version(match[2]), is_tip or match[1] == "rel-"


def is_same_place(one: str, other: str) -> bool:
    """1.17.0 and v1.17.0 are one place on their line. Its tip, 1.17, may be another."""
    return (line_of(one), reach(one)) == (line_of(other), reach(other))
